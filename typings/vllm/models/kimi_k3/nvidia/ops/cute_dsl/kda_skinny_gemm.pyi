# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import BFloat16, Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
_FAB_N: int
_FAB_K: int
_FAB_VECTOR_WIDTH: int
_FAB_BLOCK_SIZE: int
_FAB_NUM_WARPS: Any
_FB_N: int
_FB_K: int
_FB_VECTOR_WIDTH: int
_FB_K_LANES: int
SKINNY_N_SPLIT_N: dict[int, int]
SKINNY_K_SPLIT_N: dict[int, int]
@dsl_user_op
def _fma_f32_bf16(
    a: BFloat16,
    b: BFloat16,
    acc: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def _fma_f32_bf16_portable(
    a: BFloat16,
    b: BFloat16,
    acc: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
def _has_mixed_precision_bf16_fma() -> bool: ...
class _KdaSkinnyNGemm:
    def __init__(self, num_rows: int, split_n: int, use_mixed_precision_fma: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        a: cute.Tensor,
        weight: cute.Tensor,
        output: cute.Tensor,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        a: cute.Tensor,
        weight: cute.Tensor,
        output: cute.Tensor,
        copy_a: cute.CopyAtom,
        copy_weight: cute.CopyAtom,
    ) -> None: ...
    num_rows: int
    split_n: int
    use_mixed_precision_fma: bool
class _KdaSkinnyKGemm:
    def __init__(self, num_rows: int, split_n: int, use_mixed_precision_fma: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        a: cute.Tensor,
        weight: cute.Tensor,
        output: cute.Tensor,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        a: cute.Tensor,
        weight: cute.Tensor,
        output: cute.Tensor,
        copy_atom: cute.CopyAtom,
    ) -> None: ...
    num_rows: int
    split_n: int
    use_mixed_precision_fma: bool
class KdaSkinnyGemm:
    def __init__(self) -> None: ...
    def _compile_n(self, num_rows: int) -> None: ...
    def _compile_k(self, num_rows: int) -> None: ...
    def request_warmup(self, n_tokens: set[int], k_tokens: set[int]) -> None: ...
    def get_cutedsl_warmup_compile_units(self) -> Any: ...
    @staticmethod
    def _validate(
        a: torch.Tensor,
        weight: torch.Tensor,
        *,
        a_shape: tuple[int, int],
        weight_shape: tuple[int, int],
    ) -> None: ...
    def run_n(self, a: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
    def run_k(self, packed_fab: torch.Tensor, weight: torch.Tensor) -> torch.Tensor: ...
    _compiled_n: dict[tuple[int, int], Callable[..., None]]
    _compiled_k: dict[tuple[int, int], Callable[..., None]]
    _warmup_n: set[int]
    _warmup_k: set[int]
    _warmup_registered: bool
kda_skinny_gemm: KdaSkinnyGemm
