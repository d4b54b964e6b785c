# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Tuple, Type, Union
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.utils as utils  # type: ignore[import-not-found, import-untyped]
class Sm100BlockScaledPersistentDenseGemmKernel:
    def __init__(
        self,
        sf_vec_size: int,
        mma_tiler_mn: Tuple[int, int],
        cluster_shape_mn: Tuple[int, int],
        use_prefetch: bool = False,
    ) -> None: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        a_tensor: cute.Tensor,
        b_tensor: cute.Tensor,
        sfa_tensor: cute.Tensor,
        sfb_tensor: cute.Tensor,
        c_tensor: cute.Tensor,
        max_active_clusters: cutlass.Constexpr,
        stream: cuda.CUstream,
        epilogue_op: cutlass.Constexpr = ...,
        epilogue_input_dtype: cutlass.Constexpr = ...,
        alpha_tensor: cute.Tensor = None,
        epilogue_tensor0: cute.Tensor = None,
        epilogue_tensor1: cute.Tensor = None,
        epilogue_tensor2: cute.Tensor = None,
        epilogue_tensor3: cute.Tensor = None,
        epilogue_tensor_kind0: cutlass.Constexpr = 0,
        epilogue_tensor_kind1: cutlass.Constexpr = 0,
        epilogue_tensor_kind2: cutlass.Constexpr = 0,
        epilogue_tensor_kind3: cutlass.Constexpr = 0,
        epilogue_output0: cute.Tensor = None,
        epilogue_output1: cute.Tensor = None,
        epilogue_output2: cute.Tensor = None,
        epilogue_output_count: cutlass.Constexpr = 1,
        primary_epilogue_output: cutlass.Constexpr = 0,
        local_reduce_tensor: cute.Tensor = None,
        local_reduce_group: cutlass.Constexpr = 0,
        local_reduce_axis: cutlass.Constexpr = 1,
        local_reduce_type: cutlass.Constexpr = 'sum',
        local_reduce_source: cutlass.Constexpr = 'identity',
        local_reduce_feeds_main: cutlass.Constexpr = False,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tiled_mma: cute.TiledMma,
        tiled_mma_sfb: cute.TiledMma,
        tma_atom_a: cute.CopyAtom,
        mA_mkl: cute.Tensor,
        tma_atom_b: cute.CopyAtom,
        mB_nkl: cute.Tensor,
        tma_atom_sfa: cute.CopyAtom,
        mSFA_mkl: cute.Tensor,
        tma_atom_sfb: cute.CopyAtom,
        mSFB_nkl: cute.Tensor,
        tma_atom_c: cute.CopyAtom,
        mC_mnl: cute.Tensor,
        cluster_layout_vmnk: cute.Layout,
        cluster_layout_sfb_vmnk: cute.Layout,
        a_smem_layout_staged: cute.ComposedLayout,
        b_smem_layout_staged: cute.ComposedLayout,
        sfa_smem_layout_staged: cute.Layout,
        sfb_smem_layout_staged: cute.Layout,
        c_smem_layout_staged: Union[cute.Layout, cute.ComposedLayout],
        epi_tile: cute.Tile,
        tile_sched_params: utils.PersistentTileSchedulerParams,
        epilogue_op: cutlass.Constexpr,
        epilogue_input_dtype: cutlass.Constexpr,
        alpha_tensor: cute.Tensor,
        epilogue_tensor0: cute.Tensor,
        epilogue_tensor1: cute.Tensor,
        epilogue_tensor2: cute.Tensor,
        epilogue_tensor3: cute.Tensor,
        epilogue_tensor_kind0: cutlass.Constexpr,
        epilogue_tensor_kind1: cutlass.Constexpr,
        epilogue_tensor_kind2: cutlass.Constexpr,
        epilogue_tensor_kind3: cutlass.Constexpr,
        epilogue_output0: cute.Tensor,
        epilogue_output1: cute.Tensor,
        epilogue_output2: cute.Tensor,
        local_reduce_tensor: cute.Tensor,
    ) -> None: ...
    def mainloop_s2t_copy_and_partition(
        self,
        sSF: cute.Tensor,
        tSF: cute.Tensor,
    ) -> Tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilog_tmem_copy_and_partition(
        self,
        tidx: cutlass.Int32,
        tAcc: cute.Tensor,
        gC_mnl: cute.Tensor,
        epi_tile: cute.Tile,
        use_2cta_instrs: Union[cutlass.Boolean, bool],
    ) -> Tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilog_smem_copy_and_partition(
        self,
        tiled_copy_t2r: cute.TiledCopy,
        tTR_rC: cute.Tensor,
        tidx: cutlass.Int32,
        sC: cute.Tensor,
    ) -> Tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilog_gmem_copy_and_partition(
        self,
        tidx: cutlass.Int32,
        atom: Union[cute.CopyAtom, cute.TiledCopy],
        gC_mnl: cute.Tensor,
        epi_tile: cute.Tile,
        sC: cute.Tensor,
    ) -> Tuple[cute.CopyAtom, cute.Tensor, cute.Tensor]: ...
    @staticmethod
    def _compute_stages(
        tiled_mma: cute.TiledMma,
        mma_tiler_mnk: Tuple[int, int, int],
        a_dtype: Type[cutlass.Numeric],
        b_dtype: Type[cutlass.Numeric],
        epi_tile: cute.Tile,
        c_dtype: Type[cutlass.Numeric],
        c_layout: utils.LayoutEnum,
        sf_dtype: Type[cutlass.Numeric],
        sf_vec_size: int,
        smem_capacity: int,
        occupancy: int,
    ) -> Tuple[int, int, int]: ...
    @staticmethod
    def _compute_grid(
        c: cute.Tensor,
        cta_tile_shape_mnk: Tuple[int, int, int],
        cluster_shape_mn: Tuple[int, int],
        max_active_clusters: cutlass.Constexpr,
    ) -> Tuple[utils.PersistentTileSchedulerParams, Tuple[int, int, int]]: ...
    @staticmethod
    def is_valid_dtypes_and_scale_factor_vec_size(
        ab_dtype: Type[cutlass.Numeric],
        sf_dtype: Type[cutlass.Numeric],
        sf_vec_size: int,
        c_dtype: Type[cutlass.Numeric],
    ) -> bool: ...
    @staticmethod
    def is_valid_layouts(
        ab_dtype: Type[cutlass.Numeric],
        c_dtype: Type[cutlass.Numeric],
        a_major: str,
        b_major: str,
        c_major: str,
    ) -> bool: ...
    @staticmethod
    def is_valid_mma_tiler_and_cluster_shape(
        mma_tiler_mn: Tuple[int, int],
        cluster_shape_mn: Tuple[int, int],
    ) -> bool: ...
    @staticmethod
    def is_valid_tensor_alignment(
        m: int,
        n: int,
        k: int,
        l: int,
        ab_dtype: Type[cutlass.Numeric],
        c_dtype: Type[cutlass.Numeric],
        a_major: str,
        b_major: str,
        c_major: str,
    ) -> bool: ...
    @staticmethod
    def can_implement(
        ab_dtype: Type[cutlass.Numeric],
        sf_dtype: Type[cutlass.Numeric],
        sf_vec_size: int,
        c_dtype: Type[cutlass.Numeric],
        mma_tiler_mn: Tuple[int, int],
        cluster_shape_mn: Tuple[int, int],
        m: int,
        n: int,
        k: int,
        l: int,
        a_major: str,
        b_major: str,
        c_major: str,
    ) -> bool: ...
    acc_dtype: Any
    sf_vec_size: int
    use_2cta_instrs: bool
    cluster_shape_mn: tuple[int, int]
    mma_tiler: tuple[int, int, int]
    cta_group: Any
    use_prefetch: bool
    occupancy: int
    epilog_warp_id: tuple[int, int, int, int]
    mma_warp_id: int
    tma_warp_id: int
    threads_per_cta: int
    epilog_sync_barrier: Any
    tmem_alloc_barrier: Any
    smem_capacity: Any
    num_tmem_alloc_cols: int
    mma_inst_shape_mn: tuple[int, int]
    mma_inst_shape_mn_sfb: tuple[int, Any]
    mma_tiler_sfb: tuple[int, Any, Any]
    cta_tile_shape_mnk: tuple[Any, int, int]
    cta_tile_shape_mnk_sfb: tuple[Any, Any, Any]
    cluster_layout_vmnk: Any
    cluster_layout_sfb_vmnk: Any
    num_mcast_ctas_a: Any
    num_mcast_ctas_b: Any
    num_mcast_ctas_sfb: Any
    is_a_mcast: Any
    is_b_mcast: Any
    is_sfb_mcast: Any
    epi_tile: Any
    epi_tile_n: Any
    num_acc_stage: int
    num_ab_stage: int
    num_c_stage: int
    prefetch_dist: int
    a_smem_layout_staged: Any
    b_smem_layout_staged: Any
    sfa_smem_layout_staged: Any
    sfb_smem_layout_staged: Any
    c_smem_layout_staged: Any
    overlapping_accum: bool
    num_sfa_tmem_cols: Any
    num_sfb_tmem_cols: Any
    num_sf_tmem_cols: Any
    num_accumulator_tmem_cols: int | Any
    iter_acc_early_release_in_epilogue: Any
    local_reduce_group: cutlass.Constexpr
    local_reduce_axis: cutlass.Constexpr
    local_reduce_type: cutlass.Constexpr
    local_reduce_source: cutlass.Constexpr
    local_reduce_feeds_main: cutlass.Constexpr
    has_cross_warp_local_reduce: Any
    epilogue_output_count: cutlass.Constexpr
    primary_epilogue_output: cutlass.Constexpr
    a_dtype: Type[cutlass.Numeric]
    b_dtype: Type[cutlass.Numeric]
    sf_dtype: Type[cutlass.Numeric]
    c_dtype: Type[cutlass.Numeric]
    a_major_mode: Any
    b_major_mode: Any
    c_layout: Any
    num_tma_load_bytes: Any
    tile_sched_params: Any
    buffer_align_bytes: int
    shared_storage: type[Any]
@cute.jit
def cvt_sf_MKL_to_M32x4xrm_K4xrk_L(
    sf_ref_tensor: cute.Tensor,
    sf_mma_tensor: cute.Tensor,
) -> None: ...
