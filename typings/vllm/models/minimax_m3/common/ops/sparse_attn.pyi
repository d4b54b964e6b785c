# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
SPARSE_BLOCK_SIZE: int
_FP8_DTYPES: tuple[dtype, dtype, dtype, dtype]
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize_on_alignment=['seq_lens', 'prefix_lens'])
def _gqa_sparse_fwd_kernel(q_ptr, kv_cache_ptr, k_scale_ptr, v_scale_ptr, t_ptr, o_ptr, block_table_ptr, cu_seqlens_q, cu_seqblocks_q, seq_lens, prefix_lens, num_kv_heads, gqa_group_size, head_dim, max_topk, num_q_loop, sm_scale, stride_qn, stride_qh, stride_qd, stride_kv_blk, stride_kv_h, stride_kv_pos, stride_kv_d, stride_ks_h, stride_ks_t, stride_vs_h, stride_vs_t, stride_th, stride_tn, stride_tk, stride_on, stride_oh, stride_od, stride_bt_b, BLOCK_SIZE_Q: tl.constexpr, BLOCK_SIZE_K: tl.constexpr, BLOCK_SIZE_D: tl.constexpr, BLOCK_SIZE_H: tl.constexpr, BLOCK_SIZE_QH: tl.constexpr, USE_FP8: tl.constexpr, KV_SCALE_MODE: tl.constexpr): ...
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize=['decode_query_len'])
def _gqa_sparse_decode_kernel(q_ptr, kv_cache_ptr, k_scale_ptr, v_scale_ptr, t_ptr, o_ptr, lse_ptr, block_table_ptr, seq_lens, query_start_loc_ptr, token_to_req_ptr, num_reqs, total_q, gqa_group_size, head_dim, max_topk, sm_scale, decode_query_len, stride_qn, stride_qh, stride_qd, stride_kv_blk, stride_kv_h, stride_kv_pos, stride_kv_d, stride_ks_h, stride_ks_t, stride_vs_h, stride_vs_t, stride_th, stride_tn, stride_tk, stride_o_c, stride_o_b, stride_o_h, stride_o_d, stride_l_c, stride_l_b, stride_l_h, stride_bt_b, BLOCK_SIZE_K: tl.constexpr, NUM_TOPK_CHUNKS: tl.constexpr, BLOCK_SIZE_H: tl.constexpr, BLOCK_SIZE_D: tl.constexpr, USE_FP8: tl.constexpr, KV_SCALE_MODE: tl.constexpr, USE_PDL: tl.constexpr, VARLEN: tl.constexpr): ...
@triton.heuristics(_any_value)
@triton.jit
def _merge_topk_attn_out_kernel(o_ptr, lse_ptr, out_ptr, head_dim, stride_o_c, stride_o_b, stride_o_h, stride_o_d, stride_l_c, stride_l_b, stride_l_h, stride_out_n, stride_out_h, stride_out_d, NUM_TOPK_CHUNKS: tl.constexpr, BLOCK_SIZE_D: tl.constexpr, USE_PDL: tl.constexpr): ...
_KV_SCALE_NONE: int
_KV_SCALE_SCALAR: int
_KV_SCALE_PER_TOKEN_HEAD: int
def _kv_scale_args(output: torch.Tensor, num_kv_heads: int, k_scale: torch.Tensor | None, v_scale: torch.Tensor | None) -> tuple[torch.Tensor, torch.Tensor, int, int, int, int, int]: ...
@torch.no_grad()
def minimax_m3_sparse_attn(q: torch.Tensor, kv_cache: torch.Tensor, topk_idx: torch.Tensor, block_table: torch.Tensor, cu_seqlens_q: torch.Tensor, seq_lens: torch.Tensor, prefix_lens: torch.Tensor, max_query_len: int, num_kv_heads: int, sm_scale: float, output: torch.Tensor, k_scale: torch.Tensor | None=None, v_scale: torch.Tensor | None=None) -> None: ...
@torch.no_grad()
def minimax_m3_sparse_attn_decode(q: torch.Tensor, kv_cache: torch.Tensor, topk_idx: torch.Tensor, block_table: torch.Tensor, seq_lens: torch.Tensor, num_kv_heads: int, sm_scale: float, output: torch.Tensor, decode_query_len: int, k_scale: torch.Tensor | None=None, v_scale: torch.Tensor | None=None, query_start_loc: torch.Tensor | None=None, token_to_req_indices: torch.Tensor | None=None) -> None: ...
