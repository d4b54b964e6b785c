# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_FP4_DECODE_CACHE: dict[tuple[torch.device, torch.dtype], torch.Tensor]
def _get_fp4_decode_table(device: torch.device, dtype: torch.dtype) -> torch.Tensor: ...
@triton.jit
def _ultraquant_full_dequant_kv(
    KV_cache_ptr: Any,
    Block_table_ptr: Any,
    Fp4_decode_ptr: Any,
    K_out_ptr: Any,
    V_out_ptr: Any,
    stride_ko_b: tl.int64,  # type: ignore[valid-type]
    stride_ko_h: tl.int64,  # type: ignore[valid-type]
    stride_ko_s: tl.int64,  # type: ignore[valid-type]
    stride_vo_b: tl.int64,  # type: ignore[valid-type]
    stride_vo_h: tl.int64,  # type: ignore[valid-type]
    stride_vo_s: tl.int64,  # type: ignore[valid-type]
    stride_cache_block: tl.int64,  # type: ignore[valid-type]
    stride_cache_pos: tl.int64,  # type: ignore[valid-type]
    stride_cache_head: tl.int64,  # type: ignore[valid-type]
    stride_bt_b: tl.int64,  # type: ignore[valid-type]
    HEAD_DIM: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    NUM_KV_HEADS: tl.constexpr,
    K_SCALES_OFFSET: tl.constexpr,
    V_CODES_OFFSET: tl.constexpr,
    V_SCALES_OFFSET: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    BLOCK_D: tl.constexpr,
    OUT_BF16: tl.constexpr,
    UE8M0_BIAS_C: tl.constexpr,
) -> None: ...
def ultraquant_full_dequant_kv(
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    k_out: torch.Tensor,
    v_out: torch.Tensor,
    alloc_len: int,
) -> None: ...
