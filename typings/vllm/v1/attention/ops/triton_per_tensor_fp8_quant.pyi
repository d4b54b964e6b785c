# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_BLOCK: int
_PARTS: int
_MIN_DESCALE: float
@triton.jit
def _load(X: Any, offsets: Any, N: Any, SHAPE: tl.constexpr, STRIDE: tl.constexpr) -> Any: ...
@triton.jit
def _partial_amax(
    X: Any,
    Partial: Any,
    N: Any,
    SHAPE: tl.constexpr,
    STRIDE: tl.constexpr,
    PARTS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _fused_amax_kernel(
    X0: Any,
    X1: Any,
    X2: Any,
    Partial: Any,
    N0: Any,
    N1: Any,
    N2: Any,
    SHAPES: tl.constexpr,
    STRIDES: tl.constexpr,
    PARTS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _quant(
    X: Any,
    Y: Any,
    Partial: Any,
    Scale: Any,
    N: Any,
    SHAPE: tl.constexpr,
    STRIDE: tl.constexpr,
    PARTS: tl.constexpr,
    BLOCK: tl.constexpr,
    FP8_MAX: tl.constexpr,
    MIN_DESCALE: tl.constexpr,
) -> None: ...
@triton.jit
def _fused_quant_kernel(
    X0: Any,
    X1: Any,
    X2: Any,
    Y0: Any,
    Y1: Any,
    Y2: Any,
    Partial: Any,
    Scales: Any,
    N0: Any,
    N1: Any,
    N2: Any,
    SHAPES: tl.constexpr,
    STRIDES: tl.constexpr,
    PARTS: tl.constexpr,
    BLOCK: tl.constexpr,
    FP8_MAX: tl.constexpr,
    MIN_DESCALE: tl.constexpr,
) -> None: ...
def fused_per_tensor_fp8_quant(
    *tensors: torch.Tensor,
    fp8_dtype: torch.dtype = ...,
) -> tuple[tuple[torch.Tensor, ...], tuple[torch.Tensor, ...]]: ...
