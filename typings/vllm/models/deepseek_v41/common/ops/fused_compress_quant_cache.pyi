# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_JOIN_ROW_PTRS: bool
def fused_save_compress_norm(
    kv_score: torch.Tensor,
    positions: torch.Tensor,
    state_cache: torch.Tensor | None,
    slot_mapping: torch.Tensor,
    query_start_loc: torch.Tensor | None,
    token_to_req_indices: torch.Tensor | None,
    rms_norm_weight: torch.Tensor,
    rms_norm_eps: float,
    compress_ratio: int,
    latent_out: torch.Tensor,
    prev_rows: torch.Tensor | None = None,
    prev_row_indices: torch.Tensor | None = None,
    kv_cache: torch.Tensor | None = None,
    kv_slot_mapping: torch.Tensor | None = None,
    cos_sin_cache: torch.Tensor | None = None,
) -> None: ...
@triton.jit(do_not_specialize=['num_cache_tokens', 'num_tokens', 'num_reqs'])
def _fused_save_compress_norm_kernel(
    raw: Any,
    positions: Any,
    state: Any,
    state_slots: Any,
    query_start_loc: Any,
    req_ids: Any,
    norm_weight: Any,
    latent: Any,
    prev_rows: Any,
    prev_row_indices: Any,
    cos_sin: Any,
    cache: Any,
    cache_slots: Any,
    num_cache_tokens: Any,
    num_tokens: Any,
    num_reqs: Any,
    RAW_STRIDE: tl.constexpr,
    PREV_ROW_STRIDE: tl.constexpr,
    STATE_STRIDE: tl.constexpr,
    STATE_ROW_STRIDE: tl.constexpr,
    STATE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    EPS: tl.constexpr,
    JOIN_ROW_PTRS: tl.constexpr,
    HAS_PREV_ROWS: tl.constexpr,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    INSERT_CACHE: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
) -> None: ...
def save_ring_rows(
    rows: torch.Tensor,
    slot_mapping: torch.Tensor,
    state_cache: torch.Tensor,
) -> None: ...
@triton.jit
def _save_ring_rows_kernel(
    rows: Any,
    slot_mapping: Any,
    state: Any,
    ROW_STRIDE: tl.constexpr,
    STATE_STRIDE: tl.constexpr,
    STATE_ROW_STRIDE: tl.constexpr,
    STATE_BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _store_latent(pooled: Any, t: Any, norm_weight: Any, latent: Any, EPS: tl.constexpr) -> Any: ...
@triton.jit
def _insert_latent(
    row: Any,
    t: Any,
    position: Any,
    cos_sin: Any,
    cache: Any,
    cache_slots: Any,
    num_cache_tokens: Any,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
) -> None: ...
_PIPELINE_CACHE_VALUE_BYTES: dict[int, int]
def copy_pipeline_cache_rows(
    cache: torch.Tensor,
    rows: torch.Tensor,
    positions: torch.Tensor,
    slot_mapping: torch.Tensor,
    compress_ratio: int,
    *,
    scatter: bool,
) -> None: ...
@triton.jit(do_not_specialize=['num_slots'])
def _copy_pipeline_cache_rows(
    cache: Any,
    rows: Any,
    positions: Any,
    slots: Any,
    num_slots: Any,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    ROW_BYTES: tl.constexpr,
    VALUE_BYTES: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    SCATTER: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def rope_quant_insert(
    latent: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    kv_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    compress_ratio: int,
    fp8_scale: torch.Tensor | None = None,
) -> None: ...
@triton.jit
def _rope_quant_insert_kernel(
    latent: Any,
    positions: Any,
    cos_sin: Any,
    cache: Any,
    cache_slots: Any,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
) -> None: ...
@triton.jit
def _store_v4_record(
    normed: Any,
    position: Any,
    slot: Any,
    cos_sin: Any,
    cache: Any,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
) -> None: ...
@triton.jit
def _rope_quant_insert_mxfp8_kernel(
    latent: Any,
    positions: Any,
    cos_sin: Any,
    cache: Any,
    cache_slots: Any,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
) -> None: ...
@triton.jit
def _rope_quant_insert_nvfp4_kernel(
    latent: Any,
    positions: Any,
    cos_sin: Any,
    cache: Any,
    cache_slots: Any,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    SANITIZE_CACHE_NANS: tl.constexpr,
) -> None: ...
@triton.jit
def _rope_plain_insert_kernel(
    latent: Any,
    positions: Any,
    cos_sin: Any,
    cache: Any,
    cache_slots: Any,
    fp8_scale: Any,
    COS_STRIDE: tl.constexpr,
    CACHE_STRIDE: tl.constexpr,
    ROW_STRIDE: tl.constexpr,
    CACHE_BLOCK: tl.constexpr,
    COMPRESS_RATIO: tl.constexpr,
    STORE_FP8: tl.constexpr,
) -> None: ...
