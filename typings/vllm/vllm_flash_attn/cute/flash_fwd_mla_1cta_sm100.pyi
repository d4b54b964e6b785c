# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.pipeline import PipelineState  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any, Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32, Boolean  # type: ignore[attr-defined, import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.paged_kv import PagedKVManager
from vllm.vllm_flash_attn.cute.topk_gather_kv import CpasyncGatherKVManager
from vllm.vllm_flash_attn.cute.seqlen_info import SeqlenInfoQK
from vllm.vllm_flash_attn.cute.block_info import BlockInfo
from vllm.vllm_flash_attn.cute.flash_fwd_sm100 import DescaleTensors
from vllm.vllm_flash_attn.cute.softmax import SoftmaxSm100
from vllm.vllm_flash_attn.cute.tile_scheduler import (
    SchedulingMode,
    TileSchedulerProtocol,
    SingleTileVarlenScheduler,
    ParamsBase,
)
class FlashAttentionMLAForward1CtaSm100:
    ptxas_options: str = ...
    TMEM_LANE_STRIDE: int = ...
    TMEM_HALF_STRIDE: int = ...
    def __init__(
        self,
        is_causal: bool = False,
        qhead_per_kvhead: int = 1,
        nheads_kv: int = 1,
        hdim: int = 64,
        hdimv: int = 512,
        use_clc_scheduler: bool = True,
        has_qk: bool = True,
        pack_gqa: bool = False,
        has_seqused_q: bool = False,
        has_cu_seqlens_q: bool = False,
        use_cpasync_load_KV: Optional[bool] = None,
        page_size: Optional[int] = None,
        is_split_kv: bool = False,
        is_fp8: bool = False,
        is_topk_gather: bool = False,
        topk_length: int = 0,
        rescale_threshold: float = 8.0,
        s_ahead: bool = False,
    ) -> None: ...
    def _packed_threads_per_row(self, width: int) -> int: ...
    def _acc_tmem_layout(self, n: int) -> cute.Layout: ...
    def _acc_coord_view(self, n: int) -> cute.Tensor: ...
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
        mIndexTopk: Optional[cute.Tensor] = None,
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
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mOlo: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mPageTable: Optional[cute.Tensor],
        mIndexTopk: Optional[cute.Tensor],
        descale_tensors: Any,
        learnable_sink: Optional[cute.Tensor],
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_Qv: cute.CopyAtom,
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_V: cute.CopyAtom,
        tma_atom_O: cute.CopyAtom,
        tiled_copy_O_r2g: cute.TiledCopy,
        gmem_tiled_copy_Q: Optional[cute.TiledCopy],
        gmem_tiled_copy_Qv: Optional[cute.TiledCopy],
        sQ_layout_staged: Optional[cute.ComposedLayout],
        sQst_layout: Optional[cute.ComposedLayout],
        sK_layout_staged: Optional[cute.ComposedLayout],
        sQv_layout_staged: cute.ComposedLayout,
        sV_layout_staged: cute.ComposedLayout,
        sVt_layout_staged: cute.ComposedLayout,
        sP_layout_staged: cute.ComposedLayout,
        sStats_layout: cute.Layout,
        sScale_layout: cute.Layout,
        sBitmask_layout: cute.Layout,
        sO_layout: cute.ComposedLayout,
        tiled_mma_QK: cute.TiledMma,
        tiled_mma_Qst: cute.TiledMma,
        tiled_mma_QvV: cute.TiledMma,
        tiled_mma_PVt: cute.TiledMma,
        softmax_scale_log2: Float32,
        num_splits: Int32,
        tile_sched_params: ParamsBase,
        SharedStorage: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    @cute.jit
    def clc_scheduler_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def empty_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def load(
        self,
        mQ: Optional[cute.Tensor],
        mK: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mV: cute.Tensor,
        mPageTable: Optional[cute.Tensor],
        sQ: Optional[cute.Tensor],
        sK: Optional[cute.Tensor],
        sQv: cute.Tensor,
        sV: cute.Tensor,
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_Qv: cute.CopyAtom,
        tma_atom_V: cute.CopyAtom,
        pipeline_Q: Optional[pipeline.PipelineAsync],
        pipeline_K: Optional[pipeline.PipelineAsync],
        pipeline_Qv: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: cute.Pointer,
        staging_mbar_ptr: cute.Pointer,
        sK_free_mbar_ptr: cute.Pointer,
        tiled_mma_QK: cute.TiledMma,
        tiled_mma_Qst: cute.TiledMma,
        tiled_mma_QvV: cute.TiledMma,
        gmem_tiled_copy_Q: Optional[cute.TiledCopy],
        gmem_tiled_copy_Qv: Optional[cute.TiledCopy],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        num_splits: Int32,
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def _tile_coords(
        self,
        tile_idx: Any,
        mCuSeqlensQ: Optional[cute.Tensor],
    ) -> tuple[Any, Any, Any, Any]: ...
    @cute.jit
    def _n_block_range(
        self,
        block_info: BlockInfo,
        seqlen: SeqlenInfoQK,
        m_block: Int32,
        split_idx: Int32,
    ) -> Any: ...
    def _get_block_idx(self, n_block: Int32, mPageTable_cur: Optional[cute.Tensor]) -> Int32: ...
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
    def cpasync_load_KV(
        self,
        paged_kv_manager: PagedKVManager,
        pipeline_X: pipeline.PipelineAsyncUmma,
        sX: cute.Tensor,
        head_dim: cutlass.Constexpr[int],
        n_block: Int32,
        producer_state: pipeline.PipelineState,
        d_offset: int = 0,
    ) -> PipelineState: ...
    @cute.jit
    def load_cpasync(
        self,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        mPageTable: Optional[cute.Tensor],
        mIndexTopk: Optional[cute.Tensor],
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        sBitmask: Optional[cute.Tensor],
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        pipeline_V: pipeline.PipelineAsyncUmma,
        pipeline_bitmask: Optional[pipeline.PipelineAsync],
        sO_empty_mbar_ptr: cute.Pointer,
        staging_mbar_ptr: cute.Pointer,
        sK_free_mbar_ptr: cute.Pointer,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        num_splits: Int32,
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def cpasync_gather_KV(
        self,
        gather: CpasyncGatherKVManager,
        pipeline_X: pipeline.PipelineAsyncUmma,
        sX: cute.Tensor,
        mX: cute.Tensor,
        K_or_V: cutlass.Constexpr[str],
        producer_state: pipeline.PipelineState,
        d_offset: int = 0,
    ) -> PipelineState: ...
    @cute.jit
    def load_QQv_packed(
        self,
        mX: cute.Tensor,
        sX: cute.Tensor,
        gmem_tiled_copy: cute.TiledCopy,
        pipeline_X: pipeline.PipelineAsync,
        producer_state: pipeline.PipelineState,
        hdim: cutlass.Constexpr[int],
        tidx: Int32,
        m_block: Int32,
        seqlen_q: Int32,
    ) -> PipelineState: ...
    @cute.jit
    def mma(
        self,
        sQst: Optional[cute.Tensor],
        sK: Optional[cute.Tensor],
        sQv: cute.Tensor,
        sV: cute.Tensor,
        sVt: cute.Tensor,
        sP: cute.Tensor,
        tmem_ptr: cute.Pointer,
        staging_mbar_ptr: cute.Pointer,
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
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        num_splits: Int32,
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def mma_pair_step(
        self,
        mma_S: Callable[..., Any],
        mma_PVt: Callable[..., Any],
        producer_state_S: pipeline.PipelineState,
        consumer_state_V_wait: pipeline.PipelineState,
        consumer_state_K: pipeline.PipelineState,
        producer_state_O0: pipeline.PipelineState,
        producer_state_O1: pipeline.PipelineState,
        consumer_state_P: pipeline.PipelineState,
        consumer_state_V_release: pipeline.PipelineState,
        O_should_accumulate: Boolean,
        stage: cutlass.Constexpr[int],
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def mma_S_step(
        self,
        gemm_QvV: Any,
        gemm_QK: Any,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        pipeline_K: Optional[pipeline.PipelineAsync],
        tSrQ: Optional[cute.Tensor],
        tSrK: Optional[cute.Tensor],
        sK: Optional[cute.Tensor],
        tSrQv: cute.Tensor,
        sQv: cute.Tensor,
        tSrV: cute.Tensor,
        sV: cute.Tensor,
        producer_state_S: pipeline.PipelineState,
        consumer_state_V_wait: pipeline.PipelineState,
        consumer_state_K: pipeline.PipelineState,
        stage: cutlass.Constexpr[Int32],
    ) -> tuple[PipelineState, PipelineState, PipelineState]: ...
    @cute.jit
    def mma_PVt_step(
        self,
        gemm_PVt: Any,
        pipelines_O: Any,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_V: pipeline.PipelineAsync,
        tOrP: cute.Tensor,
        sP: cute.Tensor,
        tOrVt: cute.Tensor,
        sVt: cute.Tensor,
        producer_state_O0: pipeline.PipelineState,
        producer_state_O1: pipeline.PipelineState,
        consumer_state_P: pipeline.PipelineState,
        consumer_state_V_release: pipeline.PipelineState,
        O_should_accumulate: Boolean,
    ) -> tuple[Any, Any, PipelineState, PipelineState, Any]: ...
    @cute.jit
    def apply_mask(
        self,
        tSrS: cute.Tensor,
        tScS_t2r: cute.Tensor,
        seqlen: Any,
        m_block: Int32,
        n_block: Int32,
        mask_seqlen: cutlass.Constexpr[bool],
        mask_causal: cutlass.Constexpr[bool],
    ) -> None: ...
    def is_valid_qhead_row(self, packed_row: Any) -> Boolean: ...
    def _kv_head_idx(self, head_idx: Int32) -> Int32: ...
    @cute.jit
    def _effective_descales(
        self,
        descale_tensors: Any,
        batch_idx: Int32,
        head_idx: Int32,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def softmax_loop(
        self,
        softmax_scale_log2: Float32,
        mLSE: Optional[cute.Tensor],
        sRowMax: cute.Tensor,
        sRowSum: cute.Tensor,
        sScale: cute.Tensor,
        sBitmask: Optional[cute.Tensor],
        sP: cute.Tensor,
        tmem_ptr: cute.Pointer,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        pipeline_bitmask: Optional[pipeline.PipelineAsync],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        num_splits: Int32,
        descale_tensors: Any,
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def softmax_step(
        self,
        softmax: SoftmaxSm100,
        sRowMax: cute.Tensor,
        sScale: cute.Tensor,
        tStS_t2r_staged: cute.Tensor,
        tSrS_t2r: cute.Tensor,
        sP_smem_view: cute.Tensor,
        tmem_load_thr: cute.CopyAtom,
        smem_store_thr: cute.CopyAtom,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        tidx: Int32,
        warp_idx: Int32,
        consumer_state_S: pipeline.PipelineState,
        producer_state_P: pipeline.PipelineState,
        producer_state_sm_stats: pipeline.PipelineState,
        stage: cutlass.Constexpr[Int32],
        n_block: Int32,
        mask_fn: Optional[Callable[..., Any]] = None,
        is_first: Boolean = False,
        consumer_state_bitmask: Optional[pipeline.PipelineState] = None,
        sBitmask: Optional[cute.Tensor] = None,
        pipeline_bitmask: Optional[pipeline.PipelineAsync] = None,
        tScS_t2r: Optional[cute.Tensor] = None,
    ) -> Any: ...
    @cute.jit
    def apply_bitmask(
        self,
        tSrS: cute.Tensor,
        tScS_t2r: cute.Tensor,
        word_lo: Uint32,
        word_hi: Uint32,
    ) -> None: ...
    @cute.jit
    def correction_loop(
        self,
        softmax_scale_log2: Float32,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        tma_atom_O: cute.CopyAtom,
        sRowMax: cute.Tensor,
        sRowSum: cute.Tensor,
        sScale: cute.Tensor,
        sO: cute.Tensor,
        tmem_ptr: cute.Pointer,
        pipeline_O0: pipeline.PipelineAsync,
        pipeline_O1: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        sO_empty_mbar_ptr: cute.Pointer,
        tiled_copy_O_r2g: cute.TiledCopy,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        num_splits: Int32,
        descale_tensors: Any,
        tile_scheduler: TileSchedulerProtocol,
        learnable_sink: Optional[cute.Tensor] = None,
        mOlo: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def store_lse(
        self,
        mLSE: cute.Tensor,
        seqlen: SeqlenInfoQK,
        head_idx: Int32,
        batch_idx: Int32,
        split_idx: Int32,
        m_block: Int32,
        tidx: Int32,
        lse: Float32,
    ) -> None: ...
    @cute.jit
    def store_O_packed(
        self,
        mO_cur: cute.Tensor,
        tOrO: cute.Tensor,
        tidx: Int32,
        m_block: Int32,
        split: cutlass.Constexpr[int],
        seqlen_q: Int32,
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
    is_topk_gather: bool
    topk_length: int
    qhead_per_kvhead_valid: int
    pad_qheads: bool
    use_packed_varlen_sched: bool
    is_causal_topk: bool
    is_causal: bool
    is_local: bool
    qhead_per_kvhead: int
    nheads_kv: int
    has_qk: bool
    use_cpasync_load_KV: bool
    use_tma_KV: bool
    cpasync_staging_sync: bool
    pack_gqa: bool
    pack_gqa_tma: bool
    use_tma_QQv: bool
    use_tma_O: bool
    is_split_kv: bool
    has_seqused_q: bool
    has_cu_seqlens_q: bool
    is_varlen_q: bool
    is_persistent: bool
    use_clc_scheduler: bool
    sched_stages: int
    scheduling_mode: SchedulingMode
    TileScheduler: type[SingleTileVarlenScheduler] | Any
    num_softmax_threads: int
    num_epilogue_threads: int
    num_load_threads: int
    num_mma_threads: int
    num_empty_threads: int
    num_cpasync_load_threads: int
    num_threads: int
    num_warps: int
    softmax_warp_indices: tuple[int, int, int, int]
    epilogue_warp_indices: tuple[int, int, int, int]
    load_warp_id: int
    mma_warp_id: int
    clc_scheduler_warp_id: int
    cpasync_load_warp_indices: tuple[int, int, int, int] | tuple[()]
    empty_warp_ids: tuple[int, ...]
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
    cluster_shape_mn: tuple[int, int]
    cluster_shape_mnk: tuple[int, int, int]
    num_acc_halves: int
    hdim: int
    hdimv: int
    cta_tile_m: int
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
    operand_source_A: Any
    operand_source_Q: Any
    is_fp8: bool
    dtype_ab_width: int
    max_offset: int
    rescale_threshold: float
    num_stages_Q: int
    num_stages_K: int
    num_stages_Qv: int
    num_stages_V: int
    num_stages_S: int
    num_stages_P: int
    num_stages_Oi: int
    num_stages_sm_stats: int
    num_stages_bitmask: int
    s_ahead: bool
    dtype_acc: Any
    tmem_alloc_cols: int
    tmem_cols_S: int
    tmem_cols_Oi: int
    tmem_offset_S: list[int] | Any
    tmem_offset_O0: int
    tmem_offset_O1: int
    tmem_offsets_O: list[int]
    total_tmem: int
    tmem_offset_Q: int
    tmem_cols_Q: int
    buffer_align_bytes: int
    has_learnable_sink: bool
    dtype_Q: Any
    dtype_K: Any
    dtype_Qv: Any
    dtype_V: Any
    dtype_P: Any
    dtype_O: Any
    o_layout: Any
    sQst_layout: Any | None
    sStats_layout: Any
    sScale_layout: Any
    sBitmask_layout: Any
    gmem_tiled_copy_Qv: Any
    gmem_tiled_copy_Q: Any | None
    overlap_sO_sV: bool
    tile_scheduler_cls: type[SingleTileVarlenScheduler]
    softmax_barrier: Any
    epi_barrier: Any
    sm_stats_barrier_full: Any
    sm_stats_barrier_empty: Any
    cpasync_barrier: Any | None
