# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def indexer_k_norm_rope_store_fp32(
    k_pre: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    k_cache: torch.Tensor,
    kv_slot_mapping: torch.Tensor,
    compress_ratio: int,
) -> None: ...
@triton.jit
def _k_norm_rope_mxfp4_store_kernel(
    k_pre_ptr: Any,
    k_pre_stride: Any,
    positions_ptr: Any,
    rms_norm_weight_ptr: Any,
    rms_norm_eps: Any,
    cos_sin_cache_ptr: Any,
    cos_sin_stride: Any,
    k_cache_ptr: Any,
    kv_slot_mapping_ptr: Any,
    kv_cache_block_size: Any,
    HEAD_SIZE: tl.constexpr,
    ROPE_HEAD_DIM: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    TOKEN_STRIDE: tl.constexpr,
    SCALE_DIM: tl.constexpr,
    KV_BLOCK_STRIDE: tl.constexpr,
) -> None: ...
