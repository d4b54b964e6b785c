# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.nn
import inspect
import types
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, overload
import torch
from torch.fx._compatibility import compatibility
from torch.fx.node import Argument
@compatibility(is_backward_compatible=False)
class ArgsKwargsPair(NamedTuple):
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
_manual_overrides: dict[Callable[..., Any], list[inspect.Signature]]
def _nonzero_schemas() -> list[inspect.Signature]: ...
class _FakeGlobalNamespace:
    def __getattr__(self, name: str) -> types.ModuleType: ...
_type_eval_globals: dict[str, object]
def _torchscript_type_to_python_type(ts_type: torch._C.JitType) -> Any: ...
def _torchscript_schema_to_signature_impl(
    ts_schema: torch._C.FunctionSchema,
) -> inspect.Signature: ...
_SCHEMA_TO_SIGNATURE_CACHE: dict[tuple[str, str], inspect.Signature]
def _torchscript_schema_to_signature(ts_schema: torch._C.FunctionSchema) -> inspect.Signature: ...
@compatibility(is_backward_compatible=False)
def check_for_mutable_operation(
    target: Callable[..., Any],
    args: tuple[Argument, ...],
    kwargs: dict[str, Argument],
) -> None: ...
@overload
def get_signature_for_torch_op(
    op: Callable[..., Any],
    return_schemas: Literal[True],
) -> tuple[list[inspect.Signature] | None, list[torch._C.FunctionSchema] | None]: ...
@overload
def get_signature_for_torch_op(
    op: Callable[..., Any],
    return_schemas: Literal[False] = ...,
) -> list[inspect.Signature] | None: ...
@compatibility(is_backward_compatible=False)
def create_type_hint(x: object) -> object: ...
@compatibility(is_backward_compatible=False)
def type_matches(signature_type: Any, argument_type: Any) -> bool: ...
@compatibility(is_backward_compatible=False)
def _normalize_function_or_error(
    target: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    arg_types: tuple[Any] | None = None,
    kwarg_types: dict[str, Any] | None = None,
    normalize_to_only_use_kwargs: bool = False,
) -> ArgsKwargsPair: ...
@compatibility(is_backward_compatible=False)
def normalize_function(
    target: Callable[..., Any],
    args: tuple[Any, ...],
    kwargs: dict[str, Any] | None = None,
    arg_types: tuple[Any] | None = None,
    kwarg_types: dict[str, Any] | None = None,
    normalize_to_only_use_kwargs: bool = False,
) -> ArgsKwargsPair | None: ...
@compatibility(is_backward_compatible=False)
def normalize_module(
    root: torch.nn.Module,
    target: str,
    args: tuple[Any],
    kwargs: dict[str, Any] | None = None,
    normalize_to_only_use_kwargs: bool = False,
) -> ArgsKwargsPair | None: ...
def _args_kwargs_to_normalized_args_kwargs(
    sig: inspect.Signature,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    normalize_to_only_use_kwargs: bool,
) -> ArgsKwargsPair | None: ...
k: str
__all__ = [
    'ArgsKwargsPair',
    'check_for_mutable_operation',
    'get_signature_for_torch_op',
    'create_type_hint',
    'type_matches',
    'normalize_function',
    'normalize_module',
]
