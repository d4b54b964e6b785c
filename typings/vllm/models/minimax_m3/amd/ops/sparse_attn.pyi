# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.common.ops.sparse_attn import (
    minimax_m3_sparse_attn_decode as minimax_m3_sparse_attn_decode,
)
from vllm.triton_utils import tl, triton
_SPARSE_ATTN_SUB_K: int
_SPARSE_ATTN_PREFILL_KWARG: dict[Any, Any] | None
def _sparse_attn_prefill_kwargs() -> dict[Any, Any]: ...
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize_on_alignment=['seq_lens', 'prefix_lens'])
def _gqa_sparse_fwd_kernel(
    q_ptr: Any,
    kv_cache_ptr: Any,
    k_scale_ptr: Any,
    v_scale_ptr: Any,
    t_ptr: Any,
    o_ptr: Any,
    block_table_ptr: Any,
    cu_seqlens_q: Any,
    cu_seqblocks_q: Any,
    seq_lens: Any,
    prefix_lens: Any,
    num_kv_heads: Any,
    gqa_group_size: Any,
    head_dim: Any,
    max_topk: Any,
    num_q_loop: Any,
    sm_scale: Any,
    stride_qn: Any,
    stride_qh: Any,
    stride_qd: Any,
    stride_kv_blk: Any,
    stride_kv_h: Any,
    stride_kv_pos: Any,
    stride_kv_d: Any,
    stride_ks_h: Any,
    stride_ks_t: Any,
    stride_vs_h: Any,
    stride_vs_t: Any,
    stride_th: Any,
    stride_tn: Any,
    stride_tk: Any,
    stride_on: Any,
    stride_oh: Any,
    stride_od: Any,
    stride_bt_b: Any,
    BLOCK_SIZE_Q: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_D: tl.constexpr,
    BLOCK_SIZE_H: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    BLOCK_SIZE_QH: tl.constexpr,
    USE_FP8: tl.constexpr,
    KV_SCALE_MODE: tl.constexpr,
    SUB_K: tl.constexpr,
) -> None: ...
@torch.no_grad()
def minimax_m3_sparse_attn(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    topk_idx: torch.Tensor,
    block_table: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    seq_lens: torch.Tensor,
    prefix_lens: torch.Tensor,
    max_query_len: int,
    num_kv_heads: int,
    sm_scale: float,
    output: torch.Tensor,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
) -> None: ...
__all__ = ['minimax_m3_sparse_attn', 'minimax_m3_sparse_attn_decode']
