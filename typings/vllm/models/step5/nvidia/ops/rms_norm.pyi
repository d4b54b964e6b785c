# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
_DTYPES: dict[dtype, Any]
class RMSNormKernel:
    def __init__(self, hidden_size: int, add_residual: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        x_ptr: cute.Pointer,
        w_ptr: cute.Pointer,
        r_ptr: cute.Pointer,
        y_ptr: cute.Pointer,
        rows: Int32,
        eps: Float32,
        weight_bias: Float32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        x: cute.Tensor,
        weight: cute.Tensor,
        residual: cute.Tensor,
        y: cute.Tensor,
        eps: Float32,
        weight_bias: Float32,
    ) -> None: ...
    hidden_size: int
    add_residual: bool
    threads: int
    vec: int
@cache
def _compile(
    input_dtype: Any,
    weight_dtype: Any,
    output_dtype: Any,
    hidden_size: Any,
    add_residual: Any,
) -> Any: ...
def supports_rms_norm(x: Any, weight: Any, residual: Any = None) -> bool: ...
def rms_norm(
    x: torch.Tensor,
    weight: torch.Tensor,
    eps: float,
    *,
    out_dtype: torch.dtype | None = None,
    weight_bias: float = 0.0,
    residual: torch.Tensor | None = None,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
