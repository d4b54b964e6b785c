# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_is_hip: bool
@triton.jit
def _find_seq_idx(
    query_start_len_ptr: Any,
    target_idx: Any,
    num_seqs: Any,
    BLOCK_Q: tl.constexpr,
    use_q_block_mode: tl.constexpr,
) -> Any: ...
@triton.jit
def _tq_fuse_q_rotation(
    Q: Any,
    PiT_ptr: Any,
    PiT_stride_0: tl.int64,  # type: ignore[valid-type]
    PiT_stride_1: tl.int64,  # type: ignore[valid-type]
    dim_mask: Any,
    HEAD_SIZE_PADDED: tl.constexpr,
) -> Any: ...
@triton.jit
def _tq_load_k_tile(
    KV_cache_ptr: Any,
    KV_cache_u16_ptr: Any,
    data_bases: Any,
    knorm_u16_addrs: Any,
    d_offs: Any,
    d_mask: Any,
    tile_mask: Any,
    Centroids_ptr: Any,
    Pair_lut_ptr: Any,
    OUT_DTYPE: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_D: tl.constexpr,
    MSE_BITS: tl.constexpr,
    N_CENTROIDS: tl.constexpr,
    KEY_FP8: tl.constexpr,
    USE_PAIR_LUT: tl.constexpr,
    NORM_CORRECTION: tl.constexpr,
    FP8_E4B15: tl.constexpr,
    TILE_SIZE: tl.constexpr,
) -> Any: ...
@triton.jit
def _tq_load_v_tile(
    KV_cache_ptr: Any,
    KV_cache_u16_ptr: Any,
    val_bases: Any,
    vscale_u16_addrs: Any,
    vzero_u16_addrs: Any,
    d_offs: Any,
    d_mask: Any,
    tile_mask: Any,
    OUT_DTYPE: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    VQB: tl.constexpr,
) -> Any: ...
@triton.jit
def kernel_tq_unified_attention_2d(
    output_ptr: Any,
    query_ptr: Any,
    KV_cache_ptr: Any,
    KV_cache_u16_ptr: Any,
    Centroids_ptr: Any,
    Pair_lut_ptr: Any,
    PiT_ptr: Any,
    block_tables_ptr: Any,
    seq_lens_ptr: Any,
    query_start_len_ptr: Any,
    sinks_ptr: Any,
    scale: Any,
    num_query_heads: tl.constexpr,
    num_queries_per_kv: tl.constexpr,
    block_table_stride: tl.int64,  # type: ignore[valid-type]
    query_stride_0: tl.int64,  # type: ignore[valid-type]
    query_stride_1: tl.int64,  # type: ignore[valid-type]
    output_stride_0: tl.int64,  # type: ignore[valid-type]
    output_stride_1: tl.int64,  # type: ignore[valid-type]
    stride_cache_block: tl.int64,  # type: ignore[valid-type]
    pit_stride_0: tl.int64,  # type: ignore[valid-type]
    pit_stride_1: tl.int64,  # type: ignore[valid-type]
    BLOCK_SIZE: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    BLOCK_M: tl.constexpr,
    num_seqs: tl.int32,  # type: ignore[valid-type]
    MSE_BITS: tl.constexpr,
    MSE_BYTES: tl.constexpr,
    VQB: tl.constexpr,
    VAL_DATA_BYTES: tl.constexpr,
    N_CENTROIDS: tl.constexpr,
    KEY_FP8: tl.constexpr,
    USE_PAIR_LUT: tl.constexpr,
    NUM_KV_HEADS: tl.constexpr,
    KEY_DATA_BYTES: tl.constexpr,
    META_REGION_OFFSET: tl.constexpr,
    NUM_SOA_FIELDS: tl.constexpr,
    SOA_K_NORM: tl.constexpr,
    SOA_V_SCALE: tl.constexpr,
    SOA_V_ZERO: tl.constexpr,
    NORM_CORRECTION: tl.constexpr = 0,
    FP8_E4B15: tl.constexpr = 0,
    FUSE_Q_ROT: tl.constexpr = 0,
    USE_SINKS: tl.constexpr = 0,
) -> None: ...
@triton.jit
def kernel_tq_unified_attention_3d(
    segm_output_ptr: Any,
    segm_max_ptr: Any,
    segm_expsum_ptr: Any,
    query_ptr: Any,
    KV_cache_ptr: Any,
    KV_cache_u16_ptr: Any,
    Centroids_ptr: Any,
    Pair_lut_ptr: Any,
    PiT_ptr: Any,
    block_tables_ptr: Any,
    seq_lens_ptr: Any,
    query_start_len_ptr: Any,
    sinks_ptr: Any,
    scale: Any,
    num_query_heads: tl.constexpr,
    num_queries_per_kv: tl.constexpr,
    block_table_stride: tl.int64,  # type: ignore[valid-type]
    query_stride_0: tl.int64,  # type: ignore[valid-type]
    query_stride_1: tl.int64,  # type: ignore[valid-type]
    stride_cache_block: tl.int64,  # type: ignore[valid-type]
    pit_stride_0: tl.int64,  # type: ignore[valid-type]
    pit_stride_1: tl.int64,  # type: ignore[valid-type]
    BLOCK_SIZE: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    BLOCK_M: tl.constexpr,
    num_seqs: tl.int32,  # type: ignore[valid-type]
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
    MSE_BITS: tl.constexpr,
    MSE_BYTES: tl.constexpr,
    VQB: tl.constexpr,
    VAL_DATA_BYTES: tl.constexpr,
    N_CENTROIDS: tl.constexpr,
    KEY_FP8: tl.constexpr,
    USE_PAIR_LUT: tl.constexpr,
    NUM_KV_HEADS: tl.constexpr,
    KEY_DATA_BYTES: tl.constexpr,
    META_REGION_OFFSET: tl.constexpr,
    NUM_SOA_FIELDS: tl.constexpr,
    SOA_K_NORM: tl.constexpr,
    SOA_V_SCALE: tl.constexpr,
    SOA_V_ZERO: tl.constexpr,
    NORM_CORRECTION: tl.constexpr = 0,
    FP8_E4B15: tl.constexpr = 0,
    FUSE_Q_ROT: tl.constexpr = 0,
    USE_SINKS: tl.constexpr = 0,
) -> None: ...
_layout_cache: dict[tuple[Any, ...], dict[str, int]]
def _get_layout(D: int, mse_bits: int, value_quant_bits: int) -> dict[str, int]: ...
def _get_pair_lut(centroids: torch.Tensor) -> torch.Tensor: ...
def triton_turboquant_unified_attention(
    query: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    query_start_loc: torch.Tensor,
    Pi: torch.Tensor,
    centroids: torch.Tensor,
    scale: float,
    mse_bits: int,
    key_packed_size: int,
    value_quant_bits: int,
    value_packed_size: int,
    key_fp8: bool = False,
    norm_correction: bool = False,
    PiT: torch.Tensor | None = None,
    output: torch.Tensor | None = None,
    tile_size: int | None = None,
    max_query_len: int | None = None,
    max_seq_len: int | None = None,
    num_kv_splits: int | None = None,
    force_2d: bool = False,
    fuse_q_rot: bool = True,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor: ...
def triton_turboquant_decode_attention_soa(
    query: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    Pi: torch.Tensor,
    centroids: torch.Tensor,
    scale: float,
    mse_bits: int,
    key_packed_size: int,
    value_quant_bits: int,
    value_packed_size: int,
    key_fp8: bool = False,
    norm_correction: bool = False,
    PiT: torch.Tensor | None = None,
    max_seq_len: int = 0,
    mid_o_buf: Any = None,
    output_buf: torch.Tensor | None = None,
    lse_buf: Any = None,
    buf_holder: Any = None,
    max_num_kv_splits: int = 32,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor: ...
