# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
from typing import Any, TypeVar, NamedTuple
from collections.abc import Callable, Sequence
import torch
T = TypeVar('T')
MAX_RAW_TENSOR_SIZE: int
class InflatableArg(NamedTuple):
    value: Any
    fmt: str = '{}'
    fmt_fn: str = ''
def bundle_inputs(
    model: torch.jit.ScriptModule,
    inputs: Sequence[tuple[Any, ...]] | dict[Callable[..., Any], Sequence[tuple[Any, ...]] | None] | None,
    info: list[str] | dict[Callable[..., Any], list[str]] | None = None,
    *,
    _receive_inflate_expr: list[str] | None = None,
) -> torch.jit.ScriptModule: ...
def augment_model_with_bundled_inputs(
    model: torch.jit.ScriptModule,
    inputs: Sequence[tuple[Any, ...]] | None = None,
    _receive_inflate_expr: list[str] | None = None,
    info: list[str] | None = None,
    skip_size_check: Any = False,
) -> None: ...
def augment_many_model_functions_with_bundled_inputs(
    model: torch.jit.ScriptModule,
    inputs: dict[Callable[..., Any], Sequence[tuple[Any, ...]] | None],
    _receive_inflate_expr: list[str] | None = None,
    info: dict[Callable[..., Any], list[str]] | None = None,
    skip_size_check: Any = False,
) -> None: ...
def _inflate_expr(
    arg: T,
    ref: str,
    inflate_helper_fn_name: str,
    skip_size_check: bool = False,
) -> tuple[T | torch.Tensor, str, str | None]: ...
def _get_bundled_inputs_attributes_and_methods(
    script_module: torch.jit.ScriptModule,
) -> tuple[list[str], list[str]]: ...
def _get_inflate_helper_fn_name(arg_idx: int, input_idx: int, function_name: str) -> str: ...
def bundle_randn(*size: Any, dtype: Any = None) -> InflatableArg: ...
def bundle_large_tensor(t: Any) -> InflatableArg: ...
