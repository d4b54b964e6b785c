# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.common.ops.sparse_attn import minimax_m3_sparse_attn_decode as minimax_m3_sparse_attn_decode
from vllm.triton_utils import tl, triton
_SPARSE_ATTN_SUB_K: int
_SPARSE_ATTN_PREFILL_KWARG: dict | None
def _sparse_attn_prefill_kwargs() -> dict: ...
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize_on_alignment=['seq_lens', 'prefix_lens'])
def _gqa_sparse_fwd_kernel(q_ptr, kv_cache_ptr, k_scale_ptr, v_scale_ptr, t_ptr, o_ptr, block_table_ptr, cu_seqlens_q, cu_seqblocks_q, seq_lens, prefix_lens, num_kv_heads, gqa_group_size, head_dim, max_topk, num_q_loop, sm_scale, stride_qn, stride_qh, stride_qd, stride_kv_blk, stride_kv_h, stride_kv_pos, stride_kv_d, stride_ks_h, stride_ks_t, stride_vs_h, stride_vs_t, stride_th, stride_tn, stride_tk, stride_on, stride_oh, stride_od, stride_bt_b, BLOCK_SIZE_Q: tl.constexpr, BLOCK_SIZE_K: tl.constexpr, BLOCK_SIZE_D: tl.constexpr, BLOCK_SIZE_H: tl.constexpr, BLOCK_SIZE_T: tl.constexpr, BLOCK_SIZE_QH: tl.constexpr, USE_FP8: tl.constexpr, KV_SCALE_MODE: tl.constexpr, SUB_K: tl.constexpr): ...
@torch.no_grad()
def minimax_m3_sparse_attn(q: torch.Tensor, kv_cache: torch.Tensor, topk_idx: torch.Tensor, block_table: torch.Tensor, cu_seqlens_q: torch.Tensor, seq_lens: torch.Tensor, prefix_lens: torch.Tensor, max_query_len: int, num_kv_heads: int, sm_scale: float, output: torch.Tensor, k_scale: torch.Tensor | None=None, v_scale: torch.Tensor | None=None) -> None: ...
__all__ = ['minimax_m3_sparse_attn', 'minimax_m3_sparse_attn_decode']
