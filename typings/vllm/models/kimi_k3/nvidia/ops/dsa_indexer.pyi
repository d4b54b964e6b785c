# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_FP8_DTYPE: dtype
_USE_FNUZ: bool
_FP8_MAX: float
@triton.jit
def _ue8m0_scale(amax: Any, AMAX_FLOOR: tl.constexpr, FP8_MAX: tl.constexpr) -> Any: ...
@triton.jit
def _fill_topk(row_ptr: Any, TOPK: tl.constexpr, TOPK_BLOCK: tl.constexpr) -> None: ...
@triton.jit
def _index_k_insert(
    tok: Any,
    k_ptr: Any,
    norm_w_ptr: Any,
    norm_b_ptr: Any,
    norm_eps: Any,
    slot_mapping_ptr: Any,
    num_slots: Any,
    cache_ptr: Any,
    cache_scale_ptr: Any,
    cache_block_size: Any,
    cache_block_stride: Any,
    HEAD_DIM: tl.constexpr,
    MX_SCALE: tl.constexpr,
    FP8_MAX: tl.constexpr,
    USE_FNUZ: tl.constexpr,
) -> None: ...
@triton.jit
def _indexer_k_norm_quant_insert_kernel(
    k_ptr: Any,
    k_stride: Any,
    norm_w_ptr: Any,
    norm_b_ptr: Any,
    norm_eps: Any,
    slot_mapping_ptr: Any,
    num_slots: Any,
    cache_ptr: Any,
    cache_scale_ptr: Any,
    cache_block_size: Any,
    cache_block_stride: Any,
    topk_ptr: Any,
    topk_stride: Any,
    HEAD_DIM: tl.constexpr,
    TOPK: tl.constexpr,
    TOPK_BLOCK: tl.constexpr,
    MX_SCALE: tl.constexpr,
    FP8_MAX: tl.constexpr,
    USE_FNUZ: tl.constexpr,
) -> None: ...
def indexer_k_norm_quant_insert(
    k: torch.Tensor,
    norm_weight: torch.Tensor,
    norm_bias: torch.Tensor,
    norm_eps: float,
    slot_mapping: torch.Tensor,
    kv_cache: torch.Tensor,
    topk_indices_buffer: torch.Tensor,
    num_tokens: int,
) -> None: ...
@triton.jit
def _indexer_q_quant_fold_weights_kernel(
    q_ptr: Any,
    q_stride0: Any,
    q_stride1: Any,
    w_ptr: Any,
    w_stride: Any,
    q_fp8_ptr: Any,
    q_fp8_stride0: Any,
    q_fp8_stride1: Any,
    w_out_ptr: Any,
    w_out_stride: Any,
    weight_scale: Any,
    HEAD_DIM: tl.constexpr,
    FP8_MAX: tl.constexpr,
    USE_FNUZ: tl.constexpr,
) -> None: ...
def indexer_q_quant_fold_weights(
    index_q: torch.Tensor,
    index_weights: torch.Tensor,
    weight_scale: float,
    padded_num_heads: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _rms_norm_row(
    x_ptr: Any,
    w_ptr: Any,
    eps: Any,
    SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> Any: ...
@triton.jit
def _dsa_fused_prologue_kernel(
    q_c_ptr: Any,
    q_c_stride: Any,
    q_norm_w_ptr: Any,
    q_out_ptr: Any,
    kv_c_ptr: Any,
    kv_c_stride: Any,
    kv_norm_w_ptr: Any,
    kv_out_ptr: Any,
    k_pe_ptr: Any,
    k_pe_stride: Any,
    index_k_ptr: Any,
    index_k_stride: Any,
    k_norm_w_ptr: Any,
    k_norm_b_ptr: Any,
    eps: Any,
    mla_slot_ptr: Any,
    num_mla_slots: Any,
    mla_cache_ptr: Any,
    mla_scale_ptr: Any,
    mla_rope_ptr: Any,
    mla_block_size: Any,
    mla_block_stride: Any,
    mla_entry_stride: Any,
    index_slot_ptr: Any,
    num_index_slots: Any,
    index_cache_ptr: Any,
    index_scale_ptr: Any,
    index_block_size: Any,
    index_block_stride: Any,
    topk_ptr: Any,
    topk_stride: Any,
    Q_DIM: tl.constexpr,
    Q_BLOCK: tl.constexpr,
    KV_DIM: tl.constexpr,
    ROPE_DIM: tl.constexpr,
    INDEX_DIM: tl.constexpr,
    TOPK: tl.constexpr,
    TOPK_BLOCK: tl.constexpr,
    MX_SCALE: tl.constexpr,
    USE_PDL: tl.constexpr,
    FP8_MAX: tl.constexpr,
    USE_FNUZ: tl.constexpr,
) -> None: ...
def dsa_fused_prologue(
    q_c: torch.Tensor,
    kv_c: torch.Tensor,
    k_pe: torch.Tensor,
    index_k: torch.Tensor,
    q_norm_weight: torch.Tensor,
    kv_norm_weight: torch.Tensor,
    k_norm_weight: torch.Tensor,
    k_norm_bias: torch.Tensor,
    eps: float,
    topk_indices_buffer: torch.Tensor,
    mla_cache: torch.Tensor | None,
    mla_slot_mapping: torch.Tensor | None,
    index_cache: torch.Tensor | None,
    index_slot_mapping: torch.Tensor | None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
