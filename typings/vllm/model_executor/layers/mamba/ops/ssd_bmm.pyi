# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from vllm.triton_utils import tl, triton
@triton.autotune(configs=_any_value, key=['chunk_size', 'K', 'IS_CAUSAL'])
@triton.jit
def _bmm_chunk_fwd_kernel(
    a_ptr: Any,
    b_ptr: Any,
    out_ptr: Any,
    cu_chunk_seqlens_ptr: Any,
    chunk_size: tl.constexpr,
    K: tl.constexpr,
    ngroups: tl.constexpr,
    stride_a_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_a_head: tl.int64,  # type: ignore[valid-type]
    stride_ak: tl.constexpr,
    stride_b_seqlen: tl.int64,  # type: ignore[valid-type]
    stride_b_head: tl.int64,  # type: ignore[valid-type]
    stride_bk: tl.constexpr,
    stride_out_chunk: tl.int64,  # type: ignore[valid-type]
    stride_out_head: tl.int64,  # type: ignore[valid-type]
    stride_outm: tl.int64,  # type: ignore[valid-type]
    stride_outn: tl.constexpr,
    IS_CAUSAL: tl.constexpr,
    dot_dtype: tl.constexpr,
    BLOCK_SIZE_M: tl.constexpr,
    BLOCK_SIZE_N: tl.constexpr,
    BLOCK_SIZE_K: tl.constexpr,
) -> None: ...
def _bmm_chunk_fwd(
    a: Any,
    b: Any,
    chunk_size: Any,
    cu_chunk_seqlens: Any,
    causal: Any = False,
    output_dtype: Any = None,
) -> Any: ...
