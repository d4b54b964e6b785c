# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
SPARSE_BLOCK_SIZE: int
@triton.jit
def _compare_and_swap(
    x: Any,
    ids: Any,
    flip: Any,
    i: tl.constexpr,
    n_dims: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _bitonic_merge(
    x: Any,
    ids: Any,
    stage: tl.constexpr,
    order: tl.constexpr,
    n_dims: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit(do_not_specialize_on_alignment=['seq_lens', 'prefix_lens'])
def _index_block_score_kernel(
    q_ptr: Any,
    ik_cache_ptr: Any,
    score_ptr: Any,
    block_table_ptr: Any,
    cu_seqlens: Any,
    seq_lens: Any,
    prefix_lens: Any,
    num_idx_heads: Any,
    head_dim: tl.constexpr,
    stride_q_n: Any,
    stride_q_h: Any,
    stride_q_d: Any,
    stride_ik_blk: Any,
    stride_ik_pos: Any,
    stride_ik_d: Any,
    stride_s_h: Any,
    stride_s_n: Any,
    stride_s_k: Any,
    stride_bt_b: Any,
    BLOCK_SIZE_Q: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    USE_SPLIT_K: tl.constexpr,
) -> None: ...
@triton.heuristics(_any_value)
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value, _any_value, _any_value], key=['BLOCK_SIZE_T'])
@triton.jit(do_not_specialize_on_alignment=['prefix_lens'])
def _topk_index_kernel(
    s_ptr: Any,
    ti_ptr: Any,
    sample_interval: tl.constexpr,
    block_size: tl.constexpr,
    cu_seqlens: Any,
    cu_seqblocks_q: Any,
    prefix_lens: Any,
    topk: Any,
    init_blocks: tl.constexpr,
    local_blocks: tl.constexpr,
    stride_s_h: Any,
    stride_s_n: Any,
    stride_s_k: Any,
    stride_ti_h: Any,
    stride_ti_n: Any,
    stride_ti_t: Any,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    MASK_INIT: tl.constexpr,
    MASK_LOCAL: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_kv_chunks', 'decode_query_len'])
def _decode_index_score_kernel(
    q_ptr: Any,
    ik_cache_ptr: Any,
    score_ptr: Any,
    block_table_ptr: Any,
    seq_lens: Any,
    num_idx_heads: tl.constexpr,
    head_dim: tl.constexpr,
    init_blocks: Any,
    local_blocks: Any,
    decode_query_len: Any,
    stride_q_n: Any,
    stride_q_h: Any,
    stride_q_d: Any,
    stride_ik_blk: Any,
    stride_ik_pos: Any,
    stride_ik_d: Any,
    stride_s_h: Any,
    stride_s_n: Any,
    stride_s_k: Any,
    stride_bt_b: Any,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_Q: tl.constexpr,
    num_kv_chunks: Any,
    USE_PDL: tl.constexpr,
) -> None: ...
@triton.heuristics(_any_value)
@triton.autotune(configs=[_any_value, _any_value, _any_value, _any_value, _any_value], key=['topk'])
@triton.jit(do_not_specialize=['chunk_blocks', 'decode_query_len'])
def _topk_index_partial_kernel(
    s_ptr: Any,
    ts_partial_ptr: Any,
    ti_partial_ptr: Any,
    seq_lens: Any,
    block_size: tl.constexpr,
    topk: tl.constexpr,
    chunk_blocks: Any,
    decode_query_len: Any,
    stride_s_h: Any,
    stride_s_b: Any,
    stride_s_k: Any,
    stride_ts_c: Any,
    stride_ts_h: Any,
    stride_ts_b: Any,
    stride_ts_t: Any,
    stride_ti_c: Any,
    stride_ti_h: Any,
    stride_ti_b: Any,
    stride_ti_t: Any,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize=['num_topk_chunks', 'decode_query_len'])
def _topk_index_merge_kernel(
    ts_partial_ptr: Any,
    ti_partial_ptr: Any,
    ti_final_ptr: Any,
    seq_lens: Any,
    block_size: tl.constexpr,
    topk: tl.constexpr,
    decode_query_len: Any,
    stride_ts_c: Any,
    stride_ts_h: Any,
    stride_ts_b: Any,
    stride_ts_t: Any,
    stride_ti_c: Any,
    stride_ti_h: Any,
    stride_ti_b: Any,
    stride_ti_t: Any,
    stride_tif_h: Any,
    stride_tif_b: Any,
    stride_tif_t: Any,
    num_topk_chunks: Any,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
@torch.no_grad()
def minimax_m3_index_score(
    idx_q: torch.Tensor,
    index_kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    seq_lens: torch.Tensor,
    prefix_lens: torch.Tensor,
    max_query_len: int,
    max_seq_len: int,
    num_kv_heads: int,
) -> torch.Tensor: ...
@torch.no_grad()
def minimax_m3_index_topk(
    score: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    prefix_lens: torch.Tensor,
    max_query_len: int,
    topk: int,
    init_blocks: int,
    local_blocks: int,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
@torch.no_grad()
def minimax_m3_index_decode_score(
    idx_q: torch.Tensor,
    index_kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    max_seq_len: int,
    init_blocks: int,
    local_blocks: int,
    num_kv_heads: int,
    decode_query_len: int,
    max_decode_query_len: int,
    score_out: torch.Tensor | None = None,
) -> torch.Tensor: ...
@torch.no_grad()
def minimax_m3_index_decode(
    idx_q: torch.Tensor,
    index_kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    max_seq_len: int,
    topk: int,
    init_blocks: int,
    local_blocks: int,
    num_kv_heads: int,
    decode_query_len: int,
    max_decode_query_len: int,
    out: torch.Tensor | None = None,
    score_out: torch.Tensor | None = None,
) -> torch.Tensor: ...
