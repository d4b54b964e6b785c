# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_FP8_E4B15: dict[int, int]
def _use_fp8_e4b15(device: int = 0) -> int: ...
@triton.jit
def _tq_decode_stage1(
    Q_rot_ptr: Any,
    KV_cache_ptr: Any,
    KV_cache_u16_ptr: Any,
    Block_table_ptr: Any,
    Seq_lens_ptr: Any,
    Centroids_ptr: Any,
    Mid_o_ptr: Any,
    Sink_ptr: Any,
    stride_qb: Any,
    stride_qh: Any,
    stride_cache_block: tl.int64,  # type: ignore[valid-type]
    stride_bt_b: tl.int64,  # type: ignore[valid-type]
    stride_mid_b: Any,
    stride_mid_h: Any,
    stride_mid_s: Any,
    NUM_KV_HEADS: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    NUM_KV_SPLITS: tl.constexpr,
    KV_GROUP_SIZE: tl.constexpr,
    MSE_BITS: tl.constexpr,
    MSE_BYTES: tl.constexpr,
    VQB: tl.constexpr,
    VAL_DATA_BYTES: tl.constexpr,
    KEY_DATA_BYTES: tl.constexpr,
    META_REGION_OFFSET: tl.constexpr,
    NUM_SOA_FIELDS: tl.constexpr,
    SOA_K_NORM: tl.constexpr,
    SOA_V_SCALE: tl.constexpr,
    SOA_V_ZERO: tl.constexpr,
    ATTN_SCALE: tl.constexpr,
    BLOCK_D: tl.constexpr,
    BLOCK_KV: tl.constexpr,
    KEY_FP8: tl.constexpr,
    NORM_CORRECTION: tl.constexpr = 0,
    FP8_E4B15: tl.constexpr = 0,
    USE_SINKS: tl.constexpr = 0,
) -> None: ...
@triton.jit
def _tq_full_dequant_kv(
    KV_cache_ptr: Any,
    KV_cache_u16_ptr: Any,
    Block_table_ptr: Any,
    Centroids_ptr: Any,
    K_out_ptr: Any,
    V_out_ptr: Any,
    stride_ko_b: tl.int64,  # type: ignore[valid-type]
    stride_ko_h: tl.int64,  # type: ignore[valid-type]
    stride_ko_s: tl.int64,  # type: ignore[valid-type]
    stride_vo_b: tl.int64,  # type: ignore[valid-type]
    stride_vo_h: tl.int64,  # type: ignore[valid-type]
    stride_vo_s: tl.int64,  # type: ignore[valid-type]
    stride_cache_block: tl.int64,  # type: ignore[valid-type]
    stride_bt_b: tl.int64,  # type: ignore[valid-type]
    HEAD_DIM: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    NUM_KV_HEADS: tl.constexpr,
    MSE_BYTES: tl.constexpr,
    VQB: tl.constexpr,
    VAL_DATA_BYTES: tl.constexpr,
    MSE_BITS: tl.constexpr,
    KEY_FP8: tl.constexpr,
    KEY_DATA_BYTES: tl.constexpr,
    META_REGION_OFFSET: tl.constexpr,
    NUM_SOA_FIELDS: tl.constexpr,
    SOA_K_NORM: tl.constexpr,
    SOA_V_SCALE: tl.constexpr,
    SOA_V_ZERO: tl.constexpr,
    BLOCK_D: tl.constexpr,
    NORM_CORRECTION: tl.constexpr = 0,
    FP8_E4B15: tl.constexpr = 0,
) -> None: ...
_layout_cache: dict[Any, Any]
def _get_layout(D: Any, mse_bits: Any, value_quant_bits: Any, key_packed_size: Any) -> Any: ...
def triton_turboquant_decode_attention(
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
    key_fp8: bool = False,
    norm_correction: bool = False,
    PiT: torch.Tensor | None = None,
    mid_o_buf: torch.Tensor | None = None,
    output_buf: torch.Tensor | None = None,
    lse_buf: torch.Tensor | None = None,
    buf_holder: Any = None,
    max_num_kv_splits: int = 32,
    sinks: torch.Tensor | None = None,
) -> torch.Tensor: ...
