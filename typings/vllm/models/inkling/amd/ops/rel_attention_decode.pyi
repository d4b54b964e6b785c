# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_MIN_BLOCK_KV: constexpr
def decode_split_count(max_kv_len: int, window_left: int) -> int: ...
def use_split_kv_decode(
    *,
    max_query_len: int,
    max_kv_len: int,
    page_size: int,
    window_left: int,
) -> bool: ...
@triton.jit
def _split_kv_stage1(
    q_ptr: Any,
    rel_ptr: Any,
    k_ptr: Any,
    v_ptr: Any,
    block_table_ptr: Any,
    cache_seqlens: Any,
    mid_out_ptr: Any,
    mid_lse_ptr: Any,
    softmax_scale: Any,
    stride_q_t: Any,
    stride_q_h: Any,
    stride_k_b: Any,
    stride_k_p: Any,
    stride_k_h: Any,
    stride_k_d: Any,
    stride_v_b: Any,
    stride_v_p: Any,
    stride_v_h: Any,
    stride_v_d: Any,
    stride_r_t: Any,
    stride_r_h: Any,
    stride_r_e: Any,
    stride_mo_t: Any,
    stride_mo_h: Any,
    stride_mo_s: Any,
    stride_ml_t: Any,
    stride_ml_h: Any,
    stride_ml_s: Any,
    stride_bt_b: tl.constexpr,
    page_size: tl.constexpr,
    window_left: tl.constexpr,
    gqa_group_size: tl.constexpr,
    num_q_heads: tl.constexpr,
    head_dim: tl.constexpr,
    rel_extent: tl.constexpr,
    max_kv_splits: tl.constexpr,
    BLOCK_D: tl.constexpr,
    BLOCK_H: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None: ...
@triton.jit
def _split_kv_stage2(
    mid_out_ptr: Any,
    mid_lse_ptr: Any,
    out_ptr: Any,
    cache_seqlens: Any,
    stride_mo_t: Any,
    stride_mo_h: Any,
    stride_mo_s: Any,
    stride_ml_t: Any,
    stride_ml_h: Any,
    stride_ml_s: Any,
    stride_o_t: Any,
    stride_o_h: Any,
    window_left: tl.constexpr,
    head_dim: tl.constexpr,
    max_kv_splits: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
@torch.no_grad()
def inkling_rel_attention_split_kv_decode(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    *,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    softmax_scale: float,
    window_left: int,
    rel_extent: int,
    rel_logits: torch.Tensor,
    max_kv_len: int,
    out: torch.Tensor,
) -> torch.Tensor: ...
