# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Callable, Optional, Tuple, Union
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.utils as utils  # type: ignore[import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
@dsl_user_op
def elem_pointer(
    x: cute.Tensor,
    coord: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> cute.Pointer: ...
class dKGemmKernel:
    ptxas_options: str = ...
    def __init__(self, topk: int, heads: int, dim: int, varlen: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        dS: cute.Tensor,
        I: cute.Tensor,
        Q: cute.Tensor,
        dKaccum: cute.Tensor,
        cuSeqlensQ: Optional[cute.Tensor],
        cuSeqlensK: Optional[cute.Tensor],
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tiled_mma_dK: cute.TiledMma,
        tma_atom_dS: cute.CopyAtom,
        mdS_mkl: cute.Tensor,
        tma_atom_Q: Optional[cute.CopyAtom],
        mQ_nkl: Optional[cute.Tensor],
        tiled_copy_dK: cute.TiledCopy,
        mdKaccum_nl: Optional[cute.Tensor],
        tiled_copy_I: cute.TiledCopy,
        mI_ml: cute.Tensor,
        batch_divmod: cute.FastDivmodDivisorV2,
        cuSeqlensQ: Optional[cute.Tensor],
        cuSeqlensK: Optional[cute.Tensor],
        cluster_layout_vmnk: cute.Layout,
        dS_smem_layout_staged: cute.ComposedLayout,
        Q_smem_layout_staged: Union[cute.Layout, cute.ComposedLayout],
        dK_smem_layout_staged: Union[cute.ComposedLayout, cute.Layout],
        I_smem_layout_staged: Union[cute.Layout, cute.ComposedLayout],
        epi_tile_dK: cute.Tile,
        tile_sched_params: utils.ClcDynamicPersistentTileSchedulerParams,
        SharedStorage: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    @cute.jit
    def epilogue_scatter_reduce(
        self,
        epi_tidx: Int32,
        cta_idx: Int32,
        tiled_copy_c: cute.CopyAtom,
        tCtAcc_base: cute.Tensor,
        sC: cute.Tensor,
        sI_tile: cute.Tensor,
        gC_base: cute.Tensor,
        tCgC_fake: cute.Tensor,
        batch: Int32,
        seqlen_k_offset: Int32,
        epi_tile: cute.Tile,
        num_subtiles_executed: Int32,
        mma_tile_coord_mnl: Tuple[Int32, Int32, cutlass.Int64],
        acc_consumer_state: pipeline.PipelineState,
        acc_pipeline: pipeline.PipelineAsync,
    ) -> pipeline.PipelineState: ...
    def check_can_implement(self) -> None: ...
    varlen: bool
    topk: int
    heads: int
    dim: int
    ab_dtype: Any
    a_major_mode: Any
    b_major_mode: Any
    idx_dtype: Any
    c_dtype: Any
    c_layout: Any
    acc_dtype: Any
    cluster_shape_mn: tuple[int, int]
    use_2cta_instrs: bool
    cta_group: Any
    atom_thr_size: int
    cta_tile_shape_mnk: tuple[int, int, int]
    mma_tiler_dK: tuple[int, int, int]
    arch: str
    occupancy: int
    epilogue_warp_id: list[int]
    mma_warp_id: int
    tma_warp_id: int
    sched_warp_id: int
    threads_per_cta: int
    epilog_sync_bar_id: int
    tmem_alloc_sync_bar_id: int
    I_load_bar_id: int
    tiled_mma_dK: Any
    cta_tile_shape_mnk_dK: tuple[int, int, int]
    cluster_layout_vmnk: Any
    num_mcast_ctas_a: Any
    num_mcast_ctas_b: Any
    is_a_mcast: Any
    is_b_mcast: Any
    epi_tile_dK: tuple[Any, Any]
    epi_tile_dK_width: Any
    dK_smem_layout: Any
    num_acc_stage: int
    num_tmem_alloc_cols: int
    num_Q_stage: int
    num_c_stage: int
    num_I_stage: int
    I_smem_layout_staged: Any
    num_dS_stage: Any
    dS_smem_layout_staged: Any
    Q_smem_layout_staged: Any
    dK_smem_layout_staged: Any
    dS_smem_layout: Any
    Q_smem_layout: Any
    Q_load_bytes: Any
    dS_load_bytes: Any
    num_clc_stage: int
    num_clc_response_bytes: int
    tile_sched_params: Any
