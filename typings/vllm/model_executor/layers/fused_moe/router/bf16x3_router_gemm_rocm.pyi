# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
BF16X3_TERMS: int
MIN_TOKENS: int
_MAX_INT32: int
def split_bf16x3(weight: torch.Tensor) -> torch.Tensor: ...
def platform_supported() -> bool: ...
def is_supported(x: torch.Tensor, weight: torch.Tensor) -> bool: ...
@triton.jit
def _reduce_terms_kernel(
    y_ptr: Any,
    out_ptr: Any,
    M: Any,
    stride_ym: Any,
    stride_om: Any,
    N: tl.constexpr,
    TERMS: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None: ...
def bf16x3_router_gemm(
    x: torch.Tensor,
    weight_split: torch.Tensor,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
__all__ = [
    'BF16X3_TERMS',
    'MIN_TOKENS',
    'bf16x3_router_gemm',
    'is_supported',
    'platform_supported',
    'split_bf16x3',
]
