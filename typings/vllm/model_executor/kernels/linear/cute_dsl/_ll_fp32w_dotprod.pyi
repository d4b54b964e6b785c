# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cuda.bindings.driver import CUstream  # type: ignore[attr-defined, import-not-found, import-untyped]
class LLFp32WDotprod:
    def __init__(
        self,
        m: int,
        k: int,
        bs: int = 128,
        main_vec_width: int = 8,
        tail_vec_width: int = 4,
        token_groups: int = 1,
        epb: int = 1,
        use_pdl: bool = False,
    ) -> None: ...
    def _vectorized_elems(self, k_extent: int, vec_width: int) -> int: ...
    def _init_k_tiles(self, k: int) -> None: ...
    @cute.jit
    def _vector_dotprod(
        self,
        acc: cute.Tensor,
        tA: cute.Tensor,
        tB: cute.Tensor,
        M: cutlass.Constexpr,
        epb: cutlass.Constexpr,
        num_tiles: cutlass.Constexpr,
    ) -> None: ...
    def _make_thread_vector_slice(
        self,
        gA_vec: cute.Tensor,
        gB_vec: cute.Tensor,
        tidx: cutlass.Int32,
        bs: cutlass.Constexpr,
    ) -> tuple[Any, Any]: ...
    def _make_m_slice(
        self,
        gX: cute.Tensor,
        m_offset: cutlass.Int32,
        m_extent: cutlass.Constexpr,
    ) -> Any: ...
    def _make_n_tile(
        self,
        gX: cute.Tensor,
        n_tile_idx: cutlass.Int32,
        n_extent: cutlass.Constexpr,
    ) -> Any: ...
    def _make_sm_m_slice(
        self,
        sm: cute.Tensor,
        m_offset: cutlass.Int32,
        m_extent: cutlass.Constexpr,
        epb: cutlass.Constexpr,
        num_warps: cutlass.Constexpr,
    ) -> Any: ...
    def _make_k_slice(
        self,
        gX: cute.Tensor,
        k_offset: cutlass.Constexpr,
        k_extent: cutlass.Constexpr,
    ) -> Any: ...
    @cute.jit
    def _compute_token_group(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        sm: cute.Tensor,
        n_tile_idx: cutlass.Int32,
        tidx: cutlass.Int32,
        local_wid: cutlass.Int32,
        m_per_group: cutlass.Constexpr,
        m_offset: cutlass.Int32,
        main_vec_width: cutlass.Constexpr,
        tail_vec_width: cutlass.Constexpr,
        bs: cutlass.Constexpr,
        epb: cutlass.Constexpr,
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
    ) -> None: ...
    @cute.jit
    def _store_outputs(
        self,
        gC: cute.Tensor,
        sm: cute.Tensor,
        n_tile_idx: cutlass.Int32,
        N_dim: cutlass.Int32,
        tidx: cutlass.Int32,
        group_idx: cutlass.Int32,
        M: cutlass.Constexpr,
        epb: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        gC: cute.Tensor,
        N_dim: cutlass.Int32,
        stream: CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        gA: cute.Tensor,
        gB: cute.Tensor,
        gC: cute.Tensor,
        N_dim: cutlass.Int32,
        M: cutlass.Constexpr,
        m_per_group: cutlass.Constexpr,
        main_vec_width: cutlass.Constexpr,
        tail_vec_width: cutlass.Constexpr,
        bs: cutlass.Constexpr,
        num_warps: cutlass.Constexpr,
        token_groups: cutlass.Constexpr,
        epb: cutlass.Constexpr,
        k_main_elems: cutlass.Constexpr,
        k_tail_elems: cutlass.Constexpr,
        k_done_all: cutlass.Constexpr,
        ks_full: cutlass.Constexpr,
        ks_part: cutlass.Constexpr,
        k_scalar_full: cutlass.Constexpr,
        k_part_offset: cutlass.Constexpr,
        main_tiles: cutlass.Constexpr,
        tail_tiles: cutlass.Constexpr,
    ) -> None: ...
    m: int
    m_per_group: int
    bs: int
    main_vec_width: int
    tail_vec_width: int
    token_groups: int
    epb: int
    use_pdl: bool
    num_warps: Any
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
