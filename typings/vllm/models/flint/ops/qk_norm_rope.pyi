# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_BLOCK_T: int
@triton.jit(do_not_specialize=['num_tokens', 'num_slots'])
def _qk_norm_rope_cache_kernel(
    qkv_ptr: Any,
    qkv_stride: Any,
    q_out_ptr: Any,
    positions_ptr: Any,
    q_weight_ptr: Any,
    k_weight_ptr: Any,
    cos_sin_ptr: Any,
    cos_sin_stride: Any,
    slot_mapping_ptr: Any,
    num_tokens: Any,
    num_slots: Any,
    k_cache_ptr: Any,
    v_cache_ptr: Any,
    stride_block: Any,
    stride_slot: Any,
    stride_head: Any,
    block_size: Any,
    eps: Any,
    NUM_Q_HEADS: tl.constexpr,
    NUM_KV_HEADS: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    APPLY_ROPE: tl.constexpr,
    BLOCK_T: tl.constexpr,
    LAUNCH_DEPENDENTS: tl.constexpr,
) -> None: ...
def qk_norm_rope_cache(
    qkv: torch.Tensor,
    positions: torch.Tensor,
    q_weight: torch.Tensor,
    k_weight: torch.Tensor,
    eps: float,
    cos_sin_cache: torch.Tensor | None,
    k_cache: torch.Tensor | None,
    v_cache: torch.Tensor | None,
    slot_mapping: torch.Tensor | None,
    num_q_heads: int,
    num_kv_heads: int,
    head_dim: int,
    launch_dependents: bool = False,
) -> torch.Tensor: ...
