# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import typing
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.utils as utils  # type: ignore[import-not-found, import-untyped]
class PersistentDenseGemmEFCKernel:
    def __init__(
        self,
        acc_dtype: type[cutlass.Numeric],
        epi_dtype: type[cutlass.Numeric],
        use_2cta_instrs: bool,
        mma_tiler_mn: tuple[int, int],
        cluster_shape_mn: tuple[int, int],
        epilogue_function_configuration: typing.Callable,
    ) -> None: ...
    def _create_tiled_mma(self) -> Any: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        a: cute.Tensor,
        b: cute.Tensor,
        max_active_clusters: cutlass.Constexpr,
        stream: cuda.CUstream,
        local_reduce_tensor: cute.Tensor,
        local_reduce_feed_tensor: cute.Tensor,
        local_reduce_secondary_feed_tensor: cute.Tensor,
        local_reduce_group: cutlass.Constexpr,
        local_reduce_axis: cutlass.Constexpr,
        local_reduce_type: cutlass.Constexpr,
        local_reduce_source: cutlass.Constexpr,
        local_reduce_feeds_main: cutlass.Constexpr,
        local_reduce_secondary_feed_type: cutlass.Constexpr,
        local_reduce_op: cutlass.Constexpr,
        local_reduce_init: cutlass.Constexpr,
        local_reduce_combine: cutlass.Constexpr,
        local_reduce_source_op: cutlass.Constexpr,
        local_reduce_finalize: cutlass.Constexpr,
        *supplemental_parameters: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tiled_mma: cute.TiledMma,
        tma_atom_a: cute.CopyAtom,
        mA_mkl: cute.Tensor,
        tma_atom_b: cute.CopyAtom,
        mB_nkl: cute.Tensor,
        cluster_layout_vmnk: cute.Layout,
        a_smem_layout_staged: cute.ComposedLayout,
        b_smem_layout_staged: cute.ComposedLayout,
        epi_tile: cute.Tile,
        tile_sched_params: utils.PersistentTileSchedulerParams,
        local_reduce_tensor: cute.Tensor,
        local_reduce_feed_tensor: cute.Tensor,
        local_reduce_secondary_feed_tensor: cute.Tensor,
        supplemental_parameters: tuple[Any, ...],
    ) -> None: ...
    def epilogue_tmem_copy_and_partition(
        self,
        tidx: cutlass.Int32,
        tAcc: cute.Tensor,
        tCgC: cute.Tensor,
        epi_tile: cute.Tile,
    ) -> tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilogue_smem_copy_and_partition_load(
        self,
        tiled_copy_t2r: cute.TiledCopy,
        tTR_rC: cute.Tensor,
        tidx: cutlass.Int32,
        sC: cute.Tensor,
    ) -> tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilogue_gmem_copy_and_partition(
        self,
        tidx: cutlass.Int32,
        atom: cute.CopyAtom | cute.TiledCopy,
        gC_mnl: cute.Tensor,
        epi_tile: cute.Tile,
        sC: cute.Tensor,
        dtype: type[cutlass.Numeric],
    ) -> tuple[cute.CopyAtom, cute.Tensor, cute.Tensor]: ...
    def compute_stages(self) -> None: ...
    @staticmethod
    def _compute_grid(
        d: cute.Tensor,
        cta_tile_shape_mnk: tuple[int, int, int],
        cluster_shape_mn: tuple[int, int],
        max_active_clusters: cutlass.Constexpr,
    ) -> tuple[utils.PersistentTileSchedulerParams, tuple[int, int, int]]: ...
    def compute_num_tmem_alloc_cols(self) -> None: ...
    acc_dtype: type[cutlass.Numeric]
    epi_dtype: type[cutlass.Numeric]
    use_2cta_instrs: bool
    cluster_shape_mn: tuple[int, int]
    mma_tiler_mn: tuple[int, int]
    mma_tiler: tuple[int, int, int]
    arch: str
    c_dtype: type[Any]
    cta_group: Any
    occupancy: int
    epilogue_warp_id: tuple[int, int, int, int]
    mma_warp_id: int
    tma_warp_id: int
    epilogue_load_warp_id: int
    threads_per_cta: int
    epilogue_sync_bar_id: int
    tmem_alloc_sync_bar_id: int
    tmem_dealloc_sync_bar_id: int
    smem_capacity: Any
    efc: Any
    _tiled_mma: Any
    cta_tile_shape_mnk: tuple[Any, int, int]
    cluster_layout_vmnk: Any
    num_mcast_ctas_a: Any
    num_mcast_ctas_b: Any
    is_a_mcast: Any
    is_b_mcast: Any
    epi_tile: Any
    epi_tile_m: Any
    epi_tile_n: Any
    has_cross_warp_local_reduce: Any
    local_reduce_smem_rows: int | Any
    local_reduce_smem_cols: Any | int
    local_reduce_smem_bytes: int | Any
    a_smem_layout_staged: Any
    b_smem_layout_staged: Any
    local_reduce_group: cutlass.Constexpr
    local_reduce_axis: cutlass.Constexpr
    local_reduce_input_coefficient: float
    local_reduce_result_coefficient: float
    local_reduce_bias: float
    local_reduce_affine_scale: float
    local_reduce_affine_bias: float
    local_reduce_denominator_scale: float
    local_reduce_denominator_bias: float
    local_reduce_secondary_scale: float
    local_reduce_secondary_bias: float
    local_reduce_variance_scale: float
    local_reduce_variance_bias: float
    local_reduce_direct_bool: bool
    local_reduce_secondary_reuses_primary: bool
    local_reduce_type: Any
    local_reduce_source: cutlass.Constexpr
    local_reduce_feeds_main: cutlass.Constexpr
    local_reduce_op: cutlass.Constexpr
    local_reduce_init: cutlass.Constexpr
    local_reduce_combine: cutlass.Constexpr
    local_reduce_source_op: cutlass.Constexpr
    local_reduce_finalize: cutlass.Constexpr
    has_local_reduce_tensor: bool
    a_dtype: type[cutlass.Numeric]
    b_dtype: type[cutlass.Numeric]
    a_major_mode: Any
    b_major_mode: Any
    d_name_bigger: Any
    d_dtype: type[cutlass.Numeric]
    d_layout: Any
    c_layout: Any | None
    c_name_bigger: Any
    num_tma_load_bytes: Any
    tile_sched_params: Any
    buffer_align_bytes: int
    shared_storage: type[Any]
    smem: Any
    thr_mma: Any
    num_acc_stage: int
    num_c_stage: int
    num_d_stage: int
    num_ab_stage: Any
    num_tmem_alloc_cols: Any
