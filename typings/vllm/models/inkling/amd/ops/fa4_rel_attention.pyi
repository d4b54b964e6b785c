# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def bucket_max_seqlen_q(max_seqlen_q: int) -> int: ...
def use_gfx950_gluon_decode(*, max_query_len: int, page_size: int, head_dim: int) -> bool: ...
def use_gfx950_gluon_extend(
    *,
    max_query_len: int,
    max_kv_len: int,
    page_size: int,
    head_dim: int,
    window_left: int,
) -> bool: ...
def inkling_fa4_num_splits(
    *,
    is_local: bool,
    batch_size: int,
    max_query_len: int,
    num_heads: int,
    num_kv_heads: int,
    max_kv_len: int,
) -> int: ...
@triton.heuristics(_any_value)
@triton.jit(do_not_specialize_on_alignment=['cache_seqlens', 'cu_seqlens_q'])
def _inkling_rel_attention_kernel(
    q_ptr: Any,
    k_ptr: Any,
    v_ptr: Any,
    rel_ptr: Any,
    out_ptr: Any,
    block_table_ptr: Any,
    cache_seqlens: Any,
    cu_seqlens_q: Any,
    gqa_group_size: Any,
    head_dim: Any,
    softmax_scale: Any,
    stride_q_t: Any,
    stride_q_h: Any,
    stride_q_d: Any,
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
    stride_o_t: Any,
    stride_o_h: Any,
    stride_o_d: Any,
    stride_bt_b: Any,
    page_size: tl.constexpr,
    rel_extent: tl.constexpr,
    window_left: tl.constexpr,
    BLOCK_Q: tl.constexpr,
    BLOCK_K: tl.constexpr,
    BLOCK_D: tl.constexpr,
    BLOCK_H: tl.constexpr,
    BLOCK_QH: tl.constexpr,
) -> None: ...
@torch.no_grad()
def inkling_fa4_rel_attention(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    *,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    max_seqlen_q: int,
    softmax_scale: float,
    causal: bool,
    window_size: tuple[int, int],
    rel_extent: int,
    rel_logits: torch.Tensor,
    num_splits: int = 32,
    max_kv_len: int | None = None,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
