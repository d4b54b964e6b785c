# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
_any_value: Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm import ir
OINK_AVAILABLE: bool
def has_oink_op(name: str) -> bool: ...
def _can_view_as_2d(x: Tensor) -> bool: ...
def _is_oink_stride_compatible_2d(x_2d: Tensor) -> bool: ...
oink_rms_supported: Callable[..., Any | bool]
@ir.ops.rms_norm.register_impl('oink', supports_args=oink_rms_supported, supported=_any_value)
def rms_norm(
    x: Tensor,
    weight: Tensor | None,
    epsilon: float,
    variance_size: int | None = None,
) -> Tensor: ...
oink_add_rms_supported: Callable[..., Any | bool]
@ir.ops.fused_add_rms_norm.register_impl('oink', supports_args=oink_add_rms_supported, supported=_any_value, inplace=True)
def fused_add_rms_norm(
    x: Tensor,
    x_residual: Tensor,
    weight: Tensor | None,
    epsilon: float,
    variance_size: int | None = None,
) -> tuple[Tensor, Tensor]: ...
