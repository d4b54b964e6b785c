# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import finfo  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
float8_info: finfo
_INT4_PACKING_FACTOR: int
@triton.jit
def pack_int4_nibbles(lo: Any, hi: Any) -> Any: ...
@triton.jit
def unpack_int4_nibbles(packed: Any) -> tuple[Any, Any]: ...
@triton.jit
def _reshape_cache_int4_kernel(
    key_ptr: Any,
    value_ptr: Any,
    key_cache_ptr: Any,
    value_cache_ptr: Any,
    k_scale_cache_ptr: Any,
    v_scale_cache_ptr: Any,
    slot_mapping_ptr: Any,
    stride_key_tok: tl.int64,  # type: ignore[valid-type]
    stride_key_head: tl.int64,  # type: ignore[valid-type]
    stride_val_tok: tl.int64,  # type: ignore[valid-type]
    stride_val_head: tl.int64,  # type: ignore[valid-type]
    stride_kc_blk: tl.int64,  # type: ignore[valid-type]
    stride_kc_slot: tl.int64,  # type: ignore[valid-type]
    stride_kc_head: tl.int64,  # type: ignore[valid-type]
    stride_vc_blk: tl.int64,  # type: ignore[valid-type]
    stride_vc_slot: tl.int64,  # type: ignore[valid-type]
    stride_vc_head: tl.int64,  # type: ignore[valid-type]
    stride_ks_blk: tl.int64,  # type: ignore[valid-type]
    stride_ks_slot: tl.int64,  # type: ignore[valid-type]
    stride_ks_head: tl.int64,  # type: ignore[valid-type]
    stride_vs_blk: tl.int64,  # type: ignore[valid-type]
    stride_vs_slot: tl.int64,  # type: ignore[valid-type]
    stride_vs_head: tl.int64,  # type: ignore[valid-type]
    block_size: tl.constexpr,
    head_size: tl.constexpr,
    head_size_v: tl.constexpr,
    PACKED_HEAD_PADDED: tl.constexpr,
) -> None: ...
def _run_reshape_kernel(
    kernel: Any,
    *,
    key: torch.Tensor,
    value: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    k_scale_cache: torch.Tensor,
    v_scale_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    packing_factor: int,
) -> None: ...
@triton.jit
def _attn_packed(
    output_ptr: Any,
    segm_output_ptr: Any,
    segm_max_ptr: Any,
    segm_expsum_ptr: Any,
    query_ptr: Any,
    key_cache_ptr: Any,
    value_cache_ptr: Any,
    sink_ptr: Any,
    block_tables_ptr: Any,
    seq_lens_ptr: Any,
    alibi_slopes_ptr: Any,
    qq_bias_ptr: Any,
    scale: Any,
    out_scale: Any,
    softcap: Any,
    k_scale_cache_ptr: Any,
    v_scale_cache_ptr: Any,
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
    PACKED_HEAD_PADDED: tl.constexpr,
    USE_ALIBI_SLOPES: tl.constexpr,
    USE_ALIBI_SQRT: tl.constexpr,
    USE_QQ_BIAS: tl.constexpr,
    USE_SOFTCAP: tl.constexpr,
    USE_SINKS: tl.constexpr,
    SLIDING_WINDOW: tl.constexpr,
    USE_MM_PREFIX: tl.constexpr,
    MAX_MM_RANGES: tl.constexpr,
    mm_prefix_range_ptr: Any,
    stride_k_cache_0: tl.int64,  # type: ignore[valid-type]
    stride_k_cache_1: tl.int64,  # type: ignore[valid-type]
    stride_k_cache_2: tl.int64,  # type: ignore[valid-type]
    stride_k_cache_3: tl.constexpr,
    stride_v_cache_0: tl.int64,  # type: ignore[valid-type]
    stride_v_cache_1: tl.int64,  # type: ignore[valid-type]
    stride_v_cache_2: tl.int64,  # type: ignore[valid-type]
    stride_v_cache_3: tl.constexpr,
    stride_ks_blk: tl.int64,  # type: ignore[valid-type]
    stride_ks_slot: tl.int64,  # type: ignore[valid-type]
    stride_ks_head: tl.int64,  # type: ignore[valid-type]
    stride_vs_blk: tl.int64,  # type: ignore[valid-type]
    stride_vs_slot: tl.int64,  # type: ignore[valid-type]
    stride_vs_head: tl.int64,  # type: ignore[valid-type]
    query_start_len_ptr: Any,
    BLOCK_Q: tl.constexpr,
    num_seqs: tl.int32,  # type: ignore[valid-type]
    BLOCK_M: tl.constexpr,
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
    USE_FP8: tl.constexpr,
    IS_3D: tl.constexpr,
    PACKING_FACTOR: tl.constexpr,
    v_cache_delta: tl.int64,  # type: ignore[valid-type]
    K_ALIGN: tl.constexpr,
    V_ALIGN: tl.constexpr,
    FP8_MIN: tl.constexpr = ...,
    FP8_MAX: tl.constexpr = ...,
) -> None: ...
def _launch_packed_attn(
    *,
    q: Any,
    k_cache: Any,
    v_cache: Any,
    out: Any,
    cu_seqlens_q: Any,
    max_seqlen_q: Any,
    seqused_k: Any,
    softmax_scale: Any,
    window_size: Any,
    block_table: Any,
    softcap: Any,
    sinks: Any,
    alibi_slopes: Any,
    use_alibi_sqrt: Any,
    qq_bias: Any,
    output_scale: Any,
    mm_prefix_range: Any,
    k_scale_cache: Any,
    v_scale_cache: Any,
    seq_threshold_3D: Any,
    num_par_softmax_segments: Any,
    softmax_segm_output: Any,
    softmax_segm_max: Any,
    softmax_segm_expsum: Any,
    packing_factor: int,
) -> None: ...
def reshape_and_cache_int4(
    key: torch.Tensor,
    value: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    *,
    k_scale_cache: torch.Tensor,
    v_scale_cache: torch.Tensor,
) -> None: ...
def unified_attention_int4(
    q: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    out: torch.Tensor,
    *,
    cu_seqlens_q: torch.Tensor,
    max_seqlen_q: int,
    seqused_k: torch.Tensor,
    max_seqlen_k: int,
    softmax_scale: float,
    window_size: tuple[int, int],
    block_table: torch.Tensor,
    softcap: float,
    sinks: torch.Tensor | None,
    alibi_slopes: torch.Tensor | None,
    use_alibi_sqrt: bool,
    qq_bias: torch.Tensor | None,
    output_scale: torch.Tensor | None,
    mm_prefix_range: torch.Tensor | None,
    k_scale_cache: torch.Tensor,
    v_scale_cache: torch.Tensor,
    seq_threshold_3D: int | None = None,
    num_par_softmax_segments: int | None = None,
    softmax_segm_output: torch.Tensor | None = None,
    softmax_segm_max: torch.Tensor | None = None,
    softmax_segm_expsum: torch.Tensor | None = None,
) -> None: ...
_HADACORE_AVAILABLE: bool | None
def _hadacore_available() -> bool: ...
_HADAMARD_MATRIX_CACHE: dict[tuple[int, torch.dtype, str], torch.Tensor]
def _get_hadamard_matrix(d: int, dtype: torch.dtype, device: torch.device) -> torch.Tensor: ...
@triton.jit
def _hadamard_mma_kernel(
    x_ptr: Any,
    h_ptr: Any,
    out_ptr: Any,
    n_rows: Any,
    stride_x_row: tl.int64,  # type: ignore[valid-type]
    stride_x_col: tl.int64,  # type: ignore[valid-type]
    stride_o_row: tl.int64,  # type: ignore[valid-type]
    stride_o_col: tl.int64,  # type: ignore[valid-type]
    BLOCK_M: tl.constexpr,
    D: tl.constexpr,
) -> None: ...
_TRITON_HADAMARD_MIN_D: int
_TRITON_HADAMARD_MAX_D: int
def _triton_hadamard_transform(x: torch.Tensor) -> torch.Tensor: ...
def fast_hadamard_transform(x: torch.Tensor) -> torch.Tensor: ...
_RHT_SIGNS_CACHE: dict[tuple[int, int, str], torch.Tensor]
def _get_rht_signs(d: int, round_idx: int, device: torch.device) -> torch.Tensor: ...
def init_rht_signs(head_size: int, device: torch.device) -> None: ...
def single_rht(x: torch.Tensor, inverse: bool = False) -> torch.Tensor: ...
