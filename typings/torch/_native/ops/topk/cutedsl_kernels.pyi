# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
import torch
from torch._native.instrumentation import instrumented_cutedsl_cache
_NEG_INF_BITS: int
_N_HIST_BINS: int
def _num_threads_for_k(k: int) -> int: ...
@dsl_user_op
def _elem_ptr(x: cute.Tensor, coord: Any, *, loc: Any = None, ip: Any = None) -> cute.Pointer: ...
@dsl_user_op
def _bitcast_f32_to_i32(val: Any, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def _bitcast_i32_to_f32(val: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@cute.jit
def _f32_to_radix_ord(val: Float32) -> Int32: ...
def _smem_scalar(smem: cutlass.utils.SmemAllocator, dtype: Any) -> cute.Tensor: ...
@cute.jit
def _load_vec_f32(ptr: cute.Pointer, vec_elems: cutlass.Constexpr) -> cute.Tensor: ...
@cute.jit
def _warp_inclusive_prefix(val: Int32, lane: Int32) -> Int32: ...
@cute.jit
def _block_excl_prefix_i32(
    val: Int32,
    scratch: cute.Tensor,
    lane: Int32,
    warp: Int32,
    num_warps: cutlass.Constexpr,
) -> tuple[Int32, Int32]: ...
class _RadixSelectTopK:
    VEC: int = 4
    def __init__(self, N: int, K: int, deterministic: bool = True) -> None: ...
    @cute.jit
    def __call__(
        self,
        mX: cute.Tensor,
        mValues: cute.Tensor,
        mIndices: cute.Tensor,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(self, mX: cute.Tensor, mValues: cute.Tensor, mIndices: cute.Tensor) -> None: ...
    N: int
    K: int
    deterministic: bool
    NUM_THREADS: int
    NUM_STAGES: int
    VEC_ITERS: int
    VEC_TAIL_START: int
    SCALAR_TAIL_ITERS: int
def _make_fake_tensor(dtype: Any, shape: Any, divisibility: Any = 1) -> Any: ...
@instrumented_cutedsl_cache('aten::topk', key_fn=_any_value)
def _compile_topk_radix(N: int, K: int, deterministic: bool) -> Any: ...
def topk_radix(
    x: torch.Tensor,
    k: int,
    *,
    deterministic: bool = True,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@cute.jit
def _make_key(val: Float32, idx: Int32) -> Int64: ...
@cute.jit
def _decode_key(key: Int64) -> tuple[Float32, Int32]: ...
@cute.jit
def _cas_desc(arr: cute.Tensor, i: cutlass.Constexpr, j: cutlass.Constexpr) -> None: ...
@cute.jit
def _bitonic_sort_desc(arr: cute.Tensor, n: cutlass.Constexpr) -> None: ...
@cute.jit
def _bitonic_merge_desc(arr: cute.Tensor, n: cutlass.Constexpr) -> None: ...
@cute.jit
def _topk_merge_desc(a: cute.Tensor, b: cute.Tensor, K: cutlass.Constexpr) -> None: ...
class _RegisterTopK:
    def __init__(self, N: int, K: int, rows_per_cta: int = 4) -> None: ...
    @cute.jit
    def __call__(
        self,
        mX: cute.Tensor,
        mValues: cute.Tensor,
        mIndices: cute.Tensor,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(self, mX: cute.Tensor, mValues: cute.Tensor, mIndices: cute.Tensor) -> None: ...
    N: int
    K: int
    VEC: int
    ROWS_PER_CTA: int
    NUM_THREADS: int
@instrumented_cutedsl_cache('aten::topk', key_fn=_any_value)
def _compile_topk_register(N: int, K: int) -> Any: ...
def topk_register(x: torch.Tensor, k: int) -> tuple[torch.Tensor, torch.Tensor]: ...
