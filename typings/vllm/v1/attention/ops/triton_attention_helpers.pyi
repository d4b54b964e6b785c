# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import tl, triton
@triton.jit
def cdiv_fn(x: Any, y: Any) -> Any: ...
@triton.jit
def apply_softcap(S: Any, x: Any) -> Any: ...
@triton.jit
def resolve_seq_and_query_len(
    query_start_len_ptr: Any,
    seq_lens_ptr: Any,
    q_block_global_idx: Any,
    num_seqs: Any,
    BLOCK_Q: tl.constexpr,
) -> tuple[Any, Any, Any, Any, Any]: ...
@triton.jit
def find_seq_idx(
    query_start_len_ptr: Any,
    target_idx: Any,
    num_seqs: Any,
    BLOCK_Q: tl.constexpr,
    use_q_block_mode: tl.constexpr,
) -> Any: ...
@triton.jit
def init_softmax_M(
    sink_ptr: Any,
    query_offset_1: Any,
    query_mask_1: Any,
    segm_idx_or_0: Any,
    BLOCK_M: tl.constexpr,
    USE_SINKS: tl.constexpr,
    IS_3D: tl.constexpr,
) -> Any: ...
@triton.jit
def split_k_segment_layout(
    seq_len: Any,
    NUM_SEGMENTS: tl.constexpr,
    SLIDING_WINDOW: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    WINDOW_SEGMENTS: tl.constexpr,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def compute_tile_loop_bounds(
    context_len: Any,
    seq_len: Any,
    cur_batch_query_len: Any,
    q_block_local_idx: Any,
    segm_idx_or_0: Any,
    tiles_per_segment_or_0: Any,
    TILE_SIZE: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    num_queries_per_kv: tl.constexpr,
    SLIDING_WINDOW: tl.constexpr,
    USE_MM_PREFIX: tl.constexpr,
    IS_3D: tl.constexpr,
    USE_CAUSAL: tl.constexpr = True,
    USE_PER_SEQ_CAUSAL: tl.constexpr = False,
    CHUNK_LOOKBACK: tl.constexpr = -1,
    CHUNK_SIZE: tl.constexpr = -1,
    USE_R_SWA: tl.constexpr = False,
    MM_PREFIX_CLAMP_SW: tl.constexpr = False,
    MAX_MM_RANGES: tl.constexpr = 0,
    mm_prefix_range_ptr: Any = None,
    seq_idx: Any = 0,
    segm_base_tile_or_0: Any = 0,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def store_segm_reduce_scalars(
    segm_max_ptr: Any,
    segm_expsum_ptr: Any,
    query_offset_0: Any,
    query_offset_1: Any,
    segm_idx: Any,
    M: Any,
    L: Any,
    query_mask_0: Any,
    query_mask_1: Any,
    num_query_heads: tl.constexpr,
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
) -> None: ...
@triton.jit
def compute_kv_seq_mask(
    query_abs_pos: Any,
    seq_offset: Any,
    seq_idx: Any,
    seq_len: Any,
    mm_prefix_range_ptr: Any,
    SLIDING_WINDOW: tl.constexpr,
    USE_MM_PREFIX: tl.constexpr,
    MAX_MM_RANGES: tl.constexpr,
    USE_CAUSAL: tl.constexpr = True,
    USE_PER_SEQ_CAUSAL: tl.constexpr = False,
    per_seq_causal_ptr: Any = None,
    rswa_prefix_lens_ptr: Any = None,
    R_SWA_WINDOW: tl.constexpr = 0,
    USE_R_SWA: tl.constexpr = False,
    CHUNK_LOOKBACK: tl.constexpr = -1,
    CHUNK_SIZE: tl.constexpr = -1,
    MM_PREFIX_CLAMP_SW: tl.constexpr = False,
) -> Any: ...
@triton.jit
def apply_alibi_to_score(
    S: Any,
    alibi_slope: Any,
    seq_offset: Any,
    context_len: Any,
    query_pos: Any,
    USE_ALIBI_SQRT: tl.constexpr,
) -> Any: ...
@triton.jit
def load_qq_bias_tile(
    qq_bias_row_ptrs: Any,
    seq_offset: Any,
    context_len: Any,
    qq_bias_stride_0: Any,
) -> Any: ...
@triton.jit
def softmax_step(S: Any, M: Any, L: Any) -> tuple[Any, Any, Any, Any]: ...
