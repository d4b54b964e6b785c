# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_PREFILL_TILE_Q: int
@triton.jit(do_not_specialize_on_alignment=['seq_lens', 'prefix_lens'])
def _gqa_sparse_fwd_tiled_kernel(q_ptr, kv_cache_ptr, k_scale_ptr, v_scale_ptr, t_ptr, o_ptr, block_table_ptr, cu_seqlens_q, seq_lens, prefix_lens, gqa_group_size: tl.constexpr, head_dim: tl.constexpr, max_topk: tl.constexpr, sm_scale, stride_qn: tl.constexpr, stride_qh: tl.constexpr, stride_qd: tl.constexpr, stride_kv_blk: tl.constexpr, stride_kv_h: tl.constexpr, stride_kv_pos: tl.constexpr, stride_kv_d: tl.constexpr, stride_ks_h: tl.constexpr, stride_ks_t: tl.constexpr, stride_vs_h: tl.constexpr, stride_vs_t: tl.constexpr, stride_th: tl.constexpr, stride_tn: tl.constexpr, stride_tk: tl.constexpr, stride_on: tl.constexpr, stride_oh: tl.constexpr, stride_od: tl.constexpr, stride_bt_b: tl.constexpr, BLOCK_SIZE_Q: tl.constexpr, BLOCK_SIZE_K: tl.constexpr, USE_FP8: tl.constexpr, KV_SCALE_MODE: tl.constexpr): ...
@torch.no_grad()
def minimax_m3_sparse_attn(q: torch.Tensor, kv_cache: torch.Tensor, topk_idx: torch.Tensor, block_table: torch.Tensor, cu_seqlens_q: torch.Tensor, seq_lens: torch.Tensor, prefix_lens: torch.Tensor, max_query_len: int, num_kv_heads: int, sm_scale: float, output: torch.Tensor, k_scale: torch.Tensor | None=None, v_scale: torch.Tensor | None=None) -> None: ...
