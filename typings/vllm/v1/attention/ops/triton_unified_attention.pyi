# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import finfo  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.kv_cache_interface import KVQuantMode
logger: _VllmLogger
is_batch_invariant: bool
float8_info: finfo
MAX_3D_QUERY_LEN: int
is_gfx1201: bool
is_gfx1100: bool
_GFX1201_2D_CONFIGS: dict[int, tuple[None, tuple[int, int, int, int], tuple[int, int, int, int]]]
_GFX1100_2D_CONFIGS: dict[int, tuple[tuple[int, int, int, int] | None, tuple[int, int, int, int], tuple[int, int, int, int]]]
_GFX1201_2D_DECODE_CONFIGS: dict[int, tuple[int, int, int]]
_GFX1100_2D_DECODE_CONFIGS: dict[int, tuple[int, int, int]]
_GFX1201_3D_HEADS: tuple[int, int, int]
_GFX1100_3D_CONFIGS: dict[int, tuple[int, tuple[int, int, int]]]
_GFX1100_SW_2D_MIN_FILL: dict[int, int]
def _prefill_band_config(configs: Any, head_size_padded: Any, max_seqlen_q: Any) -> Any: ...
def _decode_2d_config(configs: Any, head_size_padded: Any, min_tile: Any) -> Any: ...
def _gfx1201_split_kv_segments(
    head_size_padded: Any,
    grid_fill: Any,
    sliding_window: Any,
    fp8_query: Any,
    segments: Any,
) -> Any: ...
def _gfx1201_split_kv_launch(
    head_size_padded: Any,
    sliding_window: Any,
    fp8_query: Any,
    segments: Any,
) -> Any: ...
def _gfx1100_split_kv_segments(
    head_size_padded: Any,
    grid_fill: Any,
    sliding_window: Any,
) -> Any: ...
@triton.jit
def _cast_kv_tile(data: Any, Q: Any, tensor_scale: Any, KV_QUANT_MODE: tl.constexpr) -> Any: ...
@triton.jit
def _load_q_td(
    query_ptr: Any,
    q_block_local_len: Any,
    query_stride_0: tl.int64,  # type: ignore[valid-type]
    query_stride_1: tl.int64,  # type: ignore[valid-type]
    cur_batch_in_all_start_index: Any,
    q_block_local_idx: Any,
    kv_head_idx: Any,
    num_queries_per_kv: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    BLOCK_M: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
) -> Any: ...
@triton.jit
def _load_kv_tile_td(
    cache_ptr: Any,
    physical_block_idx_scalar: Any,
    kv_head_idx: Any,
    offset_in_block: Any,
    stride_cache_0: tl.int64,  # type: ignore[valid-type]
    stride_cache_1: tl.int64,  # type: ignore[valid-type]
    stride_cache_2: tl.int64,  # type: ignore[valid-type]
    stride_cache_3: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
) -> Any: ...
@triton.jit
def _store_output_td(
    base_ptr: Any,
    acc: Any,
    q_block_local_len: Any,
    stride_token: tl.int64,  # type: ignore[valid-type]
    stride_head: tl.int64,  # type: ignore[valid-type]
    num_queries_per_kv: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
) -> None: ...
@triton.jit
def kernel_unified_attention(
    output_ptr: Any,
    query_ptr: Any,
    key_cache_ptr: Any,
    value_cache_ptr: Any,
    sink_ptr: Any,
    block_tables_ptr: Any,
    seq_lens_ptr: Any,
    alibi_slopes_ptr: Any,
    qq_bias_ptr: Any,
    scale: Any,
    q_scale: Any,
    k_scale: Any,
    v_scale: Any,
    out_scale: Any,
    softcap: Any,
    num_query_heads: tl.constexpr,
    num_queries_per_kv: tl.constexpr,
    block_table_stride: tl.int64,  # type: ignore[valid-type]
    query_stride_0: tl.int64,  # type: ignore[valid-type]
    query_stride_1: tl.int64,  # type: ignore[valid-type]
    output_stride_0: tl.int64,  # type: ignore[valid-type]
    output_stride_1: tl.int64,  # type: ignore[valid-type]
    qq_bias_stride_0: tl.int64,  # type: ignore[valid-type]
    BLOCK_SIZE: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
    USE_ALIBI_SLOPES: tl.constexpr,
    USE_ALIBI_SQRT: tl.constexpr,
    USE_QQ_BIAS: tl.constexpr,
    USE_SOFTCAP: tl.constexpr,
    USE_SINKS: tl.constexpr,
    SLIDING_WINDOW: tl.constexpr,
    USE_CAUSAL: tl.constexpr,
    USE_PER_SEQ_CAUSAL: tl.constexpr,
    per_seq_causal_ptr: Any,
    USE_MM_PREFIX: tl.constexpr,
    MAX_MM_RANGES: tl.constexpr,
    mm_prefix_range_ptr: Any,
    rswa_prefix_lens_ptr: Any,
    R_SWA_WINDOW: tl.constexpr,
    USE_R_SWA: tl.constexpr,
    stride_k_cache_0: tl.int64,  # type: ignore[valid-type]
    stride_k_cache_1: tl.int64,  # type: ignore[valid-type]
    stride_k_cache_2: tl.int64,  # type: ignore[valid-type]
    stride_k_cache_3: tl.constexpr,
    stride_v_cache_0: tl.int64,  # type: ignore[valid-type]
    stride_v_cache_1: tl.int64,  # type: ignore[valid-type]
    stride_v_cache_2: tl.int64,  # type: ignore[valid-type]
    stride_v_cache_3: tl.constexpr,
    query_start_len_ptr: Any,
    BLOCK_Q: tl.constexpr,
    num_seqs: tl.int32,  # type: ignore[valid-type]
    BLOCK_M: tl.constexpr,
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
    USE_FP8: tl.constexpr,
    IS_3D: tl.constexpr,
    segm_output_ptr: Any = None,
    segm_max_ptr: Any = None,
    segm_expsum_ptr: Any = None,
    k_scale_cache_ptr: Any = None,
    v_scale_cache_ptr: Any = None,
    stride_ks_blk: int | None = None,
    stride_ks_slot: int | None = None,
    stride_ks_head: int | None = None,
    stride_vs_blk: int | None = None,
    stride_vs_slot: int | None = None,
    stride_vs_head: int | None = None,
    KV_QUANT_MODE: tl.constexpr = 0,
    FP8_MIN: tl.constexpr = ...,
    FP8_MAX: tl.constexpr = ...,
    CHUNK_LOOKBACK: tl.constexpr = -1,
    CHUNK_SIZE: tl.constexpr = -1,
    USE_TD: tl.constexpr = False,
    USE_TD_QO: tl.constexpr = False,
    Q_IS_FP8: tl.constexpr = False,
    MM_PREFIX_CLAMP_SW: tl.constexpr = False,
    WINDOW_SEGMENTS: tl.constexpr = False,
    v_cache_delta: tl.int64 = 0,  # type: ignore[valid-type]
    K_ALIGN: tl.constexpr = 1,
    V_ALIGN: tl.constexpr = 1,
) -> None: ...
@triton.jit
def reduce_segments(
    output_ptr: Any,
    segm_output_ptr: Any,
    segm_max_ptr: Any,
    segm_expsum_ptr: Any,
    seq_lens_ptr: Any,
    num_seqs: Any,
    num_query_heads: tl.constexpr,
    out_scale_inv: Any,
    output_stride_0: tl.int64,  # type: ignore[valid-type]
    output_stride_1: tl.int64,  # type: ignore[valid-type]
    block_table_stride: tl.int64,  # type: ignore[valid-type]
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
    query_start_len_ptr: Any,
    BLOCK_Q: tl.constexpr,
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
    USE_FP8: tl.constexpr,
    FP8_MIN: tl.constexpr = ...,
    FP8_MAX: tl.constexpr = ...,
    WINDOW_SEGMENTS: tl.constexpr = False,
    SLIDING_WINDOW: tl.constexpr = 0,
) -> None: ...
def kv_tile_alignment(k: torch.Tensor, v: torch.Tensor) -> tuple[int, int, int]: ...
def _is_gemma3_attention(head_size: int, sliding_window: int) -> bool: ...
def _get_tile_size(
    head_size: int,
    sliding_window: int,
    element_size: int,
    is_prefill: bool,
) -> int: ...
def unified_attention(
    q: Any,
    k: Any,
    v: Any,
    out: Any,
    cu_seqlens_q: Any,
    max_seqlen_q: Any,
    seqused_k: Any,
    max_seqlen_k: Any,
    softmax_scale: Any,
    causal: Any,
    window_size: Any,
    block_table: Any,
    softcap: Any,
    q_descale: Any,
    k_descale: Any,
    v_descale: Any,
    seq_threshold_3D: Any = None,
    num_par_softmax_segments: Any = None,
    softmax_segm_output: Any = None,
    softmax_segm_max: Any = None,
    softmax_segm_expsum: Any = None,
    alibi_slopes: Any = None,
    output_scale: Any = None,
    qq_bias: Any = None,
    sinks: Any = None,
    mm_prefix_range: Any = None,
    rswa_prefix_lens: Any = None,
    rswa_window: int | None = None,
    use_alibi_sqrt: Any = False,
    kv_quant_mode: KVQuantMode = ...,
    k_scale_cache: Any = None,
    v_scale_cache: Any = None,
    chunk_lookback: Any = -1,
    use_td: bool = False,
    mm_prefix_clamp_sliding_window: bool = False,
    window_aware_segments: bool = True,
) -> None: ...
