# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _round_bf16(x: Any) -> Any: ...
@triton.jit
def _ssmax_scale(
    log_pos_ptr: Any,
    s_ptr: Any,
    b_ptr: Any,
    token: Any,
    head: Any,
    mask: Any,
) -> Any: ...
@triton.jit
def _ssmax_scaling_kernel(
    q_ptr: Any,
    log_pos_ptr: Any,
    s_ptr: Any,
    b_ptr: Any,
    out_ptr: Any,
    q_token_stride: Any,
    q_head_stride: Any,
    numel: Any,
    num_heads: tl.constexpr,
    in_dim: tl.constexpr,
    out_dim: tl.constexpr,
    block_size: tl.constexpr,
) -> None: ...
def fused_ssmax_scaling(
    q: torch.Tensor,
    log_positions: torch.Tensor,
    s: torch.Tensor,
    b: torch.Tensor,
    out_head_dim: int | None = None,
) -> torch.Tensor: ...
@triton.jit
def _rope_ssmax_scaling_kernel(
    q_ptr: Any,
    k_ptr: Any,
    positions_ptr: Any,
    cos_sin_cache_ptr: Any,
    log_pos_ptr: Any,
    s_ptr: Any,
    b_ptr: Any,
    q_token_stride: Any,
    q_head_stride: Any,
    k_token_stride: Any,
    cache_stride: Any,
    num_heads: tl.constexpr,
    head_block: tl.constexpr,
    nope_dim: tl.constexpr,
    nope_block: tl.constexpr,
    half_rope_dim: tl.constexpr,
    rope_block: tl.constexpr,
    is_neox_style: tl.constexpr,
) -> None: ...
def fused_rope_ssmax_scaling_(
    q: torch.Tensor,
    k: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    log_positions: torch.Tensor,
    s: torch.Tensor,
    b: torch.Tensor,
    nope_dim: int,
    is_neox_style: bool,
) -> None: ...
