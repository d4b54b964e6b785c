# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from typing_extensions import deprecated
from torch import Tensor
in_dims_t = int | tuple
out_dims_t = int | tuple[int, ...]
def _validate_and_get_batch_size(flat_in_dims: list[int | None], flat_args: list[Any]) -> int: ...
def _num_outputs(batched_outputs: Tensor | tuple[Tensor, ...]) -> int: ...
def _as_tuple(
    value: Any,
    num_elements: int,
    error_message_lambda: Callable[[], str],
) -> tuple[Any, ...]: ...
def _create_batched_inputs(
    in_dims: in_dims_t,
    args: tuple[Any, ...],
    vmap_level: int,
    func: Callable[..., Any],
) -> tuple[tuple[Any, ...], int]: ...
def _unwrap_batched(
    batched_outputs: Tensor | tuple[Tensor, ...],
    out_dims: out_dims_t,
    vmap_level: int,
    batch_size: int,
    func: Callable[..., Any],
    allow_none_pass_through: bool = False,
) -> tuple[Any, ...]: ...
def _validate_outputs(outputs: Any, func: Callable[..., Any]) -> None: ...
def _check_out_dims_is_int_or_int_tuple(out_dims: out_dims_t, func: Callable[..., Any]) -> None: ...
def _get_name(func: Callable[..., Any]) -> Any: ...
@deprecated('Please use `torch.vmap` instead of `torch._vmap_internals.vmap`.')
def vmap(
    func: Callable[..., Any],
    in_dims: in_dims_t = 0,
    out_dims: out_dims_t = 0,
) -> Callable[..., Any]: ...
def _vmap(
    func: Callable[..., Any],
    in_dims: in_dims_t = 0,
    out_dims: out_dims_t = 0,
    allow_none_pass_through: bool = False,
) -> Callable[..., Any]: ...
