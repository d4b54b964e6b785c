# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_SHEAR_TILE: constexpr
MODE_OUT_LSE: int
MODE_GATED: int
MODE_PARTIAL: int
@triton.jit
def _sigmoid(x: Any) -> Any: ...
@triton.jit
def _load_fp8_kv(
    ptr: Any,
    offsets: Any,
    mask: Any,
    dtype: tl.constexpr,
    D: tl.constexpr,
) -> Any: ...
@triton.jit(do_not_specialize_on_alignment=['SeqLens', 'num_tokens', 'stride_lse_h'])
def _rel_attention_kernel(
    Q: Any,
    K: Any,
    V: Any,
    Rel: Any,
    BlockTable: Any,
    SeqLens: Any,
    CuSeqlensQ: Any,
    Out: Any,
    Lse: Any,
    Gate: Any,
    Sink: Any,
    softmax_scale: Any,
    num_tokens: Any,
    num_splits: Any,
    stride_q_t: Any,
    stride_q_h: Any,
    stride_kv_blk: Any,
    stride_kv_slot: Any,
    stride_kv_h: Any,
    stride_rel_t: Any,
    stride_bt: Any,
    stride_out_t: Any,
    stride_out_h: Any,
    stride_lse_h: Any,
    stride_lse_t: Any,
    stride_gate: Any,
    stride_sink: Any,
    H: tl.constexpr,
    G: tl.constexpr,
    D: tl.constexpr,
    E: tl.constexpr,
    PAGE: tl.constexpr,
    WINDOW: tl.constexpr,
    DRAFT: tl.constexpr,
    MODE: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None: ...
def _block_m(max_query_len: int, group: int) -> int: ...
def rel_attention(
    q: torch.Tensor,
    key_cache: torch.Tensor,
    value_cache: torch.Tensor,
    out: torch.Tensor,
    lse: torch.Tensor | None,
    rel_logits: torch.Tensor | None,
    gate: torch.Tensor | None = None,
    sinks: torch.Tensor | None = None,
    *,
    block_table: torch.Tensor,
    cache_seqlens: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    max_query_len: int,
    softmax_scale: float,
    window: int,
    num_splits: int,
    mode: int,
) -> None: ...
