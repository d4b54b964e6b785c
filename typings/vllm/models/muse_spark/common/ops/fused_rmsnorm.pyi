# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _fast2sum(a: Any, b: Any) -> tuple[Any, Any]: ...
@triton.jit
def _effective_weight(w_ptr: Any, d: Any, dm: Any, gain_center: Any) -> Any: ...
@triton.jit
def _blend_and_store(
    y_ptr: Any,
    s_ptr: Any,
    alpha_ptr: Any,
    beta_ptr: Any,
    idx: Any,
    d: Any,
    mask: Any,
    dm: Any,
    y: Any,
    alpha_scalar: Any,
    GATE_STREAM: tl.constexpr,
    PER_CHANNEL: tl.constexpr,
) -> None: ...
@triton.jit
def _rmsnorm_fwd_kernel(
    x_ptr: Any,
    y_ptr: Any,
    w_ptr: Any,
    s_ptr: Any,
    alpha_ptr: Any,
    beta_ptr: Any,
    T: Any,
    D: tl.constexpr,
    eps: Any,
    gain_center: Any,
    alpha_scalar: Any,
    HAS_WEIGHT: tl.constexpr,
    INPUT_SCALE: tl.constexpr,
    KAHAN: tl.constexpr,
    SINGLE_TILE: tl.constexpr,
    RESIDUAL: tl.constexpr,
    GATE_STREAM: tl.constexpr,
    PER_CHANNEL: tl.constexpr,
    bT: tl.constexpr,
    bD: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
def fused_rmsnorm_fwd(
    x: torch.Tensor,
    w: torch.Tensor | None,
    eps: float,
    *,
    gain_center: float = 0.0,
    input_scale: bool = False,
    use_kahan_summation: bool = True,
    out: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    residual_stream: torch.Tensor | None = None,
    alpha: torch.Tensor | float | None = None,
    beta: torch.Tensor | None = None,
) -> torch.Tensor: ...
_BOUNDARY_TILE_ELEMS: int
@triton.jit(do_not_specialize_on_alignment=['T'])
def _norm_residual_norm_fwd_kernel(
    branch_ptr: Any,
    stream_ptr: Any,
    new_stream_ptr: Any,
    out_ptr: Any,
    post_w_ptr: Any,
    pre_w_ptr: Any,
    alpha_ptr: Any,
    beta_ptr: Any,
    T: Any,
    D: tl.constexpr,
    post_eps: Any,
    pre_eps: Any,
    post_gain_center: Any,
    pre_gain_center: Any,
    alpha_scalar: Any,
    POST_HAS_WEIGHT: tl.constexpr,
    POST_INPUT_SCALE: tl.constexpr,
    PRE_HAS_WEIGHT: tl.constexpr,
    PRE_INPUT_SCALE: tl.constexpr,
    GATE_STREAM: tl.constexpr,
    PER_CHANNEL: tl.constexpr,
    bT: tl.constexpr,
    bD: tl.constexpr,
) -> None: ...
def supports_norm_residual_norm(branch: torch.Tensor, stream: torch.Tensor) -> bool: ...
def fused_norm_residual_norm_fwd(
    branch: torch.Tensor,
    stream: torch.Tensor,
    post_weight: torch.Tensor | None,
    pre_weight: torch.Tensor | None,
    post_eps: float,
    pre_eps: float,
    *,
    alpha: torch.Tensor | float,
    beta: torch.Tensor,
    post_gain_center: float = 0.0,
    pre_gain_center: float = 0.0,
    post_input_scale: bool = False,
    pre_input_scale: bool = False,
    out_dtype: torch.dtype | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
