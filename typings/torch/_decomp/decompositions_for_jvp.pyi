# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from torch._ops import OperatorBase, _OpNamespace
from typing import Any
from collections.abc import Callable
import torch
import torch._decomp
from torch import Tensor
decomposition_table: dict[OperatorBase, Callable[..., Any]]
decomposition_table_for_jvp: dict[torch._ops.OperatorBase, Callable[..., Any]]
register_decomposition = torch._decomp.register_decomposition
aten: _OpNamespace
def maybe_register_decomposition(op: Any): ...
def register_decomposition_for_jvp(fn: Any): ...
def _register_jit_decomposition_for_jvp(decomp: Any, use_python: Any = False) -> None: ...
@maybe_register_decomposition(aten.trace.default)
def trace(self: Tensor) -> Tensor: ...
@maybe_register_decomposition(aten.log_sigmoid_forward.default)
def log_sigmoid_forward(self: Tensor) -> tuple[Tensor, Tensor]: ...
def recompute_mean_var(
    input: Tensor,
    rstd: Tensor,
    inner_dim_indices: list[int],
    keepdim: bool,
) -> tuple[Any, Any]: ...
@register_decomposition_for_jvp(aten.native_layer_norm_backward)
def native_layer_norm_backward(
    grad_out: Tensor,
    input: Tensor,
    normalized_shape: list[int],
    mean: Tensor,
    rstd: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    output_mask: list[bool],
) -> tuple[Tensor | None, Tensor | None, Tensor | None]: ...
def prod(x: list[int]) -> Any: ...
@register_decomposition_for_jvp(aten.native_batch_norm_backward)
def native_batch_norm_backward(
    grad_out: Tensor,
    input: Tensor,
    weight: Tensor | None,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    save_mean: Tensor | None,
    save_invstd: Tensor | None,
    train: bool,
    eps: float,
    output_mask: list[bool],
) -> tuple[Tensor, Tensor | None, Tensor | None]: ...
@register_decomposition_for_jvp(aten.batch_norm_backward)
def batch_norm_backward(
    grad_out: Tensor,
    input: Tensor,
    weight: Tensor,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    save_mean: Tensor | None,
    save_var: Tensor | None,
    update: bool,
    eps: float,
    output_mask: list[bool],
    reserve: Tensor,
) -> tuple[Tensor, Tensor | None, Tensor | None]: ...
