# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_BLOCK_T: int
@triton.jit(do_not_specialize=['num_tokens', 'num_slots'])
def _qk_norm_rope_cache_kernel(qkv_ptr, qkv_stride, q_out_ptr, positions_ptr, q_weight_ptr, k_weight_ptr, cos_sin_ptr, cos_sin_stride, slot_mapping_ptr, num_tokens, num_slots, k_cache_ptr, v_cache_ptr, stride_block, stride_slot, stride_head, block_size, eps, NUM_Q_HEADS: tl.constexpr, NUM_KV_HEADS: tl.constexpr, HEAD_DIM: tl.constexpr, APPLY_ROPE: tl.constexpr, BLOCK_T: tl.constexpr, LAUNCH_DEPENDENTS: tl.constexpr): ...
def qk_norm_rope_cache(qkv: torch.Tensor, positions: torch.Tensor, q_weight: torch.Tensor, k_weight: torch.Tensor, eps: float, cos_sin_cache: torch.Tensor | None, k_cache: torch.Tensor | None, v_cache: torch.Tensor | None, slot_mapping: torch.Tensor | None, num_q_heads: int, num_kv_heads: int, head_dim: int, launch_dependents: bool=False) -> torch.Tensor: ...
