# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_is_hip: bool
@triton.jit
def _ultraquant_fp4_decode_arith(codes: Any) -> Any: ...
@triton.jit
def _ultraquant_load_k_packed(
    KV_cache_ptr: Any,
    data_bases: Any,
    k_scales_addrs: Any,
    d_half_offs: Any,
    half_mask: Any,
    tile_mask: Any,
    BLOCK_D: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    UNMASKED: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _ultraquant_load_v_tile(
    KV_cache_ptr: Any,
    val_bases: Any,
    v_scales_addrs: Any,
    d_offs: Any,
    d_mask: Any,
    tile_mask: Any,
    OUT_DTYPE: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_D: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    UNMASKED: tl.constexpr,
    UE8M0_BIAS_C: tl.constexpr,
) -> Any: ...
@triton.jit
def _ultraquant_pv(
    P: Any,
    KV_cache_ptr: Any,
    val_bases: Any,
    v_scales_addrs: Any,
    d_offs: Any,
    d_mask: Any,
    tile_mask: Any,
    HEAD_DIM: tl.constexpr,
    BLOCK_D: tl.constexpr,
    BLOCK_M: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    UNMASKED: tl.constexpr,
    UE8M0_BIAS_C: tl.constexpr,
) -> Any: ...
@triton.jit
def _ultraquant_qk(
    Q: Any,
    KV_cache_ptr: Any,
    data_bases: Any,
    k_scales_addrs: Any,
    offs_d_half: Any,
    half_mask: Any,
    tile_mask: Any,
    BLOCK_D: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    UNMASKED: tl.constexpr,
) -> Any: ...
@triton.jit
def _ultraquant_slot_addrs(
    block_base: Any,
    slot_within_block: Any,
    kv_head_idx: Any,
    stride_cache_pos: tl.int64,  # type: ignore[valid-type]
    stride_cache_head: tl.int64,  # type: ignore[valid-type]
    K_SCALES_OFFSET: tl.constexpr,
    V_CODES_OFFSET: tl.constexpr,
    V_SCALES_OFFSET: tl.constexpr,
) -> tuple[Any, Any, Any, Any]: ...
@triton.jit
def kernel_ultraquant_unified_attention_2d(
    output_ptr: Any,
    query_ptr: Any,
    KV_cache_ptr: Any,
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
    stride_cache_pos: tl.int64,  # type: ignore[valid-type]
    stride_cache_head: tl.int64,  # type: ignore[valid-type]
    BLOCK_SIZE: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    BLOCK_M: tl.constexpr,
    num_seqs: tl.int32,  # type: ignore[valid-type]
    K_SCALES_OFFSET: tl.constexpr,
    V_CODES_OFFSET: tl.constexpr,
    V_SCALES_OFFSET: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    UE8M0_BIAS_C: tl.constexpr,
    USE_SINKS: tl.constexpr = 0,
    SLIDING_WINDOW: tl.constexpr = 0,
) -> None: ...
@triton.jit
def kernel_ultraquant_unified_attention_3d(
    segm_output_ptr: Any,
    segm_max_ptr: Any,
    segm_expsum_ptr: Any,
    query_ptr: Any,
    KV_cache_ptr: Any,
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
    stride_cache_pos: tl.int64,  # type: ignore[valid-type]
    stride_cache_head: tl.int64,  # type: ignore[valid-type]
    BLOCK_SIZE: tl.constexpr,
    TILE_SIZE: tl.constexpr,
    HEAD_SIZE: tl.constexpr,
    HEAD_SIZE_PADDED: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    BLOCK_M: tl.constexpr,
    num_seqs: tl.int32,  # type: ignore[valid-type]
    NUM_SEGMENTS_PER_SEQ: tl.constexpr,
    K_SCALES_OFFSET: tl.constexpr,
    V_CODES_OFFSET: tl.constexpr,
    V_SCALES_OFFSET: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    UE8M0_BIAS_C: tl.constexpr,
    USE_SINKS: tl.constexpr = 0,
    SLIDING_WINDOW: tl.constexpr = 0,
) -> None: ...
_HADAMARD_CACHE: dict[tuple[int, torch.device, torch.dtype], torch.Tensor]
def _get_pit(dim: int, device: torch.device, dtype: torch.dtype) -> torch.Tensor: ...
def ultraquant_unified_attention(
    query: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    query_start_loc: torch.Tensor,
    scale: float,
    PiT: torch.Tensor | None = None,
    output: torch.Tensor | None = None,
    tile_size: int | None = None,
    max_query_len: int | None = None,
    max_seq_len: int | None = None,
    num_kv_splits: int | None = None,
    force_2d: bool = False,
    sinks: torch.Tensor | None = None,
    sliding_window: int | None = None,
) -> torch.Tensor: ...
