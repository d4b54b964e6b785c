# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
HAS_CUTEDSL: bool
_TORCH_TO_CUTLASS_DTYPE: dict[dtype, Any]
COPY_BITS: int
def _cross_warp_sum(
    warp_sum: Any,
    reduction_buffer: Any,
    warps_per_row: Any,
    row_idx: Any,
) -> Any: ...
class _DirectConfig:
    def __init__(self, dtype: Any, head_dim: int) -> None: ...
    @staticmethod
    def _threads_per_row(N: int) -> int: ...
    def smem_size_in_bytes(self) -> int: ...
    dtype: Any
    N: int
    vec_size: Any
    threads_per_row: int
    num_threads: int
    rows_per_block: int
    warps_per_row: int
class QKNormDirectKernel:
    def __init__(self, dtype: Any, head_dim: int, has_scale: bool = False) -> None: ...
    @cute.jit
    def __call__(
        self,
        x_ptr: cute.Pointer,
        o_ptr: cute.Pointer,
        M: Int32,
        num_heads: Int32,
        input_row_stride: Int32,
        q_size: Int32,
        eps: Float32,
        scale: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(self, mX: cute.Tensor, mO: cute.Tensor, eps: Float32, scale: Float32) -> None: ...
    cfg: _DirectConfig
    has_scale: bool
_compile_cache: dict[Any, Any]
def _compiled_kernel(dtype: Any, head_dim: int, has_scale: bool, stream: Any) -> Any: ...
def qk_norm(
    x: torch.Tensor,
    head_dim: int,
    eps: float = 1e-05,
    scale: float = 1.0,
) -> torch.Tensor: ...
def supports_qk_norm(dtype: torch.dtype, head_dim: int) -> bool: ...
