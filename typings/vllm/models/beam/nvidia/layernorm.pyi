# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
class RMSNorm(nn.Module):
    def __init__(self, hidden_size: int) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
    weight: Parameter
@triton.jit
def _rms_norm_kernel(
    X: Any,
    W: Any,
    Y: Any,
    N: tl.constexpr,
    HEADS: tl.constexpr,
    STRIDE_TOKEN: tl.constexpr,
    STRIDE_HEAD: tl.constexpr,
    EPS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def beam_rms_norm(x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor: ...
@triton.jit
def _boundary_math(
    x: Any,
    r: Any,
    POST_W: Any,
    NEXT_W: Any,
    col: Any,
    dtype: tl.constexpr,
    N: tl.constexpr,
    POST_EPS: tl.constexpr,
    NEXT_EPS: tl.constexpr,
    X_SCALE: Any,
    R_SCALE: Any,
    NEXT_NORM: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _norm_residual_norm_kernel(
    X: Any,
    R: Any,
    POST_W: Any,
    NEXT_W: Any,
    H: Any,
    Y: Any,
    N: tl.constexpr,
    X_STRIDE: tl.constexpr,
    R_STRIDE: tl.constexpr,
    POST_EPS: tl.constexpr,
    NEXT_EPS: tl.constexpr,
    X_SCALE: Any,
    R_SCALE: Any,
    NEXT_NORM: tl.constexpr,
    BLOCK: tl.constexpr,
    PDL: tl.constexpr,
) -> None: ...
def beam_norm_residual_norm(
    x: torch.Tensor,
    residual: torch.Tensor,
    post_weight: torch.Tensor,
    post_eps: float,
    next_weight: torch.Tensor | None,
    next_eps: float | None,
    scales: tuple[float, float],
    *,
    launch_pdl: bool = False,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
