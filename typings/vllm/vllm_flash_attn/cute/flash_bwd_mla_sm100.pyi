# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.pipeline import PipelineState  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any, Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Boolean  # type: ignore[attr-defined, import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.block_info import BlockInfo
from vllm.vllm_flash_attn.cute.tile_scheduler import (
    SchedulingMode,
    TileSchedulerProtocol,
    SingleTileVarlenScheduler,
    ParamsBase,
)
from vllm.vllm_flash_attn.cute.topk_gather_kv import CpasyncGatherKVManager
class FlashAttentionSparseMLABackwardSm100:
    ptxas_options: str = ...
    def __init__(
        self,
        is_causal: bool = False,
        topk_length: int = 2048,
        qhead_per_kvhead: int = 1,
        nheads_kv: int = 1,
        hdim: int = 64,
        hdimv: int = 512,
        has_seqused_q: bool = False,
        disable_bitmask: bool = False,
        use_clc_scheduler: bool = True,
        recompute_P: bool = False,
    ) -> None: ...
    def _get_shared_storage_cls(self) -> Any: ...
    @cute.jit
    def __call__(
        self,
        mdO: cute.Tensor,
        mV: cute.Tensor,
        mQv: cute.Tensor,
        mP: cute.Tensor,
        mdV: cute.Tensor,
        mdS: cute.Tensor,
        mIndexTopk: cute.Tensor,
        softmax_scale: Float32,
        mScaleP: Optional[cute.Tensor] = None,
        mdPsum: Optional[cute.Tensor] = None,
        mQ: Optional[cute.Tensor] = None,
        mK: Optional[cute.Tensor] = None,
        mLseLog2: Optional[cute.Tensor] = None,
        mdK: Optional[cute.Tensor] = None,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        mSeqUsedQ: Optional[cute.Tensor] = None,
        mSeqUsedK: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mV: cute.Tensor,
        mdV: cute.Tensor,
        mdO: cute.Tensor,
        mdOt: cute.Tensor,
        mQvt: cute.Tensor,
        mP: Optional[cute.Tensor],
        mdS: cute.Tensor,
        mScaleP: Optional[cute.Tensor],
        mdPsum: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mIndexTopk: Optional[cute.Tensor],
        tma_atom_dO: cute.CopyAtom,
        tma_atom_dOt: cute.CopyAtom,
        tma_atom_Qvt: cute.CopyAtom,
        tma_atom_P: Optional[cute.CopyAtom],
        tma_atom_dS: cute.CopyAtom,
        sV_layout_staged: cute.ComposedLayout,
        sdO_layout_staged: cute.ComposedLayout,
        sdOt_layout_staged: cute.ComposedLayout,
        sQvt_layout_staged: cute.ComposedLayout,
        sP_layout_staged: cute.ComposedLayout,
        sdS_layout_staged: cute.ComposedLayout,
        sdV_layout_staged: cute.ComposedLayout,
        sPt_layout_staged: cute.ComposedLayout,
        sdSt_layout_staged: cute.ComposedLayout,
        sScaleP_layout_staged: cute.Layout,
        sdPsum_layout_staged: cute.Layout,
        tiled_mma_VdO: cute.TiledMma,
        tiled_mma_PtdOt: cute.TiledMma,
        tiled_mma_dStQvt: cute.TiledMma,
        softmax_scale: Float32,
        softmax_scale_log2: Float32,
        topk_length_dynamic: Optional[Int32],
        tile_sched_params: ParamsBase,
        SharedStorage: cutlass.Constexpr[Callable[..., Any]],
        mQvB: Optional[cute.Tensor] = None,
        mQr: Optional[cute.Tensor] = None,
        mKr: Optional[cute.Tensor] = None,
        mLseLog2: Optional[cute.Tensor] = None,
        tma_atom_QvB: Optional[cute.CopyAtom] = None,
        tma_atom_Qr: Optional[cute.CopyAtom] = None,
        sQvB_layout_staged: Optional[cute.ComposedLayout] = None,
        sKr_layout_staged: Optional[cute.ComposedLayout] = None,
        sQr_layout_staged: Optional[cute.ComposedLayout] = None,
        sLse_layout_staged: Optional[cute.Layout] = None,
        sBitmask_layout: Optional[cute.Layout] = None,
        mdK: Optional[cute.Tensor] = None,
        mQr2: Optional[cute.Tensor] = None,
        tma_atom_Qr2: Optional[cute.CopyAtom] = None,
        sQr2_layout_staged: Optional[cute.ComposedLayout] = None,
        tiled_mma_dKr: Optional[cute.TiledMma] = None,
    ) -> None: ...
    @cute.jit
    def clc_scheduler_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def empty_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def relay(
        self,
        pipeline_V: pipeline.PipelineAsyncUmma,
        pipeline_V_cpasync: pipeline.PipelineAsync,
        topk_length_dynamic: Optional[Int32],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        pipeline_Kr: Optional[pipeline.PipelineAsyncUmma] = None,
        pipeline_Kr_cpasync: Optional[pipeline.PipelineAsync] = None,
    ) -> None: ...
    @cute.jit
    def relay_inner(
        self,
        pipeline_cpasync: pipeline.PipelineAsync,
        pipeline_mma: pipeline.PipelineAsyncUmma,
        consumer_state: pipeline.PipelineState,
        producer_state: pipeline.PipelineState,
    ) -> tuple[PipelineState, PipelineState]: ...
    @cute.jit
    def load_cpasync(
        self,
        mIndexTopk: cute.Tensor,
        mV: cute.Tensor,
        sV: cute.Tensor,
        pipeline_V: pipeline.PipelineAsyncUmma,
        pipeline_V_cpasync: pipeline.PipelineAsync,
        topk_length_dynamic: Optional[Int32],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        mCuSeqlensQ: Optional[cute.Tensor],
        tile_scheduler: TileSchedulerProtocol,
        mKr: Optional[cute.Tensor] = None,
        sKr: Optional[cute.Tensor] = None,
        pipeline_Kr: Optional[pipeline.PipelineAsyncUmma] = None,
        pipeline_Kr_cpasync: Optional[pipeline.PipelineAsync] = None,
        sBitmask: Optional[cute.Tensor] = None,
        pipeline_bitmask: Optional[pipeline.PipelineAsync] = None,
    ) -> None: ...
    @cute.jit
    def cpasync_gather_load_KV(
        self,
        cpasync_gather_kv_manager: CpasyncGatherKVManager,
        pipeline_mma: pipeline.PipelineAsyncUmma,
        pipeline_cpasync: pipeline.PipelineAsync,
        sX: cute.Tensor,
        transpose: bool,
        K_or_V: str,
        mX: cute.Tensor,
        producer_state: pipeline.PipelineState,
        d_offset: int = 0,
    ) -> PipelineState: ...
    @cute.jit
    def load(
        self,
        mdO: cute.Tensor,
        mP: cute.Tensor,
        mdOt: cute.Tensor,
        mQvt: cute.Tensor,
        mScaleP: Optional[cute.Tensor],
        mdPsum: Optional[cute.Tensor],
        sdO: cute.Tensor,
        sP: cute.Tensor,
        sdOt: cute.Tensor,
        sQvt: cute.Tensor,
        sScaleP: cute.Tensor,
        sdPsum: cute.Tensor,
        tma_atom_dO: cute.CopyAtom,
        tma_atom_P: cute.CopyAtom,
        tma_atom_dOt: cute.CopyAtom,
        tma_atom_Qvt: cute.CopyAtom,
        pipeline_dO: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_dOt_Qvt: pipeline.PipelineAsync,
        pipeline_Pt: pipeline.PipelineAsync,
        pipeline_dV_epi: Optional[pipeline.PipelineAsync],
        pipeline_scaleP: pipeline.PipelineAsync,
        pipeline_dPsum: pipeline.PipelineAsync,
        thr_mma_VdO: cute.ThrMma,
        thr_mma_PtdOt: cute.ThrMma,
        thr_mma_dStQvt: cute.ThrMma,
        topk_length_dynamic: Optional[Int32],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        mCuSeqlensQ: Optional[cute.Tensor],
        tile_scheduler: TileSchedulerProtocol,
        mQvB: Optional[cute.Tensor] = None,
        mQr: Optional[cute.Tensor] = None,
        mLseLog2: Optional[cute.Tensor] = None,
        sQvB: Optional[cute.Tensor] = None,
        sQr: Optional[cute.Tensor] = None,
        sLse: Optional[cute.Tensor] = None,
        tma_atom_QvB: Optional[cute.CopyAtom] = None,
        tma_atom_Qr: Optional[cute.CopyAtom] = None,
        pipeline_Qr: Optional[pipeline.PipelineAsync] = None,
        pipeline_lse: Optional[pipeline.PipelineAsync] = None,
        mQr2: Optional[cute.Tensor] = None,
        sQr2: Optional[cute.Tensor] = None,
        tma_atom_Qr2: Optional[cute.CopyAtom] = None,
        thr_mma_dKr: Optional[cute.ThrMma] = None,
    ) -> None: ...
    @cute.jit
    def load_inner(
        self,
        copy_atom: cute.CopyAtom,
        tXgX: cute.Tensor,
        tXsX: cute.Tensor,
        load_pipeline: pipeline.PipelineAsync,
        producer_state: pipeline.PipelineState,
        block: Optional[Int32] = None,
        bulk_copy: bool = False,
    ) -> PipelineState: ...
    @cute.jit
    def load_inner2(
        self,
        copy_atom_a: cute.CopyAtom,
        tXgA: cute.Tensor,
        tXsA: cute.Tensor,
        copy_atom_b: cute.CopyAtom,
        tXgB: cute.Tensor,
        tXsB: cute.Tensor,
        load_pipeline: pipeline.PipelineAsync,
        producer_state: pipeline.PipelineState,
        block: Int32 = 0,
    ) -> PipelineState: ...
    @cute.jit
    def mma(
        self,
        sV: cute.Tensor,
        sdO: cute.Tensor,
        sPt: cute.Tensor,
        sdOt: cute.Tensor,
        sdSt: cute.Tensor,
        sQvt: cute.Tensor,
        tdPtdP: cute.Tensor,
        tdVtdV: cute.Tensor,
        tiled_mma_VdO: cute.TiledMma,
        tiled_mma_PtdOt: cute.TiledMma,
        tiled_mma_dStQvt: cute.TiledMma,
        pipeline_V: pipeline.PipelineAsync,
        pipeline_dO: pipeline.PipelineAsync,
        pipeline_dPt: pipeline.PipelineAsync,
        pipeline_Pt: pipeline.PipelineAsync,
        pipeline_dOt_Qvt: pipeline.PipelineAsync,
        pipeline_dSt: pipeline.PipelineAsync,
        pipeline_dV: pipeline.PipelineAsync,
        is_leader_cta: Boolean,
        topk_length_dynamic: Optional[Int32],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        mCuSeqlensQ: Optional[cute.Tensor],
        tile_scheduler: TileSchedulerProtocol,
        tdStS: Optional[cute.Tensor] = None,
        sQvB: Optional[cute.Tensor] = None,
        sKr: Optional[cute.Tensor] = None,
        sQr: Optional[cute.Tensor] = None,
        pipeline_St: Optional[pipeline.PipelineAsync] = None,
        pipeline_Kr: Optional[pipeline.PipelineAsync] = None,
        pipeline_Qr: Optional[pipeline.PipelineAsync] = None,
        tiled_mma_dKr: Optional[cute.TiledMma] = None,
        sQr2: Optional[cute.Tensor] = None,
        tdKrtdKr: Optional[cute.Tensor] = None,
        pipeline_dKr: Optional[pipeline.PipelineAsync] = None,
    ) -> None: ...
    def dv_acc_kwargs(self, tdVtdV: cute.Tensor, stage_idx: Int32) -> dict[Any, Any]: ...
    @cute.jit
    def mma_inner(
        self,
        gemm: Any,
        load_pipeline: Any,
        tCrA: Any,
        sA: Any,
        tCrB: Any,
        sB: Any,
        consumer_state: pipeline.PipelineState,
        acc: Optional[cute.Tensor] = None,
        acc_tmem_addr: Optional[Int32] = None,
        a_stage: Int32 = 0,
        zero_init: Optional[bool] = None,
        swap_AB_stage: bool = False,
        use_ptx: bool = True,
    ) -> PipelineState: ...
    @cute.jit
    def mma_recompute_S(
        self,
        tiled_mma_VdO: cute.TiledMma,
        tdStS: cute.Tensor,
        tdPrV: cute.Tensor,
        tSrQvB: cute.Tensor,
        gemm_S_rope: Any,
        sKr: Optional[cute.Tensor],
        tSrKr: Optional[cute.Tensor],
        sQr: Optional[cute.Tensor],
        tSrQr: Optional[cute.Tensor],
        pipeline_St: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        pipeline_Kr: Optional[pipeline.PipelineAsync],
        producer_state_St: pipeline.PipelineState,
        consumer_wait_state_V: pipeline.PipelineState,
        consumer_state_Kr: Optional[pipeline.PipelineState],
    ) -> tuple[PipelineState, PipelineState, Any]: ...
    @cute.jit
    def mma_recompute_dP(
        self,
        tiled_mma_VdO: cute.TiledMma,
        tdPtdP: cute.Tensor,
        tdPrV: cute.Tensor,
        tdPrdO: cute.Tensor,
        pipeline_dPt: pipeline.PipelineAsync,
        pipeline_dOt_Qvt: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        producer_state_dPt: pipeline.PipelineState,
        consumer_state_dOt_Qvt: pipeline.PipelineState,
        consumer_state_V: pipeline.PipelineState,
    ) -> tuple[PipelineState, PipelineState, PipelineState]: ...
    @cute.jit
    def mma_dV_leg1(
        self,
        mma_PtdOt: Any,
        pipeline_Pt: pipeline.PipelineAsync,
        pipeline_dV: pipeline.PipelineAsync,
        tdVtdV: cute.Tensor,
        consumer_state_Pt: pipeline.PipelineState,
        consumer_state_dOt_Qvt: pipeline.PipelineState,
        producer_state_dV: pipeline.PipelineState,
    ) -> tuple[PipelineState, Any]: ...
    @cute.jit
    def mma_dV_leg2(
        self,
        mma_dStQvt: Any,
        pipeline_dSt: pipeline.PipelineAsync,
        pipeline_dV: pipeline.PipelineAsync,
        tdVtdV: cute.Tensor,
        consumer_state_dSt: pipeline.PipelineState,
        consumer_state_dOt_Qvt: pipeline.PipelineState,
        producer_state_dV: pipeline.PipelineState,
        producer_state_dKr: Optional[pipeline.PipelineState] = None,
        gemm_dKr: Any = None,
        tdKrrdSt: Optional[cute.Tensor] = None,
        tdKrrQr2: Optional[cute.Tensor] = None,
        tdKrtdKr: Optional[cute.Tensor] = None,
        pipeline_dKr: Optional[pipeline.PipelineAsync] = None,
    ) -> Any: ...
    @cute.jit
    def compute_loop(
        self,
        softmax_scale: Float32,
        softmax_scale_log2: Float32,
        thr_mma_VdO: cute.ThrMma,
        tdPtdP: cute.Tensor,
        sP: cute.Tensor,
        sdS: cute.Tensor,
        sScaleP: cute.Tensor,
        sdPsum: cute.Tensor,
        mdS: cute.Tensor,
        tma_atom_dS: cute.CopyAtom,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_Pt: pipeline.PipelineAsync,
        pipeline_dPt: pipeline.PipelineAsync,
        pipeline_dSt: pipeline.PipelineAsync,
        pipeline_scaleP: pipeline.PipelineAsync,
        pipeline_dPsum: pipeline.PipelineAsync,
        topk_length_dynamic: Optional[Int32],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        mCuSeqlensQ: Optional[cute.Tensor],
        tile_scheduler: TileSchedulerProtocol,
        tdStS: Optional[cute.Tensor] = None,
        sLse: Optional[cute.Tensor] = None,
        sBitmask: Optional[cute.Tensor] = None,
        pipeline_St: Optional[pipeline.PipelineAsync] = None,
        pipeline_lse: Optional[pipeline.PipelineAsync] = None,
        pipeline_bitmask: Optional[pipeline.PipelineAsync] = None,
    ) -> None: ...
    @cute.jit
    def broadcast_tensor_nm_view(
        self,
        sX: cute.Tensor,
        thr_mma: cute.ThrMma,
        thr_copy_t2r: cute.ThrCopy,
    ) -> Any: ...
    @cute.jit
    def dVacc_store(
        self,
        mIndexTopk: cute.Tensor,
        mdV: cute.Tensor,
        sdVs: list[cute.Tensor],
        tdVtdV: cute.Tensor,
        thr_mma_PtdOt: cute.ThrMma,
        pipeline_dV: pipeline.PipelineAsync,
        pipeline_dV_epi: Optional[pipeline.PipelineAsync],
        topk_length_dynamic: Optional[Int32],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        mCuSeqlensQ: Optional[cute.Tensor],
        tile_scheduler: TileSchedulerProtocol,
        mdK: Optional[cute.Tensor] = None,
        tdKrtdKr: Optional[cute.Tensor] = None,
        thr_mma_dKr: Optional[cute.ThrMma] = None,
        pipeline_dKr: Optional[pipeline.PipelineAsync] = None,
    ) -> None: ...
    recompute_P: bool
    is_causal: bool
    is_local: bool
    pack_gqa: bool
    qhead_per_kvhead_valid: int
    qhead_per_kvhead: int
    pad_qheads: bool
    nheads_kv: int
    has_seqused_q: bool
    use_tma_O: bool
    use_cpasync_load_KV: bool
    use_tma_KV: bool
    topk_length: int
    is_topk_gather: bool
    disable_bitmask: bool
    static_persistent: bool
    use_clc_scheduler: bool
    sched_stages: int
    scheduling_mode: SchedulingMode
    TileScheduler: type[SingleTileVarlenScheduler] | Any
    num_softmax_threads: int
    num_epilogue_threads: int
    num_load_threads: int
    num_mma_threads: int
    num_empty_threads: int
    num_relay_threads: int
    num_cpasync_load_threads: int
    num_threads: int
    num_warps: int
    softmax_warp_indices: tuple[int, int, int, int]
    epilogue_warp_indices: tuple[int, int, int, int]
    load_warp_id: int
    mma_warp_id: int
    clc_scheduler_warp_id: int
    relay_warp_id: int
    cpasync_load_warp_indices: tuple[int, int, int, int]
    empty_warp_ids: tuple[Any, ...]
    num_regs_load: int
    num_regs_mma: int
    num_regs_softmax: int
    num_regs_epilogue: int
    num_regs_cpasync: int
    num_regs_other: int
    num_regs_per_thread: int
    num_regs_total: int
    use_2cta_instrs: bool
    cta_group: Any
    cta_group_size: int
    cluster_shape_mn: tuple[int, int]
    cluster_shape_mnk: tuple[int, int, int]
    hdim: int
    hdimv: int
    tile_m: int
    tile_n: int
    cta_tiler_mn: tuple[int, int]
    cluster_tile_n: int
    num_hdimv_splits: int
    tile_P: tuple[int, int]
    tile_Pt: tuple[int, int]
    tile_dS: tuple[int, int]
    tile_dSt: tuple[int, int]
    tile_dV: tuple[int, int]
    mma_tiler_VdO: tuple[int, int, int]
    mma_tiler_PtdOt: tuple[int, int, int]
    mma_tiler_dStQvt: tuple[int, int, int]
    mma_tiler_Kr: tuple[int, int, int]
    major_mode_V: Any
    major_mode_dO: Any
    major_mode_Pt: Any
    major_mode_dOt: Any
    major_mode_dSt: Any
    major_mode_Qvt: Any
    operand_source_V: Any
    operand_source_Pt: Any
    operand_source_dSt: Any
    num_stages_V: int
    num_stages_dO: int
    num_stages_P: int
    num_stages_Pt: int
    num_stages_dS: int
    num_stages_dSt: int
    num_stages_dOt: int
    num_stages_Qv: int
    num_stages_Qvt: int
    num_stages_dP: int
    num_stages_dPt: int
    num_stages_dV: int
    num_stages_dV_epi: int
    dv_staging_aliases_operand: bool
    num_epi_stages_dV: int
    num_stages_scaleP: int
    num_stages_dPsum: int
    num_stages_Kr: int
    num_stages_Qr: int
    num_stages_lse: int
    num_stages_St: int
    num_stages_bitmask: int
    dtype_acc: Any
    use_ptx_gemm_dV: bool
    tmem_alloc_cols: int
    tmem_cols_dP: int
    tmem_cols_dVi: int
    tmem_offset_dV0: int
    tmem_offsets_dV: list[int]
    tmem_offset_dP: int
    total_tmem: int
    tmem_cols_S: int
    tmem_offset_S: int
    fuse_dk_rope: bool
    num_stages_dKr: int
    buffer_align_bytes: int
    sdV_split_offsets: list[Any]
    dtype: Any
    dtype_dV: Any
    dtype_scale: Any
    dtype_index: Any
    has_qk: bool
    merged_dS: bool
    tmem_cols_dKr: int
    tmem_offset_dKr: int
    mma_tiler_dKr: tuple[int, int, int]
    P_layout_major: Any
    sP_layout_staged: Any
    sP_layout: Any
    sScaleP_layout_staged: Any
    sScaleP_layout: Any
    sdPsum_layout_staged: Any
    sdPsum_layout: Any
    sLse_layout_staged: Any
    sLse_layout: Any
    sBitmask_layout: Any
    tma_copy_bytes_P: Any
    tma_copy_bytes_scaleP: Any
    tma_copy_bytes_dPsum: Any
    tma_copy_bytes_lse: Any
    dS_layout_major: Any
    dV_layout_major: Any
    tile_scheduler_cls: type[SingleTileVarlenScheduler]
    cpasync_barrier: Any
    softmax_barrier: Any
    epi_barrier: Any
