# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import triton.language  # type: ignore[import-not-found, import-untyped]
from typing import Any, Optional, Union
import torch  # type: ignore[import-not-found, import-untyped]
import triton  # type: ignore[import-not-found, import-untyped]
import triton.language as tl  # type: ignore[import-not-found, import-untyped]
@triton.jit
def rotary_kernel(
    OUT: Any,
    X: Any,
    COS: Any,
    SIN: Any,
    CU_SEQLENS: Any,
    SEQLEN_OFFSETS: Any,
    seqlen: Any,
    rotary_dim: Any,
    seqlen_ro: Any,
    stride_out_batch: Any,
    stride_out_seqlen: Any,
    stride_out_nheads: Any,
    stride_out_headdim: Any,
    stride_x_batch: Any,
    stride_x_seqlen: Any,
    stride_x_nheads: Any,
    stride_x_headdim: Any,
    BLOCK_K: tl.constexpr,
    IS_SEQLEN_OFFSETS_TENSOR: tl.constexpr,
    IS_VARLEN: tl.constexpr,
    INTERLEAVED: tl.constexpr,
    CONJUGATE: tl.constexpr,
    BLOCK_M: tl.constexpr,
) -> None: ...
def apply_rotary(
    x: torch.Tensor,
    cos: torch.Tensor,
    sin: torch.Tensor,
    seqlen_offsets: Union[int, torch.Tensor] = 0,
    cu_seqlens: Optional[torch.Tensor] = None,
    max_seqlen: Optional[int] = None,
    interleaved: Any = False,
    inplace: Any = False,
    conjugate: Any = False,
) -> torch.Tensor: ...
