# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint16, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
TILE: int
TMEM_COLUMNS: int
EVICT_FIRST: int
def tile_scale_bytes(k: int) -> int: ...
def _rubin_target() -> bool: ...
class RoutedExpertGemm:
    route_before_wait: bool = ...
    gather_b: bool = ...
    signal_ready: bool = ...
    ready_target: int = ...
    a_dtype: type[cutlass.Numeric]
    b_dtype: type[cutlass.Numeric]
    sf_dtype: type[cutlass.Numeric]
    def __init__(self, m: int, m_tiles: int, k: int, cta_k: int, num_ab_stage: int) -> None: ...
    def _setup_attributes(self) -> None: ...
    def _tiled_mma(self, mn: tuple[Any, ...]) -> cute.TiledMma: ...
    @cute.jit
    def _launch(
        self,
        a: cute.Tensor,
        sfa: cute.Tensor,
        b: cute.Tensor,
        sfb: Optional[cute.Tensor],
        route: cute.Tensor,
        epi: tuple[Any, ...],
        b_side: tuple[Any, ...],
        cta_words: Int32,
        ready: Int32,
        ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tiled_mma: cute.TiledMma,
        tiled_mma_sfb: cute.TiledMma,
        tma_atom_a: cute.CopyAtom,
        mA_mkl: cute.Tensor,
        tma_atom_sfa: cute.CopyAtom,
        mSFA_mkl: cute.Tensor,
        tma_atom_b: cute.CopyAtom,
        mB_nkl: cute.Tensor,
        tma_atom_sfb: Optional[cute.CopyAtom],
        mSFB_nkl: Optional[cute.Tensor],
        mRoute: cute.Tensor,
        epi: tuple[Any, ...],
        b_side: tuple[Any, ...],
        cta_words: Int32,
        ready: Int32,
        cluster_layout_vmnk: cute.Layout,
        a_smem_layout_staged: cute.ComposedLayout,
        b_smem_layout_staged: cute.ComposedLayout,
        sfa_smem_layout_staged: cute.Layout,
        sfb_smem_layout_staged: cute.Layout,
    ) -> None: ...
    def _acc_layout(self, tiled_mma: cute.TiledMma) -> cute.Layout: ...
    @cute.jit
    def mma_warp(
        self,
        ab_full_bar: Any,
        ab_empty_bar: Any,
        acc_pipeline: Any,
        tmem_bar: Any,
        tmem_base_smem_ptr: Any,
        tiled_mma: cute.TiledMma,
        sA: cute.Tensor,
        sB: cute.Tensor,
        sSFA: cute.Tensor,
        sSFB: cute.Tensor,
        sfa_smem_layout_staged: cute.Layout,
        sfb_smem_layout_staged: cute.Layout,
        count: Int32,
    ) -> None: ...
    def _s2t_copy(self, sSF: cute.Tensor, tSF: cute.Tensor) -> tuple[Any, Any, Any]: ...
    @cute.jit
    def b_tile_index(self, n_tile: Int32) -> Int32: ...
    def store(
        self,
        tDrAcc: cute.Tensor,
        tDcC: cute.Tensor,
        epi: tuple[Any, ...],
        mRoute: cute.Tensor,
        cta_words: Int32,
        n_tile: Int32,
        m_tile: Int32,
        item: Int32,
        exchange: cute.Tensor,
    ) -> Any: ...
    @cute.jit
    def load_b_warp(
        self,
        tma_atom_b: cute.CopyAtom,
        mB_nkl: cute.Tensor,
        tma_atom_sfb: cute.CopyAtom,
        mSFB_nkl: cute.Tensor,
        tiled_mma_sfb: cute.TiledMma,
        thr_mma: cute.ThrMma,
        cluster_layout_vmnk: cute.Layout,
        block_in_cluster_coord_vmnk: tuple[Any, ...],
        sB: cute.Tensor,
        sSFB: cute.Tensor,
        ab_full_bar: cute.Pointer,
        ab_empty_bar: cute.Pointer,
        mRoute: cute.Tensor,
        ready: Int32,
        count: Int32,
    ) -> None: ...
    @cute.jit
    def gather_b_warp(
        self,
        sB: cute.Tensor,
        sSFB: cute.Tensor,
        ab_full_bar: cute.Pointer,
        ab_empty_bar: cute.Pointer,
        mRoute: cute.Tensor,
        b_side: tuple[Any, ...],
        cta_words: Int32,
        count: Int32,
    ) -> Any: ...
    m: int
    m_tiles: int
    k: int
    acc_dtype: Any
    cta_m: int
    cta_n: int
    cta_k: int
    k_tiles: int
    num_ab_stage: int
    num_acc_stage: int
    sf_vec_size: int
    cta_group: Any
    cluster_shape_mn: tuple[int, int]
    threads_per_cta: int
    epilogue_warp: int
    mma_inst_tile_k: Any
    num_acc_tmem_cols: int
    num_sfa_tmem_cols: int
    num_sfb_tmem_cols: int
    cluster_layout_vmnk: Any
    a_smem_layout_staged: Any
    b_smem_layout_staged: Any
    sfa_smem_layout_staged: Any
    mma_tiler_sfb: tuple[int, int, int]
    tiled_mma_sfb: Any
    sfb_smem_layout_staged: Any
    mxf8f6f4: Any | bool
    smem_alloc_a_dtype: Any | type[Any]
    smem_alloc_b_dtype: Any | type[Any]
    a_major_mode: Any
    b_major_mode: Any
    tma_bytes_a: Any
    tma_bytes_b: Any
@cute.jit
def unshuffled_row(row: Int32) -> Int32: ...
class RoutedExpertGemm2(RoutedExpertGemm):
    def __init__(
        self,
        hidden: int,
        intermediate: int,
        gemm1_m_tiles: int,
        cta_k: int = 128,
        num_ab_stage: int = 10,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        a_ptr: cute.Pointer,
        sfa_ptr: cute.Pointer,
        b_ptr: cute.Pointer,
        sfb_ptr: cute.Pointer,
        c_ptr: cute.Pointer,
        route_ptr: cute.Pointer,
        rows: Int32,
        experts: Int32,
        cta_words: Int32,
        ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.jit
    def store(
        self,
        tDrAcc: cute.Tensor,
        tDcC: cute.Tensor,
        epi: tuple[Any, ...],
        mRoute: cute.Tensor,
        cta_words: Int32,
        n_tile: Int32,
        m_tile: Int32,
        item: Int32,
        exchange: cute.Tensor,
    ) -> None: ...
_SWIGLU_X2: str
_SCALES_X2: str
def _asm(
    result: Any,
    operands: list[Any],
    text: str,
    constraints: str,
    loc: Any,
    ip: Any,
) -> Any: ...
@dsl_user_op
def cp_async_16(dst: Int32, src: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def cp_async_4(dst: Int32, src: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def red_add_release(addr: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def load_acquire(addr: Int64, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def nanosleep(ns: int, *, loc: Any = None, ip: Any = None) -> None: ...
@cute.jit
def wait_ready(addr: Int64, target: cutlass.Constexpr[int]) -> None: ...
@cute.jit
def publish_stage(full_bar: cute.Pointer) -> None: ...
@dsl_user_op
def clamped_swiglu_x2(
    up0: Any,
    up1: Any,
    gate0: Any,
    gate1: Any,
    limit: Any,
    neg_limit: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def abs_max_x2(lo: Any, hi: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def scale_bits_x2(
    mine0: Any,
    partner0: Any,
    mine1: Any,
    partner1: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def quantize_e4m3x2(
    lo: Any,
    hi: Any,
    inverse_bits: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint16: ...
@cute.jit
def ue8m0_code(bits: Uint32) -> tuple[Any, Any]: ...
class RoutedExpertGemm1(RoutedExpertGemm):
    route_before_wait: bool = ...
    gather_b: bool = ...
    signal_ready: bool = ...
    def __init__(
        self,
        hidden: int,
        slice_: int,
        padded: int,
        cta_k: int = 256,
        num_ab_stage: int = 6,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        a_ptr: cute.Pointer,
        sfa_ptr: cute.Pointer,
        b_ptr: cute.Pointer,
        b_scale_ptr: cute.Pointer,
        h_ptr: cute.Pointer,
        hs_ptr: cute.Pointer,
        route_ptr: cute.Pointer,
        clamp_ptr: cute.Pointer,
        rows: Int32,
        experts: Int32,
        cta_words: Int32,
        h_rows: Int32,
        ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.jit
    def b_tile_index(self, n_tile: Int32) -> Int32: ...
    @cute.jit
    def gather_b_warp(
        self,
        sB: cute.Tensor,
        sSFB: cute.Tensor,
        ab_full_bar: cute.Pointer,
        ab_empty_bar: cute.Pointer,
        mRoute: cute.Tensor,
        b_side: tuple[Any, ...],
        cta_words: Int32,
        count: Int32,
    ) -> None: ...
    @cute.jit
    def store(
        self,
        tDrAcc: cute.Tensor,
        tDcC: cute.Tensor,
        epi: tuple[Any, ...],
        mRoute: cute.Tensor,
        cta_words: Int32,
        n_tile: Int32,
        m_tile: Int32,
        item: Int32,
        exchange: cute.Tensor,
    ) -> None: ...
    slice: int
    padded: int
