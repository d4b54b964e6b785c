# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _square_kernel(X: Any, Squared: Any, n_elements: Any, BLOCK: tl.constexpr) -> None: ...
@triton.jit
def _norm_scale_kernel(
    X: Any,
    Weight: Any,
    Variance: Any,
    Out: Any,
    n_elements: Any,
    DIM: tl.constexpr,
    EPS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def vision_rms_norm(x: torch.Tensor, weight: torch.Tensor, eps: float) -> torch.Tensor: ...
def apply_rotary(x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['n_tokens'])
def _qk_rotary_kernel(
    QKV: Any,
    Cos: Any,
    Sin: Any,
    Q: Any,
    K: Any,
    n_tokens: Any,
    HEADS: tl.constexpr,
    DIM: tl.constexpr,
    STRIDE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def vision_qk_rotary(
    qkv: torch.Tensor,
    cos: torch.Tensor,
    sin: torch.Tensor,
    num_heads: int,
    head_dim: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit(do_not_specialize=['n_rows'])
def _spatial_merge_kernel(
    X: Any,
    Indices: Any,
    Mask: Any,
    Out: Any,
    n_rows: Any,
    DIM: tl.constexpr,
    R2: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def vision_spatial_merge(
    x: torch.Tensor,
    indices: torch.Tensor,
    mask: torch.Tensor,
) -> torch.Tensor: ...
