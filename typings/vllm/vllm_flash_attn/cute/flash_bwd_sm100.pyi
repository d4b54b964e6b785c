# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from cutlass.pipeline import PipelineState  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any, Literal
import enum
from typing import Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.pipeline import PipelineAsync  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.bwd_accum_tile import AccumTileOrder
from vllm.vllm_flash_attn.cute.config import Sm100BwdRegisters
from vllm.vllm_flash_attn.cute.block_info import BlockInfo
from quack.cute_dsl_utils import ParamsBase  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.tile_scheduler import SingleTileVarlenScheduler
from vllm.vllm_flash_attn.cute.block_sparsity import BlockSparseTensors
from vllm.vllm_flash_attn.cute.utils import AuxData
class CtaSchedule(enum.Enum):
    ONE_CTA = enum.auto()
    TWO_CTA_PIPELINED = enum.auto()
    TWO_CTA_SERIAL = enum.auto()
class FlashAttentionBackwardSm100:
    arch: int = ...
    def __init__(
        self,
        head_dim: int,
        head_dim_v: Optional[int] = None,
        is_causal: bool = False,
        is_local: bool = False,
        qhead_per_kvhead: cutlass.Constexpr[int] = 1,
        tile_m: int = 128,
        tile_n: int = 128,
        is_persistent: bool = False,
        deterministic: bool = False,
        cluster_size: int = 1,
        use_2cta_instrs: bool = False,
        score_mod: cutlass.Constexpr | None = None,
        score_mod_bwd: cutlass.Constexpr | None = None,
        mask_mod: cutlass.Constexpr | None = None,
        has_aux_tensors: cutlass.Constexpr = False,
        q_subtile_factor: cutlass.Constexpr[int] = 1,
        kv_subtile_factor: cutlass.Constexpr[int] = 1,
        pack_gqa: bool = False,
        *,
        spt: bool,
        registers: Sm100BwdRegisters,
        Q_stage: int,
        dO_stage: int,
    ) -> None: ...
    @staticmethod
    def accum_tile_orders(
        use_2cta_instrs: bool,
        tile_n: int,
    ) -> tuple[AccumTileOrder, AccumTileOrder]: ...
    def _check_accum_tile_orders(self) -> None: ...
    def _setup_attributes(self) -> None: ...
    def _get_tiled_mma(self) -> tuple[Any, Any, Any, Any, Any]: ...
    def _setup_smem_layout(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mdO: cute.Tensor,
        mLSE: cute.Tensor,
        mdPsum: cute.Tensor,
        mdQaccum: cute.Tensor,
        mdK: cute.Tensor,
        mdV: cute.Tensor,
        softmax_scale: Float32,
        mCuSeqlensQ: Optional[cute.Tensor] = None,
        mCuSeqlensK: Optional[cute.Tensor] = None,
        mSeqUsedQ: Optional[cute.Tensor] = None,
        mSeqUsedK: Optional[cute.Tensor] = None,
        window_size_left: Int32 | int | None = None,
        window_size_right: Int32 | int | None = None,
        mdQ_semaphore: Optional[cute.Tensor] = None,
        mdK_semaphore: Optional[cute.Tensor] = None,
        mdV_semaphore: Optional[cute.Tensor] = None,
        aux_data: AuxData = ...,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        mCuTotalMBlocks: Optional[cute.Tensor] = None,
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
        mQt: Optional[cute.Tensor],
        mK: cute.Tensor,
        mKt: Optional[cute.Tensor],
        mV: cute.Tensor,
        mK_gmem: Optional[cute.Tensor],
        mV_gmem: Optional[cute.Tensor],
        mKt_gmem: Optional[cute.Tensor],
        tensormap_workspace: Optional[cute.Tensor],
        mLSE: cute.Tensor,
        mdPsum: cute.Tensor,
        mdO: cute.Tensor,
        mdOt: Optional[cute.Tensor],
        mdV: cute.Tensor,
        mdK: cute.Tensor,
        mdQaccum: cute.Tensor,
        mdV_tma_tensor: Optional[cute.Tensor],
        mdK_tma_tensor: Optional[cute.Tensor],
        mdQ_semaphore: Optional[cute.Tensor],
        mdK_semaphore: Optional[cute.Tensor],
        mdV_semaphore: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        tma_atom_Q: cute.CopyAtom,
        tma_atom_Qt: Optional[cute.CopyAtom],
        tma_atom_K: cute.CopyAtom,
        tma_atom_Kt: Optional[cute.CopyAtom],
        tma_atom_V: cute.CopyAtom,
        tma_atom_dO: cute.CopyAtom,
        tma_atom_dOt: Optional[cute.CopyAtom],
        tma_atom_dV: Optional[cute.CopyAtom],
        tma_atom_dK: Optional[cute.CopyAtom],
        sQ_layout: cute.ComposedLayout,
        sQt_layout: cute.ComposedLayout,
        sK_layout: cute.ComposedLayout,
        sKt_layout: cute.ComposedLayout,
        sV_layout: cute.ComposedLayout,
        sLSE_layout: cute.Layout,
        sdPsum_layout: cute.Layout,
        sdO_layout: cute.ComposedLayout,
        sdOt_layout: cute.ComposedLayout,
        sdSt_layout: cute.ComposedLayout,
        sdS_layout: cute.ComposedLayout,
        sdS_xchg_layout: cute.Layout,
        sdQaccum_layout: cute.Layout,
        sdK_layout: cute.ComposedLayout | cute.Layout,
        sdV_layout: cute.ComposedLayout | cute.Layout,
        tP_layout: cute.ComposedLayout,
        tdS_layout: cute.ComposedLayout,
        tiled_mma_S: cute.TiledMma,
        tiled_mma_dP: cute.TiledMma,
        tiled_mma_dV: cute.TiledMma,
        tiled_mma_dK: cute.TiledMma,
        tiled_mma_dQ: cute.TiledMma,
        tiled_copy_r2s_dKV: cute.TiledCopy,
        softmax_scale: cutlass.Float32,
        softmax_scale_log2: cutlass.Float32,
        window_size_left: Optional[Int32],
        window_size_right: Optional[Int32],
        tile_sched_params: ParamsBase,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
    ) -> None: ...
    @cute.jit
    def relay(
        self,
        dS_cluster_full_mbar_ptr: cute.Pointer,
        dS_cluster_empty_mbar_ptr: cute.Pointer,
        dS_cluster_leader_mbar_ptr: cute.Pointer,
        cluster_layout_vmnk: cute.Layout,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        TileSchedulerCls: Callable[..., Any],
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
    ) -> None: ...
    @cute.jit
    def load(
        self,
        thr_mma_S: cute.ThrMma,
        thr_mma_dP: cute.ThrMma,
        thr_mma_dV: cute.ThrMma,
        thr_mma_dK: cute.ThrMma,
        thr_mma_dQ: cute.ThrMma,
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mKt: Optional[cute.Tensor],
        mV: cute.Tensor,
        mK_gmem: Optional[cute.Tensor],
        mV_gmem: Optional[cute.Tensor],
        mKt_gmem: Optional[cute.Tensor],
        tensormap_workspace: Optional[cute.Tensor],
        mdO: cute.Tensor,
        mQt: Optional[cute.Tensor],
        mdOt: Optional[cute.Tensor],
        mLSE: cute.Tensor,
        mdPsum: cute.Tensor,
        sQ: cute.Tensor,
        sK: cute.Tensor,
        sKt: cute.Tensor,
        sV: cute.Tensor,
        sdO: cute.Tensor,
        sQt: cute.Tensor,
        sdOt: cute.Tensor,
        sLSE: cute.Tensor,
        sdPsum: cute.Tensor,
        tma_atom_Q: cute.CopyAtom,
        tma_atom_K: cute.CopyAtom,
        tma_atom_Kt: Optional[cute.CopyAtom],
        tma_atom_V: cute.CopyAtom,
        tma_atom_dO: cute.CopyAtom,
        tma_atom_Qt: Optional[cute.CopyAtom],
        tma_atom_dOt: Optional[cute.CopyAtom],
        pipeline_Q: PipelineAsync,
        pipeline_Qt: PipelineAsync,
        pipeline_Kt: PipelineAsync,
        pipeline_dO: PipelineAsync,
        pipeline_LSE: PipelineAsync,
        pipeline_dPsum: PipelineAsync,
        cluster_layout_vmnk: cute.Layout,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        TileSchedulerCls: Callable[..., Any],
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        should_load_Q: bool = True,
        should_load_dO: bool = True,
    ) -> None: ...
    @cute.jit
    def mma(
        self,
        tiled_mma_S: cute.TiledMma,
        tiled_mma_dP: cute.TiledMma,
        tiled_mma_dV: cute.TiledMma,
        tiled_mma_dK: cute.TiledMma,
        tiled_mma_dQ: cute.TiledMma,
        sQ: cute.Tensor,
        sQt: cute.Tensor,
        sK: cute.Tensor,
        sKt: cute.Tensor,
        sV: cute.Tensor,
        sdO: cute.Tensor,
        sdOt: cute.Tensor,
        tP: cute.Tensor,
        sdSt: cute.Tensor,
        sdS: cute.Tensor,
        tdS: cute.Tensor,
        sP: Optional[cute.Tensor],
        sdS_dK: Optional[cute.Tensor],
        tStS: cute.Tensor,
        tdPtdP: cute.Tensor,
        tdVtdV: cute.Tensor,
        tdKtdK: cute.Tensor,
        tdQtdQ: cute.Tensor,
        dS_cluster_full_mbar_ptr: cute.Pointer,
        dS_cluster_empty_mbar_ptr: cute.Pointer,
        dS_cluster_leader_mbar_ptr: cute.Pointer,
        pipeline_Q: PipelineAsync,
        pipeline_Qt: PipelineAsync,
        pipeline_Kt: PipelineAsync,
        pipeline_dO: PipelineAsync,
        pipeline_S_P: PipelineAsync,
        pipeline_dS: PipelineAsync,
        pipeline_dKV: PipelineAsync,
        pipeline_dP: PipelineAsync,
        pipeline_dQ: PipelineAsync,
        pipeline_P: Optional[PipelineAsync],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        TileSchedulerCls: Callable[..., Any],
        is_leader_cta: cutlass.Boolean,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
    ) -> None: ...
    def _check_dS_exchange_layouts(self) -> None: ...
    def _dS_exchange_source(
        self,
        sdS_xchg: Optional[cute.Tensor],
        sdS_dK: Optional[cute.Tensor],
        peer_cta_rank_in_cluster: Int32,
    ) -> cute.Tensor: ...
    @cute.jit
    def kv_head_of(self, head_idx: Any) -> Any: ...
    @cute.jit
    def split_wg(
        self,
        t: cute.Tensor,
        wg_idx: cutlass.Int32,
        num_wg: cutlass.Constexpr[int],
    ) -> Any: ...
    @cute.jit
    def apply_score_mod(
        self,
        tSrS_t2r: Any,
        thr_copy_t2r: Any,
        thr_mma_S: Any,
        batch_idx: Any,
        head_idx: Any,
        m_block: Any,
        n_block: Any,
        softmax_scale: Any,
        seqlen_info: Any,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        wg_split: Any = None,
    ) -> None: ...
    @cute.jit
    def apply_score_mod_bwd(
        self,
        grad_tensor: Any,
        score_tensor: Any,
        index_tensor: Any,
        batch_idx: Any,
        head_idx: Any,
        softmax_scale: Any,
        seqlen_info: Any,
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
    ) -> None: ...
    @cute.jit
    def compute_loop(
        self,
        thr_mma_S: cute.ThrMma,
        thr_mma_dP: cute.ThrMma,
        thr_mma_dV: cute.ThrMma,
        thr_mma_dK: cute.ThrMma,
        tStS: cute.Tensor,
        tdPtdP: cute.Tensor,
        tdVtdV: cute.Tensor,
        tdKtdK: cute.Tensor,
        sLSE: cute.Tensor,
        sdPsum: cute.Tensor,
        mdV: cute.Tensor,
        mdK: cute.Tensor,
        sdS: cute.Tensor,
        sdS_xchg: Optional[cute.Tensor],
        sP: Optional[cute.Tensor],
        sdS_dK: Optional[cute.Tensor],
        pipeline_LSE: PipelineAsync,
        pipeline_dPsum: PipelineAsync,
        pipeline_S_P: PipelineAsync,
        pipeline_dS: PipelineAsync,
        pipeline_dKV: PipelineAsync,
        pipeline_dP: PipelineAsync,
        pipeline_P: Optional[PipelineAsync],
        dS_cluster_empty_mbar_ptr: cute.Pointer,
        dS_cluster_full_mbar_ptr: cute.Pointer,
        dQaccum_empty_mbar_ptr: Optional[cute.Pointer],
        softmax_scale: cutlass.Float32,
        softmax_scale_log2: cutlass.Float32,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        AttentionMaskCls: Callable[..., Any],
        TileSchedulerCls: Callable[..., Any],
        sdV: Optional[cute.Tensor],
        sdK: Optional[cute.Tensor],
        mdV_tma_tensor: Optional[cute.Tensor],
        mdK_tma_tensor: Optional[cute.Tensor],
        tma_atom_dV: Optional[cute.CopyAtom],
        tma_atom_dK: Optional[cute.CopyAtom],
        tiled_copy_r2s_dKV: Optional[cute.TiledCopy],
        mdK_semaphore: Optional[cute.Tensor],
        mdV_semaphore: Optional[cute.Tensor],
        aux_data: AuxData = ...,
        fastdiv_mods: Any = (None, None),
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
    ) -> None: ...
    @cute.jit
    def _dq_semaphore_lock_value(
        self,
        iter_idx: Int32,
        curr_q_cnt: Int32,
        curr_dq_write_order: Optional[cute.Tensor],
        curr_dq_write_order_full: Optional[cute.Tensor],
        blocksparse_tensors: Optional[BlockSparseTensors],
        block_info: BlockInfo,
        seqlen: Any,
        m_block: Int32,
        n_block: Int32,
    ) -> Int32: ...
    @cute.jit
    def dQacc_reduce(
        self,
        mdQaccum: cute.Tensor,
        sdQaccum: cute.Tensor,
        thr_mma_dQ: cute.ThrMma,
        tdQtdQ: cute.Tensor,
        pipeline_dQ: PipelineAsync,
        dQaccum_empty_mbar_ptr: Optional[cute.Pointer],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        TileSchedulerCls: Callable[..., Any],
        mdQ_semaphore: Optional[cute.Tensor],
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
    ) -> None: ...
    @cute.jit
    def epilogue_dKV(
        self,
        tidx: Int32,
        warp_idx: Int32,
        batch_idx: Int32,
        head_idx: Int32,
        n_block: Int32,
        seqlen: Any,
        thr_mma_dV: cute.ThrMma,
        thr_mma_dK: cute.ThrMma,
        tdVtdV: cute.Tensor,
        tdKtdK: cute.Tensor,
        mdV: cute.Tensor,
        mdK: cute.Tensor,
        pipeline_dKV: PipelineAsync,
        consumer_state_dKV: cutlass.pipeline.PipelineState,
        softmax_scale: Float32,
    ) -> PipelineState: ...
    @cute.jit
    def predicate_hdim(self, tcoord: cute.Tensor, limit: cutlass.Constexpr[int]) -> cute.Tensor: ...
    @cute.jit
    def epilogue_dK_or_dV_tma_m64(
        self,
        tidx: Int32,
        batch_idx: Int32,
        head_idx: Int32,
        n_block: Int32,
        seqlen: Any,
        thr_mma: cute.ThrMma,
        tdKVtdKV: cute.Tensor,
        mdKV: cute.Tensor,
        sdKV: cute.Tensor,
        tma_atom_dKV: cute.CopyAtom,
        pipeline_dKV: PipelineAsync,
        consumer_state_dKV: cutlass.pipeline.PipelineState,
        scale: Optional[Float32],
        mdKV_semaphore: Optional[cute.Tensor],
        K_or_V: cutlass.Constexpr[str],
    ) -> cutlass.pipeline.PipelineState: ...
    @cute.jit
    def epilogue_dK_or_dV_tma(
        self,
        tidx: Int32,
        batch_idx: Int32,
        head_idx: Int32,
        n_block: Int32,
        seqlen: Any,
        thr_mma: cute.ThrMma,
        tdKVtdKV: cute.Tensor,
        mdKV: cute.Tensor,
        sdKV: cute.Tensor,
        tma_atom_dKV: cute.CopyAtom,
        thr_copy_r2s_dKV: cute.TiledCopy,
        pipeline_dKV: PipelineAsync,
        consumer_state_dKV: cutlass.pipeline.PipelineState,
        scale: Optional[Float32],
        barrier_id: Int32,
        mdKV_semaphore: Optional[cute.Tensor],
        K_or_V: cutlass.Constexpr[str],
    ) -> cutlass.pipeline.PipelineState: ...
    tile_hdim: int
    same_hdim_kv: bool
    tile_hdimv: int
    check_hdim_oob: bool
    check_hdim_v_oob: bool
    head_dim: int
    head_dim_v: int
    tile_m: int
    tile_n: int
    use_2cta_instrs: bool
    cta_group_size: int
    cta_schedule: CtaSchedule
    cluster_tile_n: int
    acc_m64: bool
    has_sdS_xchg: bool
    xchg_aliases_dQaccum: bool
    dQaccum_order: AccumTileOrder
    dKVaccum_order: AccumTileOrder
    cta_tiler: tuple[int, int, int]
    mma_tiler_kq: tuple[int, int, int]
    mma_tiler_vdo: tuple[int, int, int]
    mma_tiler_pdo: tuple[int, int, int]
    mma_tiler_dsq: tuple[int, int, int]
    mma_tiler_dsk: tuple[int, int, int]
    acc_dtype: Any
    cluster_shape_mn: tuple[int, int]
    is_persistent: Literal[False]
    is_causal: bool
    is_local: bool
    qhead_per_kvhead: cutlass.Constexpr[int]
    pack_gqa: bool
    pack_factor: Any | int
    deterministic: bool
    delay_release_min_m_blocks: int
    spt: bool
    score_mod: cutlass.Constexpr | None
    score_mod_bwd: cutlass.Constexpr | None
    mask_mod: cutlass.Constexpr | None
    has_aux_tensors: cutlass.Constexpr
    q_subtile_factor: cutlass.Constexpr[int]
    kv_subtile_factor: cutlass.Constexpr[int]
    vec_size: cutlass.Constexpr
    qk_acc_dtype: Any
    shuffle_LSE: bool
    shuffle_dPsum: bool
    use_smem_dS_for_mma_dK: bool
    split_P_dS: bool
    reduce_warp_ids: tuple[int, int, int, int]
    compute_warp_ids: tuple[int, int, int, int, int, int, int, int]
    mma_warp_id: int
    load_warp_id: int
    relay_warp_id: int
    empty_warp_id: int
    threads_per_cta: Any
    compute_sync_barrier: Any
    reduce_sync_barrier: Any
    tmem_alloc_cols: Any
    tmem_cols_S: int
    tmem_cols_dP: int
    tmem_cols_dV: int
    tmem_cols_dK: int
    tmem_cols_dQ: int
    tmem_cols_P: int
    tmem_cols_dS: int
    tmem_dV_offset: int
    tmem_dK_offset: int
    tmem_S_offset: int
    tmem_P_offset: int
    tmem_dP_offset: Any
    tmem_dS_offset: Any
    tmem_dQ_offset: Any
    num_regs_reduce: int
    num_regs_compute: int
    num_regs_load: int
    num_regs_mma: int
    num_regs_empty: int
    Q_stage: int
    dO_stage: int
    buffer_align_bytes: int
    single_stage: int
    P_stage: int
    sdKVaccum_stage: int
    dQ_reduce_ncol_t2r: int
    dQ_reduce_ncol: int
    sdQaccum_stage: int
    dQaccum_reduce_stage: int
    dQaccum_reduce_stage_t2r: int
    cluster_reduce_dQ: bool
    dK_reduce_ncol: int
    cta_group: Any
    sK_layout: Any
    sQ_layout: Any
    sV_layout: Any
    sdOt_layout: Any
    tP_layout: Any
    sdO_layout: Any
    sdSt_layout: Any
    tdS_layout: Any
    sQt_layout: Any
    sdS_layout: Any
    sKt_layout: Any
    sdS_xchg_layout: Any
    sdQaccum_layout: Any
    sLSE_layout: Any
    sdPsum_layout: Any
    sdK_epi_tile: tuple[int, int]
    sdV_epi_tile: tuple[int, int]
    num_epi_stages: int
    num_epi_stages_v: int
    sdK_flat_epi_tile: int
    sdV_flat_epi_tile: int
    sdK_layout: Any
    sdV_layout: Any
    q_dtype: Any
    k_dtype: Any
    v_dtype: Any
    do_dtype: Any
    lse_dtype: Any
    dpsum_dtype: Any
    dqaccum_dtype: Any
    dk_dtype: Any
    dv_dtype: Any
    ds_dtype: Any
    is_varlen_k: bool
    is_varlen_q: bool
    use_tma_store: bool
    dKV_postprocess: Any | bool
    tiled_mma_S: Any
    tiled_mma_dP: Any
    tiled_mma_dK: Any
    tiled_mma_dV: Any
    tiled_mma_dQ: Any
    cluster_shape_mnk: tuple[int, int, int]
    cluster_layout_vmnk: Any
    num_mcast_ctas_b: Any
    is_q_do_mcast: Any
    mdK_layout_enum: Any
    mdV_layout_enum: Any
    ragged_kv_tma: bool
    tma_copy_bytes: dict[str, Any]
    tile_scheduler_cls: type[SingleTileVarlenScheduler]
    shared_storage: type[Any]
    use_block_sparsity: Any
