# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
def _sigmoid_f32(x: Any) -> Any: ...
class HcDownSiluFma:
    def __init__(
        self,
        k: int,
        threadblock_size: int = 128,
        main_vec_width: int = 8,
        tail_vec_width: int = 4,
        prefetch_pdl_weights: bool = False,
        rank: int = 320,
        hc: int = 4,
    ) -> None: ...
    def _vectorized_elems(self, k_extent: int, vec_width: int) -> int: ...
    def _init_k_tiles(self, k: int) -> None: ...
    @cute.jit
    def _vector_fma(
        self,
        acc: cute.Tensor,
        tA: cute.Tensor,
        tB: cute.Tensor,
        M: cutlass.Constexpr,
        num_tiles: cutlass.Constexpr,
        align_bytes: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def _vector_fma_prefetched(
        self,
        acc: cute.Tensor,
        tA: cute.Tensor,
        tB: cute.Tensor,
        rB: cute.Tensor,
        M: cutlass.Constexpr,
        num_tiles: cutlass.Constexpr,
        prefetch_tiles: cutlass.Constexpr,
    ) -> None: ...
    def _make_thread_vector_slice(
        self,
        gA_vec: cute.Tensor,
        gB_vec: cute.Tensor,
        tidx: cutlass.Int32,
        n_idx: cutlass.Int32,
        threadblock_size: cutlass.Constexpr,
    ) -> tuple[Any, Any]: ...
    def _make_k_slice(
        self,
        gX: cute.Tensor,
        k_offset: cutlass.Constexpr,
        k_extent: cutlass.Constexpr,
    ) -> Any: ...
    @cute.jit
    def __call__(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        gC: cute.Tensor,
        M: cutlass.Constexpr,
        K_dim: cutlass.Constexpr,
        N_dim: cutlass.Int32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        gC: cute.Tensor,
        M: cutlass.Constexpr,
        main_vec_width: cutlass.Constexpr,
        tail_vec_width: cutlass.Constexpr,
        threadblock_size: cutlass.Constexpr,
        num_warps: cutlass.Constexpr,
        k_main_elems: cutlass.Constexpr,
        k_tail_elems: cutlass.Constexpr,
        k_done_all: cutlass.Constexpr,
        ks_full: cutlass.Constexpr,
        ks_part: cutlass.Constexpr,
        k_scalar_full: cutlass.Constexpr,
        k_part_offset: cutlass.Constexpr,
        main_tiles: cutlass.Constexpr,
        tail_tiles: cutlass.Constexpr,
        rank: cutlass.Constexpr,
        hc: cutlass.Constexpr,
    ) -> None: ...
    threadblock_size: int
    main_vec_width: int
    tail_vec_width: int
    prefetch_pdl_weights: bool
    rank: int
    hc: int
    num_warps: Any
    main_prefetch_tiles: int
    k_main_elems: int
    k_after_main: int
    k_tail_elems: int
    k_done_all: int
    scalar_rem: int
    ks_full: int
    ks_part: int
    k_scalar_full: int
    k_part_offset: int
    main_tiles: int
    tail_tiles: int
