# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Optional, Tuple, Type
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.utils as utils  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute import FastDivmodDivisorV2  # type: ignore[attr-defined, import-not-found, import-untyped]
class dQdQvGemmKernelH64:
    ptxas_options: str = ...
    def __init__(
        self,
        acc_dtype: Type[cutlass.Numeric],
        nheads: int,
        head_dim_k: Optional[int],
        head_dim_v: int,
        top_k: int,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        mdS: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        mdQ: cute.Tensor,
        mdQv: cute.Tensor,
        mIdxTopK: cute.Tensor,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        tiled_mma_k: Optional[cute.TiledMma],
        tiled_mma_v: cute.TiledMma,
        tma_atom_dS: cute.CopyAtom,
        mdS: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        tma_atom_dQ: Optional[cute.CopyAtom],
        mdQ: Optional[cute.Tensor],
        tma_atom_dQv: cute.CopyAtom,
        mdQv: cute.Tensor,
        mIdxTopK: cute.Tensor,
        mCuSeqlensQ: cute.Tensor,
        mCuSeqlensK: cute.Tensor,
        seqlen_q_divmod: FastDivmodDivisorV2,
        cluster_layout_vmnk: cute.Layout,
        sdS_layout: cute.ComposedLayout,
        sK_layout: Optional[cute.ComposedLayout],
        sKt_layout: Optional[cute.ComposedLayout],
        sV_layout: cute.ComposedLayout,
        sVt_layout: cute.ComposedLayout,
        sVt_layout_outer: cute.Layout,
        sdQ_layout: Optional[cute.ComposedLayout],
        sdQv_layout: cute.ComposedLayout,
        epi_tile_dQ: Optional[cute.Tile],
        epi_tile_dQv: cute.Tile,
        tile_sched_params: utils.ClcDynamicPersistentTileSchedulerParams,
        seqlen_k_static: Int32,
    ) -> None: ...
    def epilogue_tmem_copy_and_partition(
        self,
        tidx: cutlass.Int32,
        tAcc: cute.Tensor,
        gC_mnl: cute.Tensor,
        epi_tile: cute.Tile,
        mma_tiler_mnk: Any,
        c_layout: Any,
        c_dtype: Any,
    ) -> Tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilogue_smem_copy_and_partition(
        self,
        c_layout: Any,
        c_dtype: Type[cutlass.Numeric],
        tiled_copy_t2r: cute.TiledCopy,
        tTR_rC: cute.Tensor,
        tidx: cutlass.Int32,
        sC: cute.Tensor,
    ) -> Tuple[cute.TiledCopy, cute.Tensor, cute.Tensor]: ...
    def epilogue_gmem_copy_and_partition(
        self,
        tma_atom: Any,
        gC: Any,
        epi_tile: Any,
        sC: Any,
    ) -> Tuple[cute.Tensor, cute.Tensor]: ...
    @cute.jit
    def find_batch_from_q(
        self,
        token: Int32,
        seqlen_q_divmod: FastDivmodDivisorV2,
        mCuSeqlensQ: Optional[cute.Tensor],
    ) -> Int32: ...
    @staticmethod
    def _compute_grid(
        c: Any,
        cta_tile_shape_mnk: Any,
        cluster_shape_mn: Any,
    ) -> tuple[Any, Any]: ...
    acc_dtype: Type[cutlass.Numeric]
    nheads: int
    tile_m: int
    head_dim_k: int
    head_dim_v: int
    top_k: int
    tile_k: int
    cluster_shape_mn: tuple[int, int]
    hdimv_ntile: int
    num_hdimv_ntiles: int
    mma_tiler_dQ: tuple[int, int, int]
    mma_tiler_dQv: tuple[int, int, int]
    num_mainloop_iters: int
    arch: str
    cta_group: Any
    threads_per_warp: Any
    epilogue_warp_ids: tuple[int, int, int, int]
    kv_load_warp_ids: tuple[int, int, int, int]
    mma_warp_id: int
    tma_warp_id: int
    sched_warp_id: int
    threads_per_cta: int
    num_kv_load_threads: int
    epilog_sync_bar_id: int
    tmem_alloc_sync_bar_id: int
    epilog_sync_barrier: Any
    num_stages_dS: int
    num_stages_KV: int
    num_stages_acc: int
    num_stages_epi: int
    num_stages_clc: int
    compute_dQ: Any
    ds_dtype: Type[cutlass.Numeric]
    kv_dtype: Type[cutlass.Numeric]
    dq_dtype: Type[cutlass.Numeric]
    ds_major_mode: Any
    kv_major_mode: Any
    dq_layout: Any
    cta_tile_shape_dQv: tuple[int, int, int]
    cluster_layout_vmnk: Any
    epi_tile_dQv: Any
    epi_tile_dQ: Any | None
    smem_capacity: Any
    num_tmem_alloc_cols: int
    sVt_ntile_offset: int
    num_tma_load_bytes: Any
    buffer_align_bytes: int
    shared_storage: type[Any]
    tile_sched_params: Any
    num_clc_response_bytes: int
