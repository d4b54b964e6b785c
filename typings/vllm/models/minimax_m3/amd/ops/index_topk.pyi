# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
SPARSE_BLOCK_SIZE: int
DECODE_SCORE_BALANCED_PROGRAM_BUDGET: int
DECODE_SCORE_HIGH_BATCH_PROGRAM_BUDGET: int
MAX_DECODE_SCORE_BALANCED_REQUESTS: int
DECODE_SCORE_DEFAULT_TARGET_GRID: int
DECODE_SCORE_GFX950_HIGH_BATCH_TARGET_GRID: int
MIN_DECODE_SCORE_GFX950_HIGH_BATCH_REQUESTS: int
MAX_DECODE_SCORE_GFX950_HIGH_BATCH_REQUESTS: int
MAX_DECODE_SCORE_KV_CHUNKS: int
DECODE_TOPK_BLOCKS_PER_CHUNK: int
DECODE_TOPK_SHORT_BLOCKS_PER_CHUNK: int
MAX_DECODE_TOPK_FAST_CHUNKS: int
DECODE_TOPK_TARGET_GRID: int
def _decode_score_program_budget(
    num_reqs: int,
    head_dim: int,
    query_dtype: torch.dtype,
    cache_dtype: torch.dtype,
    *,
    is_gfx950: bool,
) -> int | None: ...
def _decode_score_split_launch_policy(
    num_reqs: int,
    head_dim: int,
    query_dtype: torch.dtype,
    cache_dtype: torch.dtype,
    *,
    is_gfx950: bool,
) -> tuple[int, bool]: ...
def _decode_topk_launch_policy(
    max_block: int,
    total_q: int,
    num_idx_heads: int,
    topk: int,
    *,
    is_gfx950: bool,
) -> tuple[int, int, int, int, bool, bool]: ...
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
    query_start_loc_ptr: Any,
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
    VARLEN: tl.constexpr,
) -> None: ...
@triton.jit
def _ceil_div_nonnegative(value: Any, divisor: Any) -> Any: ...
@triton.jit
def _decode_index_score_mapped_range(
    q_ptr: Any,
    ik_cache_ptr: Any,
    score_ptr: Any,
    block_table_ptr: Any,
    query_start_loc_ptr: Any,
    pid_r: Any,
    seq_len: Any,
    chunk_start_block: Any,
    blocks_per_program: Any,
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
    VARLEN: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['score_program_budget', 'decode_query_len'])
def _decode_index_score_balanced_kernel(
    q_ptr: Any,
    ik_cache_ptr: Any,
    score_ptr: Any,
    block_table_ptr: Any,
    seq_lens: Any,
    query_start_loc_ptr: Any,
    num_idx_heads: tl.constexpr,
    head_dim: tl.constexpr,
    init_blocks: Any,
    local_blocks: Any,
    NUM_REQUESTS: tl.constexpr,
    score_program_budget: Any,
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
    VARLEN: tl.constexpr,
) -> None: ...
@triton.jit
def _decode_topk_key(score: Any, index: Any, valid: Any) -> Any: ...
@triton.jit
def _store_decode_topk(
    winners: Any,
    topk_ptr: Any,
    attention_block_table_ptr: Any,
    sparse_bt_ptr: Any,
    sparse_ctx_ptr: Any,
    pid_b: Any,
    pid_h: Any,
    req_id: Any,
    query_pos: Any,
    num_blocks: Any,
    topk: tl.constexpr,
    block_size: tl.constexpr,
    pages_per_sparse_block: tl.constexpr,
    block_page_stride: tl.constexpr,
    stride_topk_h: Any,
    stride_topk_b: Any,
    stride_topk_t: Any,
    stride_attention_bt_b: Any,
    stride_sparse_bt_b: Any,
    BLOCK_SIZE_T: tl.constexpr,
    EMIT_SPARSE_TABLE: tl.constexpr,
) -> None: ...
@triton.jit
def _merge_store_decode_topk(
    partial_ptr: Any,
    counter: Any,
    topk_ptr: Any,
    attention_block_table_ptr: Any,
    sparse_bt_ptr: Any,
    sparse_ctx_ptr: Any,
    active_chunks: Any,
    pid_b: Any,
    pid_h: Any,
    req_id: Any,
    query_pos: Any,
    num_blocks: Any,
    stride_partial_c: Any,
    stride_partial_h: Any,
    stride_partial_b: Any,
    stride_partial_t: Any,
    stride_topk_h: Any,
    stride_topk_b: Any,
    stride_topk_t: Any,
    stride_attention_bt_b: Any,
    stride_sparse_bt_b: Any,
    topk: tl.constexpr,
    block_size: tl.constexpr,
    pages_per_sparse_block: tl.constexpr,
    block_page_stride: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    MERGE_CHUNKS: tl.constexpr,
    EMIT_SPARSE_TABLE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['decode_query_len'])
def _decode_topk_fused_kernel(
    score_ptr: Any,
    partial_ptr: Any,
    counter_ptr: Any,
    topk_ptr: Any,
    seq_lens_ptr: Any,
    attention_block_table_ptr: Any,
    sparse_bt_ptr: Any,
    sparse_ctx_ptr: Any,
    query_start_loc_ptr: Any,
    token_to_req_ptr: Any,
    num_reqs: Any,
    decode_query_len: Any,
    stride_s_h: Any,
    stride_s_b: Any,
    stride_s_k: Any,
    stride_partial_c: Any,
    stride_partial_h: Any,
    stride_partial_b: Any,
    stride_partial_t: Any,
    stride_counter_h: Any,
    stride_counter_b: Any,
    stride_topk_h: Any,
    stride_topk_b: Any,
    stride_topk_t: Any,
    stride_attention_bt_b: Any,
    stride_sparse_bt_b: Any,
    topk: tl.constexpr,
    block_size: tl.constexpr,
    pages_per_sparse_block: tl.constexpr,
    block_page_stride: tl.constexpr,
    NUM_TOPK_CHUNKS: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
    BLOCK_SIZE_T: tl.constexpr,
    EMIT_SPARSE_TABLE: tl.constexpr,
    SINGLE_TILE_GUARANTEED: tl.constexpr,
    ADAPTIVE_FINAL_MERGE: tl.constexpr,
    VARLEN: tl.constexpr,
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
    *,
    attention_block_table: torch.Tensor | None = None,
    sparse_block_table_out: torch.Tensor | None = None,
    sparse_context_lens_out: torch.Tensor | None = None,
    block_page_stride: int | None = None,
    completion_counter: torch.Tensor | None = None,
    query_start_loc: torch.Tensor | None = None,
    token_to_req_indices: torch.Tensor | None = None,
) -> torch.Tensor: ...
