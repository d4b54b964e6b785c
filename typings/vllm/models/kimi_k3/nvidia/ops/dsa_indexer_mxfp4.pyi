# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_MXFP4_BLOCK: constexpr
@triton.jit
def _fp32x2_to_fp4x2(x_lo: Any, x_hi: Any) -> Any: ...
@triton.jit
def _mxfp4_quant(x: Any, HEAD_DIM: tl.constexpr) -> tuple[Any, Any]: ...
@triton.jit
def _mxfp4_k_insert(
    tok: Any,
    k_ptr: Any,
    norm_w_ptr: Any,
    norm_b_ptr: Any,
    norm_eps: Any,
    slot_mapping_ptr: Any,
    num_slots: Any,
    cache_ptr: Any,
    cache_block_size: Any,
    cache_block_stride: Any,
    HEAD_DIM: tl.constexpr,
) -> None: ...
@triton.jit
def _mxfp4_k_norm_quant_insert_kernel(
    k_ptr: Any,
    k_stride: Any,
    norm_w_ptr: Any,
    norm_b_ptr: Any,
    norm_eps: Any,
    slot_mapping_ptr: Any,
    num_slots: Any,
    cache_ptr: Any,
    cache_block_size: Any,
    cache_block_stride: Any,
    topk_ptr: Any,
    topk_stride: Any,
    HEAD_DIM: tl.constexpr,
    TOPK: tl.constexpr,
    TOPK_BLOCK: tl.constexpr,
) -> None: ...
def _cache_bytes(kv_cache: torch.Tensor, head_dim: int) -> torch.Tensor: ...
def mxfp4_k_norm_quant_insert(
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
def _mxfp4_q_quant_kernel(
    q_ptr: Any,
    q_stride0: Any,
    q_stride1: Any,
    w_ptr: Any,
    w_stride: Any,
    q_out_ptr: Any,
    q_out_stride0: Any,
    q_scale_ptr: Any,
    q_scale_stride0: Any,
    w_out_ptr: Any,
    w_out_stride: Any,
    weight_scale: Any,
    num_heads: Any,
    HEAD_DIM: tl.constexpr,
    HEADS_PER_PROGRAM: tl.constexpr,
    EVEN_HEADS: tl.constexpr,
) -> None: ...
def mxfp4_q_quant(
    index_q: torch.Tensor,
    index_weights: torch.Tensor,
    weight_scale: float,
    padded_num_heads: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
@triton.jit
def _mxfp4_fused_prologue_kernel(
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
    USE_PDL: tl.constexpr,
    FP8_MAX: tl.constexpr,
    USE_FNUZ: tl.constexpr,
) -> None: ...
def mxfp4_fused_prologue(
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
