# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
HIDDEN: int
TILE: int
MAX_TOP_K: int
FINALIZE_THREADS: int
@dsl_user_op
def fma_rn(a: Any, b: Any, c: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
class RoutedExpertFinalize:
    @cute.jit
    def __call__(
        self,
        rows_ptr: cute.Pointer,
        permuted_ptr: cute.Pointer,
        weights_ptr: cute.Pointer,
        out_ptr: cute.Pointer,
        tokens: Int32,
        top_k: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        rows: cute.Tensor,
        permuted: cute.Tensor,
        weights: cute.Tensor,
        out: cute.Tensor,
        top_k: Int32,
    ) -> None: ...
