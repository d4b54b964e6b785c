# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _rsqrt(x: Any) -> Any: ...
@triton.jit
def _rms_norm_kernel(
    x_ptr: Any,
    res_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    res_out_ptr: Any,
    x_stride: Any,
    eps: Any,
    H: tl.constexpr,
    HAS_RESIDUAL: tl.constexpr,
) -> None: ...
def _launch_norm(x: Any, residual: Any, weight: Any, eps: Any, out: Any) -> None: ...
def rms_norm(x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor: ...
def fused_add_rms_norm(
    x: torch.Tensor,
    residual: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _silu_and_mul_kernel(
    x_ptr: Any,
    out_ptr: Any,
    x_stride: Any,
    D: tl.constexpr,
    BD: tl.constexpr,
) -> None: ...
def silu_and_mul(x: torch.Tensor) -> torch.Tensor: ...
class RMSNorm(nn.Module):
    def __init__(self, hidden_size: int, eps: float) -> None: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    weight: Parameter
    variance_epsilon: float
