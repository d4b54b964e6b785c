# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.pipeline import PipelineState  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any, Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Boolean  # type: ignore[attr-defined, import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.paged_kv import PagedKVManager
from vllm.vllm_flash_attn.cute.block_info import BlockInfo
from vllm.vllm_flash_attn.cute.flash_fwd_sm100 import DescaleTensors
from vllm.vllm_flash_attn.cute.softmax import SoftmaxSm100
from vllm.vllm_flash_attn.cute.tile_scheduler import (
    SchedulingMode,
    TileSchedulerProtocol,
    SingleTileVarlenScheduler,
    ParamsBase,
)
from vllm.vllm_flash_attn.cute.topk_gather_kv import CpasyncGatherKVManager
class FlashAttentionMLAForwardSm100:
    ptxas_options: str = ...
    def __init__(
        self,
        is_causal: bool = False,
        use_cpasync_load_KV: bool = False,
        topk_length: int = 2048,
        is_topk_gather: bool = True,
        pack_gqa: bool = False,
        qhead_per_kvhead: int = 1,
        nheads_kv: int = 1,
        hdim: int = 64,
        hdimv: int = 512,
        has_seqused_q: bool = False,
        has_cu_seqlens_q: bool = False,
        disable_bitmask: bool = False,
        use_clc_scheduler: bool = True,
        has_qk: bool = True,
        rescale_threshold: float = 8.0,
    ) -> None: ...
    @cute.jit
    def is_valid_qhead_row(self, packed_row: Any) -> Boolean: ...
    def _get_shared_storage_cls(self) -> Any: ...
    @cute.jit
    def __call__(
        self,
        mQ: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        softmax_scale: Float32,
        mP: Optional[cute.Tensor] = None,
        mRowMax: Optional[cute.Tensor] = None,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        mSeqUsedQ: Optional[cute.Tensor] = None,
        mSeqUsedK: Optional[cute.Tensor] = None,
        mDynamicCausal: Optional[cute.Tensor] = None,
        mIndexTopk: Optional[cute.Tensor] = None,
        mTopkValidLen: Optional[cute.Tensor] = None,
        mPageTable: Optional[cute.Tensor] = None,
        descale_tensors: Optional[DescaleTensors] = None,
        window_size_left: Int32 | int | None = None,
        window_size_right: Int32 | int | None = None,
        learnable_sink: Optional[cute.Tensor] = None,
        mOlo: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mQ: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        mVt: cute.Tensor,
        mO: cute.Tensor,
        mOlo: Optional[cute.Tensor],
        mP: Optional[cute.Tensor],
        mLSE: Optional[cute.Tensor],
        mRowMax: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mIndexTopk: Optional[cute.Tensor],
        mTopkValidLen: Optional[cute.Tensor],
        mPageTable: Optional[cute.Tensor],
        learnable_sink: Optional[cute.Tensor],
        tma_atom_Q: cute.CopyAtom,
        tma_atom_Qv: cute.CopyAtom,
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_V: Optional[cute.CopyAtom],
        tma_atom_Vt: Optional[cute.CopyAtom],
        tma_atom_O: Optional[cute.CopyAtom],
        tma_atom_P: Optional[cute.CopyAtom],
        tiled_copy_O_r2g: cute.TiledCopy,
        sQ_layout_staged: cute.ComposedLayout,
        sK_layout_staged: cute.ComposedLayout,
        sQv_layout_staged: cute.ComposedLayout,
        sV_layout_staged: cute.ComposedLayout,
        sVt_layout_staged: cute.ComposedLayout,
        sP_layout_staged: cute.ComposedLayout,
        sStats_layout: cute.Layout,
        sScale_layout: cute.Layout,
        sBitmask_layout: cute.Layout,
        sO_layout: cute.ComposedLayout,
        sP_layout_out: cute.ComposedLayout,
        tiled_mma_QK: cute.TiledMma,
        tiled_mma_QvV: cute.TiledMma,
        tiled_mma_PVt: cute.TiledMma,
        softmax_scale: Float32,
        softmax_scale_log2: Float32,
        tile_sched_params: ParamsBase,
        SharedStorage: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    @cute.jit
    def clc_scheduler_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def empty_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def topk_n_block_max(
        self,
        mTopkValidLen: Optional[cute.Tensor],
        m_idx: Int32,
        batch_idx: Int32,
        has_cu_seqlens_q: cutlass.Constexpr[bool],
    ) -> Int32: ...
    @cute.jit
    def relay(
        self,
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        pipeline_V: pipeline.PipelineAsyncUmma,
        pipeline_K_cpasync: Optional[pipeline.PipelineAsync],
        pipeline_V_cpasync: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: Optional[cute.Pointer],
        mTopkValidLen: Optional[cute.Tensor],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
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
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        mVt: cute.Tensor,
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        sVt: cute.Tensor,
        sBitmask: Optional[cute.Tensor],
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        pipeline_V: pipeline.PipelineAsyncUmma,
        pipeline_K_cpasync: Optional[pipeline.PipelineAsync],
        pipeline_V_cpasync: pipeline.PipelineAsync,
        pipeline_bitmask: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: Optional[cute.Pointer],
        mTopkValidLen: Optional[cute.Tensor],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        mPageTable: Optional[cute.Tensor] = None,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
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
    def cpasync_paged_load_KV(
        self,
        paged_kv_manager: PagedKVManager,
        pipeline_mma: pipeline.PipelineAsyncUmma,
        pipeline_cpasync: pipeline.PipelineAsync,
        sX: cute.Tensor,
        transpose: bool,
        K_or_V: str,
        cta_rank_in_cluster: Int32,
        n_block: Int32,
        producer_state: pipeline.PipelineState,
        d_offset: int = 0,
    ) -> PipelineState: ...
    @cute.jit
    def load(
        self,
        mQ: Optional[cute.Tensor],
        mK: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mV: cute.Tensor,
        mVt: cute.Tensor,
        sQ: Optional[cute.Tensor],
        sK: Optional[cute.Tensor],
        sQv: cute.Tensor,
        sV: cute.Tensor,
        sVt: cute.Tensor,
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_Qv: cute.CopyAtom,
        tma_atom_V: cute.CopyAtom,
        tma_atom_Vt: cute.CopyAtom,
        pipeline_Q: Optional[pipeline.PipelineAsync],
        pipeline_K: Optional[pipeline.PipelineAsync],
        pipeline_Qv: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: Optional[cute.Pointer],
        thr_mma_QK: cute.ThrMma,
        thr_mma_QvV: cute.ThrMma,
        thr_mma_PVt: cute.ThrMma,
        mTopkValidLen: Optional[cute.Tensor],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        mPageTable: Optional[cute.Tensor] = None,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def _get_block_idx(self, n_block: Any, mPageTable_cur: Optional[cute.Tensor]) -> Any: ...
    @cute.jit
    def load_inner(
        self,
        tma_atom: cute.CopyAtom,
        tXgX: cute.Tensor,
        tXsX: cute.Tensor,
        load_pipeline: pipeline.PipelineAsync,
        producer_state: pipeline.PipelineState,
        block: Optional[Int32] = None,
        split: Optional[Int32] = None,
    ) -> PipelineState: ...
    @cute.jit
    def mma(
        self,
        sQ: Optional[cute.Tensor],
        sK: Optional[cute.Tensor],
        sQv: cute.Tensor,
        sV: cute.Tensor,
        sVt: cute.Tensor,
        sP: cute.Tensor,
        tStS: cute.Tensor,
        tOtO0: cute.Tensor,
        tOtO1: cute.Tensor,
        tiled_mma_QK: cute.TiledMma,
        tiled_mma_QvV: cute.TiledMma,
        tiled_mma_PVt: cute.TiledMma,
        pipeline_Q: Optional[pipeline.PipelineAsync],
        pipeline_K: Optional[pipeline.PipelineAsync],
        pipeline_Qv: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_O0: pipeline.PipelineAsync,
        pipeline_O1: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: Optional[cute.Pointer],
        is_leader_cta: Boolean,
        mTopkValidLen: Optional[cute.Tensor],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
    ) -> None: ...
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
        acc_stage: Optional[Int32] = None,
        a_stage: Int32 = 0,
        zero_init: Optional[bool] = None,
        use_ptx: bool = True,
    ) -> PipelineState: ...
    @cute.jit
    def softmax_loop(
        self,
        softmax_scale: Float32,
        softmax_scale_log2: Float32,
        mLSE: Optional[cute.Tensor],
        mRowMax: Optional[cute.Tensor],
        sRowMax: cute.Tensor,
        sRowSum: cute.Tensor,
        sScale: cute.Tensor,
        sBitmask: Optional[cute.Tensor],
        sP: cute.Tensor,
        tStS: cute.Tensor,
        thr_mma_S: cute.ThrMma,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        pipeline_bitmask: Optional[pipeline.PipelineAsync],
        sO_empty_mbar_ptr: Optional[cute.Pointer],
        AttentionMaskCls: Callable[..., Any],
        mTopkValidLen: Optional[cute.Tensor],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        tma_atom_P: Optional[cute.CopyAtom] = None,
        mP: Optional[cute.Tensor] = None,
        sP_out: Optional[cute.Tensor] = None,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        learnable_sink: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def softmax_step(
        self,
        softmax: SoftmaxSm100,
        sRowMax: cute.Tensor,
        sScale: cute.Tensor,
        sBitmask: Optional[cute.Tensor],
        tStS_t2r_staged: cute.Tensor,
        tSrS_t2r: cute.Tensor,
        sP_smem_view: cute.Tensor,
        tmem_load_thr: cute.CopyAtom,
        smem_store_thr: cute.CopyAtom,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        pipeline_bitmask: Optional[pipeline.PipelineAsync],
        tidx: Int32,
        warp_idx: Int32,
        consumer_state_S: pipeline.PipelineState,
        producer_state_P: pipeline.PipelineState,
        producer_state_sm_stats: pipeline.PipelineState,
        consumer_state_bitmask: Optional[pipeline.PipelineState],
        stage: cutlass.Constexpr[Int32],
        n_block: Int32,
        mask_fn: Optional[Callable[..., Any]] = None,
        is_first: Boolean = False,
        store_P: Optional[Callable[..., Any]] = None,
        gRowMax: Optional[cute.Tensor] = None,
        packed_row0: Int32 = 0,
    ) -> tuple[PipelineState, PipelineState, PipelineState, Any]: ...
    @cute.jit
    def correction_loop(
        self,
        softmax_scale_log2: Float32,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        tma_atom_O: Optional[cute.CopyAtom],
        sRowMax: cute.Tensor,
        sRowSum: cute.Tensor,
        sScale: cute.Tensor,
        sO: cute.Tensor,
        tOtO0: cute.Tensor,
        tOtO1: cute.Tensor,
        pipeline_O0: pipeline.PipelineAsync,
        pipeline_O1: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: Optional[cute.Pointer],
        tiled_copy_O_r2g: cute.TiledCopy,
        mTopkValidLen: Optional[cute.Tensor],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        learnable_sink: Optional[cute.Tensor] = None,
        mOlo: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def correction_rescale(
        self,
        thr_tmem_load: cute.CopyAtom,
        thr_tmem_store: cute.CopyAtom,
        tOcO_t2r: cute.Tensor,
        tOtO_t2r: cute.Tensor,
        tOtO_r2t: cute.Tensor,
        scale: Float32,
    ) -> None: ...
    is_causal: bool
    rescale_threshold: float
    is_local: bool
    pack_gqa: bool
    qhead_per_kvhead_valid: int
    qhead_per_kvhead: int
    pad_qheads: bool
    nheads_kv: int
    use_tma_O: bool
    use_cpasync_load_KV: bool
    use_tma_KV: bool
    topk_length: int
    is_topk_gather: bool
    disable_bitmask: bool
    has_qk: bool
    is_persistent: bool
    use_clc_scheduler: bool
    sched_stages: int
    scheduling_mode: SchedulingMode
    is_varlen_q: bool
    use_packed_varlen_sched: bool
    use_varlen_scheduler: bool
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
    empty_warp_ids: tuple[int, ...]
    cpasync_load_warp_indices: tuple[int, int, int, int]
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
    cta_tile_m: int
    cluster_tile_m: int
    tile_n: int
    num_hdimv_splits: int
    epi_tile: tuple[int, int]
    tile_P: tuple[int, int]
    mma_tiler_QK: tuple[int, int, int]
    mma_tiler_QvV: tuple[int, int, int]
    mma_tiler_PVt: tuple[int, int, int]
    major_mode_Q: Any
    major_mode_Qvi: Any
    major_mode_K: Any
    major_mode_Vi: Any
    major_mode_Vti: Any
    major_mode_P: Any
    operand_source_Q: Any
    operand_source_Qvi: Any
    operand_source_P: Any
    num_stages_Q: int
    num_stages_K: int
    num_stages_Qv: int
    num_stages_V: int
    num_stages_S: int
    num_stages_P: int
    num_stages_Oi: int
    num_stages_sm_stats: int
    num_stages_bitmask: int
    dtype_acc: Any
    tmem_alloc_cols: int
    tmem_cols_S: int
    tmem_cols_Oi: int
    tmem_offset_S: list[int]
    tmem_offset_O0: int
    tmem_offset_O1: int
    tmem_offsets_O: list[int]
    total_tmem: int
    buffer_align_bytes: int
    store_P: bool
    store_row_max: bool
    store_O_residual: bool
    dtype_Q: Any
    dtype_K: Any
    dtype_Qv: Any
    dtype_V: Any
    dtype_P: Any
    dtype_O: Any
    o_layout: Any
    p_layout: Any
    sStats_layout: Any
    sScale_layout: Any
    sBitmask_layout: Any
    ragged_tma_O: bool
    overlap_sO_sV: bool
    tile_scheduler_cls: type[SingleTileVarlenScheduler]
    cpasync_barrier: Any
    softmax_barrier: Any
    epi_barrier: Any
    sm_stats_barrier_full: Any
    sm_stats_barrier_empty: Any
