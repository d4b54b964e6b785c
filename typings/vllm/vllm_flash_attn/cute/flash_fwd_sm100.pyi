# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any, Tuple, Callable, Optional, Literal, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Boolean, pipeline  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.paged_kv import PagedKVManager
from vllm.vllm_flash_attn.cute.softmax import SoftmaxSm100
from vllm.vllm_flash_attn.cute.seqlen_info import SeqlenInfoQK
from vllm.vllm_flash_attn.cute.block_info import BlockInfo
from vllm.vllm_flash_attn.cute.block_sparsity import BlockSparseTensors
from quack.cute_dsl_utils import ParamsBase  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.tile_scheduler import (
    SchedulingMode,
    TileSchedulerProtocol,
    DynamicPersistentVarlenScheduler,
)
from vllm.vllm_flash_attn.cute.utils import AuxData
from vllm.vllm_flash_attn.cute.config import FwdConfig
_LOG2_DTYPE_MAX: dict[Any, float]
def work_q_block(
    work_m: Any,
    stage: Any,
    cta_rank: Any,
    *,
    q_stage: int,
    cta_group_size: int,
) -> Any: ...
class DescaleTensors(NamedTuple):
    q_descale: Optional[cute.Tensor] = None
    k_descale: Optional[cute.Tensor] = None
    v_descale: Optional[cute.Tensor] = None
    def __new_from_mlir_values__(self, values: Any) -> DescaleTensors: ...
class FlashAttentionForwardSm100:
    def __init__(
        self,
        head_dim: int,
        head_dim_v: Optional[int] = None,
        qhead_per_kvhead: cutlass.Constexpr[int] = 1,
        is_causal: bool = False,
        is_local: bool = False,
        q_subtile_factor: int = 1,
        kv_subtile_factor: int = 1,
        score_mod: cutlass.Constexpr | None = None,
        mask_mod: cutlass.Constexpr | None = None,
        has_aux_tensors: cutlass.Constexpr = False,
        paged_kv_non_tma: bool = False,
        is_varlen_q: bool = False,
        output_quant_key: cutlass.Constexpr[str] | None = None,
        has_tile_count_semaphore: bool = False,
        seqlen_k_per_split: Optional[int] = None,
        *,
        config: FwdConfig,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        softmax_scale: Float32,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        mSeqUsedQ: Optional[cute.Tensor] = None,
        mSeqUsedK: Optional[cute.Tensor] = None,
        mDynamicCausal: Optional[cute.Tensor] = None,
        mPageTable: Optional[cute.Tensor] = None,
        window_size_left: Int32 | int | None = None,
        window_size_right: Int32 | int | None = None,
        learnable_sink: Optional[cute.Tensor] = None,
        descale_tensors: Optional[DescaleTensors] = None,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        aux_data: AuxData = ...,
        output_scale: Optional[cute.Tensor] = None,
        num_splits_dynamic_ptr: Optional[cute.Tensor] = None,
        tile_count_semaphore: Optional[cute.Tensor] = None,
        virtual_batch_idx_ptr: Optional[cute.Tensor] = None,
        num_nheads_in_l2_ptr: Optional[cute.Tensor] = None,
        mCuTotalMBlocks: Optional[cute.Tensor] = None,
        mCuTotalSplitsMBlocks: Optional[cute.Tensor] = None,
        mBlocksToBatchIdx: Optional[cute.Tensor] = None,
        max_seqlen_q: Int32 | int | None = None,
        tensormap_workspace: Optional[cute.Tensor] = None,
        stream: cuda.CUstream = None,
    ) -> None: ...
    def _generate_attention_mask_cls(
        self,
        window_size_left: Any,
        window_size_right: Any,
    ) -> Any: ...
    @cute.kernel
    def kernel(
        self,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mV_gmem: Optional[cute.Tensor],
        tensormap_workspace: Optional[cute.Tensor],
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mPageTable: Optional[cute.Tensor],
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_V: Optional[cute.CopyAtom],
        tma_atom_O: Optional[cute.CopyAtom],
        softmax_scale_log2: Float32,
        softmax_scale: Float32 | None,
        window_size_left: Optional[Int32],
        window_size_right: Optional[Int32],
        learnable_sink: Optional[cute.Tensor],
        descale_tensors: Optional[DescaleTensors],
        blocksparse_tensors: Optional[BlockSparseTensors],
        sQ_layout: cute.ComposedLayout,
        sK_layout: cute.ComposedLayout,
        tP_layout: cute.ComposedLayout,
        sV_layout: cute.ComposedLayout,
        sO_layout: cute.ComposedLayout,
        gmem_tiled_copy_Q: Optional[cute.TiledCopy],
        gmem_tiled_copy_O: Optional[cute.TiledCopy],
        tiled_mma_qk: cute.TiledMma,
        tiled_mma_pv: cute.TiledMma,
        tile_sched_params: ParamsBase,
        num_splits: Int32,
        num_splits_dynamic_ptr: Optional[cute.Tensor] = None,
        tile_count_semaphore: Optional[cute.Tensor] = None,
        virtual_batch_idx_ptr: Optional[cute.Tensor] = None,
        num_nheads_in_l2_ptr: Optional[cute.Tensor] = None,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        head_divmod: Any = None,
        output_scale: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def load(
        self,
        thr_mma_qk: cute.ThrMma,
        thr_mma_pv: cute.ThrMma,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mV_gmem: Optional[cute.Tensor],
        tensormap_workspace: Optional[cute.Tensor],
        sQ: cute.Tensor,
        sK: cute.Tensor,
        sV: cute.Tensor,
        mPageTable: Optional[cute.Tensor],
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_V: Optional[cute.CopyAtom],
        gmem_tiled_copy_Q: Optional[cute.TiledCopy],
        pipeline_q: pipeline.PipelineAsync,
        pipeline_kv: pipeline.PipelineAsync,
        pipeline_load_epi: Optional[pipeline.PipelineAsync],
        block_info: BlockInfo,
        num_splits: Int32,
        SeqlenInfoCls: Callable[..., Any],
        blocksparse_tensors: Optional[BlockSparseTensors],
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def mma(
        self,
        tiled_mma_qk: cute.ThrMma,
        tiled_mma_pv: cute.ThrMma,
        sQ: cute.Tensor,
        sK: cute.Tensor,
        sV: cute.Tensor,
        tStS: cute.Tensor,
        tOtO: cute.Tensor,
        tOrP: cute.Tensor,
        pipeline_q: pipeline.PipelineAsync,
        pipeline_kv: pipeline.PipelineAsync,
        pipeline_s_p_o: pipeline.PipelineAsync,
        pipeline_p_lastsplit: pipeline.PipelineAsync,
        pipeline_o_acc: pipeline.PipelineAsync,
        is_leader_cta: Boolean,
        block_info: BlockInfo,
        num_splits: Int32,
        SeqlenInfoCls: Callable[..., Any],
        blocksparse_tensors: Optional[BlockSparseTensors],
        tile_scheduler: Any = None,
    ) -> None: ...
    @cute.jit
    def kv_smem_stage(self, sX: cute.Tensor, kv_state: pipeline.PipelineState) -> Any: ...
    @cute.jit
    def mma_ping_pong_qk(
        self,
        gemm_Si: list[Any],
        pipeline_s_p_o: pipeline.PipelineAsync,
        sK_cur: cute.Tensor,
        block_count: Int32,
    ) -> None: ...
    @cute.jit
    def mma_ping_pong_pv(
        self,
        gemm_Pi: list[Any],
        pipeline_s_p_o: pipeline.PipelineAsync,
        pipeline_p_lastsplit: pipeline.PipelineAsync,
        pipeline_o_acc: pipeline.PipelineAsync,
        tOrVi: cute.Tensor,
        sV_cur: cute.Tensor,
        O_should_accumulate: Boolean,
        pv_count: Int32,
    ) -> None: ...
    def _q_block(self, work_m: Any, stage: Any, cta_rank: Any = 0) -> Any: ...
    @cute.jit
    def _kv_head_idx(self, head_idx: Int32) -> Int32: ...
    @cute.jit
    def _load_effective_descales(
        self,
        descale_tensors: Optional[DescaleTensors],
        batch_idx: Int32,
        kv_head_idx: Int32,
    ) -> Tuple[Float32, Float32]: ...
    @cute.jit
    def softmax_loop(
        self,
        stage: int | Int32,
        softmax_scale_log2: Float32,
        softmax_scale: Float32 | None,
        descale_tensors: Optional[DescaleTensors],
        thr_mma_qk: cute.ThrMma,
        tStS: cute.Tensor,
        sScale: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        pipeline_s_p_o: pipeline.PipelineAsync,
        pipeline_p_lastsplit: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        sm_stats_barrier: pipeline.NamedBarrier,
        pipeline_s0_s1_sequence: Optional[pipeline.PipelineAsync],
        learnable_sink: Optional[cute.Tensor],
        block_info: BlockInfo,
        num_splits: Int32,
        SeqlenInfoCls: Callable[..., Any],
        AttentionMaskCls: Callable[..., Any],
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        head_divmod: Any = None,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        tile_scheduler: Any = None,
    ) -> None: ...
    @cute.jit
    def softmax_step(
        self,
        s_p_o_consumer_count: Int32,
        sm_stats_producer_phase: Int32,
        s0_s1_sequence_phase: Int32,
        n_block: Int32,
        softmax: SoftmaxSm100,
        thr_mma_qk: cute.ThrMma,
        pipeline_s_p_o: pipeline.PipelineAsync,
        pipeline_p_lastsplit: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        sm_stats_barrier: pipeline.NamedBarrier,
        pipeline_s0_s1_sequence: Optional[pipeline.PipelineAsync],
        thr_tmem_load: cute.CopyAtom,
        thr_tmem_store: cute.CopyAtom,
        thr_tmem_store_scale: cute.CopyAtom,
        tStS_t2r: cute.Tensor,
        tStScale_r2t: cute.Tensor,
        tStP_r2t: cute.Tensor,
        sScale: cute.Tensor,
        stage: int | Int32,
        batch_idx: Int32,
        head_idx: Int32,
        m_block: Int32,
        seqlen: Any,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        head_divmod: Any = None,
        mask_fn: Optional[Callable[..., Any]] = None,
        is_first: bool = False,
    ) -> Tuple[cute.Int32, cute.Int32, cute.Int32]: ...
    @cute.jit
    def correction_loop(
        self,
        thr_mma_qk: cute.ThrMma,
        thr_mma_pv: cute.ThrMma,
        tStS: cute.Tensor,
        tOtO: cute.Tensor,
        sScale: cute.Tensor,
        mO: cute.Tensor,
        mLSE: cute.Tensor,
        sO: cute.Tensor,
        pipeline_s_p_o: pipeline.PipelineAsync,
        pipeline_o_acc: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        sm_stats_barrier: pipeline.NamedBarrier,
        pipeline_o_epi: pipeline.PipelineAsync,
        pipeline_load_epi: Optional[pipeline.PipelineAsync],
        learnable_sink: Optional[cute.Tensor],
        descale_tensors: Optional[DescaleTensors],
        gmem_tiled_copy_O: cute.TiledCopy,
        tma_atom_O: cute.CopyAtom,
        softmax_scale_log2: Float32,
        block_info: BlockInfo,
        num_splits: Int32,
        SeqlenInfoCls: Callable[..., Any],
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        tile_scheduler: Any = None,
        output_scale: Optional[cute.Tensor] = None,
    ) -> None: ...
    @cute.jit
    def correction_rescale(
        self,
        thr_mma: cute.ThrMma,
        tOtO: cute.Tensor,
        tidx: Int32,
        scale: Float32,
    ) -> None: ...
    @cute.jit
    def correction_epilogue(
        self,
        thr_mma: cute.ThrMma,
        tOtO: cute.Tensor,
        tidx: Int32,
        stage: Int32,
        work_m: Int32,
        seqlen_q: Int32,
        scale: Float32,
        sO: cute.Tensor,
        mO_cur: Optional[cute.Tensor] = None,
        gO: Optional[cute.Tensor] = None,
        gmem_tiled_copy_O: Optional[cute.TiledCopy] = None,
        zero_fill: bool | Boolean = False,
    ) -> None: ...
    @cute.jit
    def _store_O_to_gmem(
        self,
        sO_stage: cute.Tensor,
        gO: Optional[cute.Tensor],
        mO_cur: cute.Tensor,
        gmem_tiled_copy_O: cute.TiledCopy,
        tidx: Int32,
        seqlen_q: Int32,
        q_block: Int32,
    ) -> None: ...
    @cute.jit
    def epilogue_s2g(
        self,
        mO: cute.Tensor,
        sO: cute.Tensor,
        gmem_tiled_copy_O: cute.TiledCopy,
        tma_atom_O: Optional[cute.CopyAtom],
        pipeline_o_epi: pipeline.PipelineAsync,
        pipeline_load_epi: Optional[pipeline.PipelineAsync],
        block_info: BlockInfo,
        num_splits: int,
        SeqlenInfoCls: Callable[..., Any],
        mma_tile_coord_v: Int32 = 0,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        tile_scheduler: Any = None,
    ) -> None: ...
    @cute.jit
    def scheduler_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    @cute.jit
    def empty_warp(self, tile_scheduler: TileSchedulerProtocol) -> None: ...
    def load_Q(
        self,
        load_Q_fn: Callable[..., Any],
        pipeline_q: pipeline.PipelineAsync,
        block: Int32,
        stage: int,
        phase: Int32,
    ) -> None: ...
    def load_Q_non_tma(
        self,
        mQ: cute.Tensor,
        sQ: cute.Tensor,
        gmem_tiled_copy_Q: cute.TiledCopy,
        pipeline_q: pipeline.PipelineAsync,
        tidx: Int32,
        seqlen_q: Int32,
        work_m: Int32,
        block: Int32,
        stage: int,
        phase: Int32,
    ) -> None: ...
    @cute.jit
    def load_KV(
        self,
        tma_atom: Optional[cute.CopyAtom],
        tXgX: Optional[cute.Tensor],
        tXsX: Optional[cute.Tensor],
        paged_kv_manager: Optional[PagedKVManager],
        sX: cute.Tensor,
        block: Int32,
        pipeline_kv: pipeline.PipelineAsync,
        producer_state: pipeline.PipelineState,
        K_or_V: Literal['K', 'V'],
        page_idx: Optional[Int32] = None,
        extra_tx_count: Optional[Int32] = None,
        tma_desc_ptr: Optional[cute.Pointer] = None,
    ) -> None: ...
    @cute.jit
    def offset_kv_smem(self, sX: cute.Tensor, stage: Int32, phase: Int32) -> Any: ...
    @cute.jit
    def apply_score_mod(
        self,
        tSrS_t2r: Any,
        thr_tmem_load: Any,
        thr_mma_qk: Any,
        batch_idx: Any,
        head_idx: Any,
        m_block: Any,
        n_block: Any,
        softmax: Any,
        seqlen: SeqlenInfoQK,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        head_divmod: Any = None,
    ) -> None: ...
    @cute.jit
    def process_work_tile(
        self,
        block_info: BlockInfo,
        seqlen_info: SeqlenInfoQK,
        n_block_min: Int32,
        n_block_max: Int32,
    ) -> Any: ...
    use_tma_KV: bool
    head_dim_padded: int
    same_hdim_kv: bool
    head_dim_v_padded: int
    same_hdim_kv_padded: bool
    check_hdim_oob: bool
    check_hdim_v_oob: bool
    m_block_size: int
    n_block_size: int
    q_stage: int
    use_2cta_instrs: bool
    split_P_arrive: int
    num_n_blocks_per_split: int | None
    arch: Any
    cta_group_size: int
    cta_tiler: tuple[int, int, int]
    mma_tiler_qk: tuple[int, int, int]
    mma_tiler_pv: tuple[int, int, int]
    qk_acc_dtype: Any
    pv_acc_dtype: Any
    cluster_shape_mn: tuple[int, int]
    is_static_persistent: bool
    is_causal: bool
    is_local: bool
    is_varlen_q: bool
    qhead_per_kvhead: cutlass.Constexpr[int]
    is_split_kv: bool
    pack_gqa: bool
    chunked_split_epi: bool
    epi_head_dim_v: int
    use_tma_O: bool
    use_correction_warps_for_epi: bool
    q_subtile_factor: int
    kv_subtile_factor: int
    score_mod: cutlass.Constexpr | None
    mask_mod: cutlass.Constexpr | None
    output_quant_key: cutlass.Constexpr[str] | None
    score_vec_size: cutlass.Constexpr
    mask_vec_size: cutlass.Constexpr
    use_ldred_rowmax: Any | bool
    ex2_emu_freq: int
    ex2_emu_start_frg: int
    s0_s1_barrier: bool
    use_clc_scheduler: bool
    dynamic_persistent: bool
    is_persistent: bool
    overlap_sO_sQ: bool
    kv_stage: int
    s_stage: int
    uneven_kv_smem: bool
    uneven_kv_smem_offset: int
    sched_stages: int
    scheduling_mode: SchedulingMode
    use_varlen_scheduler: bool
    TileScheduler: type[DynamicPersistentVarlenScheduler] | Any
    softmax0_warp_ids: tuple[int, int, int, int]
    softmax1_warp_ids: tuple[int, int, int, int] | Any
    correction_warp_ids: tuple[int, int, int, int]
    mma_warp_id: int
    epilogue_warp_ids: tuple[int] | Any
    load_warp_ids: tuple[int] | Any
    empty_warp_ids: tuple[int] | Any
    tmem_alloc_cols: Any
    threads_per_cta: Any
    use_tma_Q: bool
    use_s_ping_pong: bool
    s_p_o_stage: int
    scheduler_warp_id: int | None
    lpt_global: bool
    clc_late_claim: bool
    tmem_s_offset: list[int]
    tmem_o_offset: list[int]
    tmem_total: int
    tmem_s_to_p_offset: int
    tmem_p_offset: list[int]
    tmem_vec_offset: list[int]
    num_regs_softmax: Any | int
    num_regs_correction: Any | int
    num_regs_other: Any | int
    buffer_align_bytes: int
    q_dtype: Any
    k_dtype: Any
    v_dtype: Any
    o_dtype: Any
    o_layout: Any
    cluster_shape_mnk: tuple[int, int, int]
    epi_tile: tuple[int, int]
    tma_copy_bytes: dict[str, Any]
    ragged_tma_V: bool
    num_epilogue_threads: Any
    tile_scheduler_cls: type[DynamicPersistentVarlenScheduler]
    shared_storage: type[Any]
    use_block_sparsity: Any
