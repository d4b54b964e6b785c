# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from cutlass.pipeline import PipelineState  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any, Callable, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.seqlen_info import SeqlenInfoQK
from vllm.vllm_flash_attn.cute.block_info import BlockInfo
from vllm.vllm_flash_attn.cute.flash_fwd_sm100 import DescaleTensors
from vllm.vllm_flash_attn.cute.softmax import SoftmaxSm100
from vllm.vllm_flash_attn.cute.tile_scheduler import TileSchedulerProtocol, ParamsBase
from vllm.vllm_flash_attn.cute.topk_gather_kv import CpasyncGatherKVManagerH64
from vllm.vllm_flash_attn.cute.flash_fwd_mla_1cta_sm100 import FlashAttentionMLAForward1CtaSm100
@cute.jit
def pair_barrier_sync(barrier_id: Int32, num_threads: cutlass.Constexpr[int]) -> None: ...
class FlashAttentionMLAForward1CtaKb64Sm100(FlashAttentionMLAForward1CtaSm100):
    ptxas_options: str = ...
    def __init__(
        self,
        is_causal: bool = False,
        qhead_per_kvhead: int = 64,
        nheads_kv: int = 1,
        hdim: int = 64,
        hdimv: int = 512,
        use_clc_scheduler: bool = True,
        has_qk: bool = True,
        has_seqused_q: bool = False,
        has_cu_seqlens_q: bool = False,
        topk_length: int = 2048,
        rescale_threshold: float = 8.0,
        is_topk_gather: bool = True,
        is_split_kv: bool = False,
        paged_kv_tma: Optional[bool] = None,
    ) -> None: ...
    @staticmethod
    def tmem_acc_layout(n: int) -> cute.Layout: ...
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
        mOlo: Optional[cute.Tensor],
        mLSE: Optional[cute.Tensor],
        mCuSeqlensQ: Optional[cute.Tensor],
        mCuSeqlensK: Optional[cute.Tensor],
        mSeqUsedQ: Optional[cute.Tensor],
        mSeqUsedK: Optional[cute.Tensor],
        mIndexTopk: Optional[cute.Tensor],
        mPageTable: Optional[cute.Tensor],
        learnable_sink: Optional[cute.Tensor],
        tiled_copy_O_r2g: cute.TiledCopy,
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_Qv: Optional[cute.CopyAtom],
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_V: Optional[cute.CopyAtom],
        tma_tensor_Q: Optional[cute.Tensor],
        tma_tensor_Qv: Optional[cute.Tensor],
        tma_tensor_K: Optional[cute.Tensor],
        tma_tensor_V: Optional[cute.Tensor],
        tiled_mma_64: cute.TiledMma,
        sVp_layout_staged: Optional[cute.ComposedLayout],
        sV_layout_staged: cute.ComposedLayout,
        sVd_layout_staged: cute.ComposedLayout,
        sK_layout_staged: Optional[cute.ComposedLayout],
        sKd_layout_staged: Optional[cute.ComposedLayout],
        sVt_layout_staged: cute.ComposedLayout,
        sVt_layout_outer: cute.Layout,
        sP_layout_staged: cute.ComposedLayout,
        sX_layout: cute.Layout,
        sStats_layout: cute.Layout,
        sRowMax_layout: cute.Layout,
        sScale_layout: cute.Layout,
        sBitmask_layout: cute.Layout,
        tiled_mma_Sd: cute.TiledMma,
        tiled_mma_PV: cute.TiledMma,
        softmax_scale_log2: Float32,
        num_splits: Int32,
        tile_sched_params: ParamsBase,
        SharedStorage: cutlass.Constexpr[Callable[..., Any]],
    ) -> None: ...
    @cute.jit
    def _kb64_blocks(
        self,
        block_info: BlockInfo,
        seqlen: SeqlenInfoQK,
        m_block: Int32,
        split_idx: Int32,
    ) -> Any: ...
    @cute.jit
    def load_tma(
        self,
        mQ: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        mPageTable: Optional[cute.Tensor],
        tma_atom_Q: Optional[cute.CopyAtom],
        tma_atom_Qv: cute.CopyAtom,
        tma_atom_K: Optional[cute.CopyAtom],
        tma_atom_V: cute.CopyAtom,
        tiled_mma_64: cute.TiledMma,
        sK: Optional[cute.Tensor],
        sVp: cute.Tensor,
        pipeline_KV: pipeline.PipelineAsync,
        pipeline_K: Optional[pipeline.PipelineAsync],
        mbar_KV_part: cute.Pointer,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def load_cpasync(
        self,
        mIndexTopk: cute.Tensor,
        mQ: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        sBitmask: cute.Tensor,
        pipeline_KV: pipeline.PipelineAsyncUmma,
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        mbar_KV_part: cute.Pointer,
        pipeline_bitmask: pipeline.PipelineAsync,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def gather_q(
        self,
        gather: CpasyncGatherKVManagerH64,
        pipeline_KV: pipeline.PipelineAsyncUmma,
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        mbar_KV_part: cute.Pointer,
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        gQ: Optional[cute.Tensor],
        gQv: cute.Tensor,
        producer_state_KV: pipeline.PipelineState,
        producer_state_K: Optional[pipeline.PipelineState],
    ) -> tuple[PipelineState, Any]: ...
    @cute.jit
    def gather_block(
        self,
        gather: CpasyncGatherKVManagerH64,
        pipeline_KV: pipeline.PipelineAsyncUmma,
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        mbar_KV_part: cute.Pointer,
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        mK_cur: Optional[cute.Tensor],
        mV_cur: cute.Tensor,
        producer_state_KV: pipeline.PipelineState,
        producer_state_K: Optional[pipeline.PipelineState],
        producer_state_bitmask: pipeline.PipelineState,
        buf: cutlass.Constexpr[int],
    ) -> tuple[PipelineState, Any, Any]: ...
    @cute.jit
    def load_cpasync_paged(
        self,
        mPageTable: cute.Tensor,
        mQ: Optional[cute.Tensor],
        mQv: cute.Tensor,
        mK: Optional[cute.Tensor],
        mV: cute.Tensor,
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        pipeline_KV: pipeline.PipelineAsyncUmma,
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        mbar_KV_part: cute.Pointer,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def gather_block_paged(
        self,
        gather: CpasyncGatherKVManagerH64,
        pipeline_KV: pipeline.PipelineAsyncUmma,
        pipeline_K: Optional[pipeline.PipelineAsyncUmma],
        mbar_KV_part: cute.Pointer,
        sK: Optional[cute.Tensor],
        sV: cute.Tensor,
        mK_cur: Optional[cute.Tensor],
        mV_cur: cute.Tensor,
        seqlen_k: Int32,
        n_block: Int32,
        producer_state_KV: pipeline.PipelineState,
        producer_state_K: Optional[pipeline.PipelineState],
        buf: cutlass.Constexpr[int],
    ) -> tuple[PipelineState, Any]: ...
    @cute.jit
    def mma(
        self,
        sKd: Optional[cute.Tensor],
        sVd: cute.Tensor,
        sVt0: cute.Tensor,
        sVt1: cute.Tensor,
        sP: cute.Tensor,
        tmem_ptr: cute.Pointer,
        tiled_mma_Sd: cute.TiledMma,
        tiled_mma_PV: cute.TiledMma,
        pipeline_KV: pipeline.PipelineAsync,
        pipeline_K: Optional[pipeline.PipelineAsync],
        mbar_KV_part: cute.Pointer,
        mbar_utccp: cute.Pointer,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_O0: pipeline.PipelineAsync,
        pipeline_O1: pipeline.PipelineAsync,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def mma_S(
        self,
        gemm_Sd: Any,
        gemm_Srd: Any,
        tSrVd: cute.Tensor,
        sVd: cute.Tensor,
        tSrKd: Optional[cute.Tensor],
        sKd: Optional[cute.Tensor],
        pipeline_KV: pipeline.PipelineAsync,
        pipeline_K: Optional[pipeline.PipelineAsync],
        mbar_KV_part: cute.Pointer,
        pipeline_S: pipeline.PipelineAsync,
        kv_state: pipeline.PipelineState,
        s_state: pipeline.PipelineState,
        k_state: Optional[pipeline.PipelineState],
    ) -> tuple[PipelineState, PipelineState, Any]: ...
    @cute.jit
    def mma_PV(
        self,
        gemm_PV0: Any,
        gemm_PV1: Any,
        tOrP: cute.Tensor,
        sP: cute.Tensor,
        tOrVt0: cute.Tensor,
        sVt0: cute.Tensor,
        tOrVt1: cute.Tensor,
        sVt1: cute.Tensor,
        pipeline_KV: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_O0: pipeline.PipelineAsync,
        pipeline_O1: pipeline.PipelineAsync,
        kv_state: pipeline.PipelineState,
        p_state: pipeline.PipelineState,
        o0_state: pipeline.PipelineState,
        o1_state: pipeline.PipelineState,
        zero_init: cutlass.Constexpr[bool],
    ) -> tuple[PipelineState, PipelineState, PipelineState, PipelineState]: ...
    @cute.jit
    def softmax_loop(
        self,
        softmax_scale_log2: Float32,
        sRowMax: cute.Tensor,
        sRowSum: cute.Tensor,
        sScale: cute.Tensor,
        sBitmask: cute.Tensor,
        sX: cute.Tensor,
        sP: cute.Tensor,
        tStS0: cute.Tensor,
        tStS1: cute.Tensor,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        pipeline_bitmask: Optional[pipeline.PipelineAsync],
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
    ) -> None: ...
    @cute.jit
    def softmax_step(
        self,
        softmax: SoftmaxSm100,
        sRowMax: cute.Tensor,
        sScale: cute.Tensor,
        sBitmask: cute.Tensor,
        sX: cute.Tensor,
        tStS0_t2r: cute.Tensor,
        tStS1_t2r: cute.Tensor,
        tSrS_t2r: cute.Tensor,
        tSrS_A: cute.Tensor,
        tSrS_B: cute.Tensor,
        sP_smem_view: cute.Tensor,
        tmem_load_thr: cute.CopyAtom,
        smem_store_thr: cute.CopyAtom,
        pipeline_S: pipeline.PipelineAsync,
        pipeline_P: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        pipeline_bitmask: pipeline.PipelineAsync,
        tidx: Int32,
        warp_idx: Int32,
        consumer_state_S: pipeline.PipelineState,
        producer_state_P: pipeline.PipelineState,
        producer_state_sm_stats: pipeline.PipelineState,
        consumer_state_bitmask: pipeline.PipelineState,
        parity: cutlass.Constexpr[int],
        is_first: cutlass.Constexpr[bool],
        n_block: Optional[Int32] = None,
        key_limit: Optional[Int32] = None,
    ) -> tuple[PipelineState, PipelineState, PipelineState, PipelineState]: ...
    @cute.jit
    def correction_loop(
        self,
        softmax_scale_log2: Float32,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        sRowMax: cute.Tensor,
        sRowSum: cute.Tensor,
        sScale: cute.Tensor,
        tOtO0: cute.Tensor,
        tOtO1: cute.Tensor,
        pipeline_O0: pipeline.PipelineAsync,
        pipeline_O1: pipeline.PipelineAsync,
        pipeline_sm_stats: pipeline.PipelineAsync,
        tiled_copy_O_r2g: cute.TiledCopy,
        block_info: BlockInfo,
        SeqlenInfoCls: Callable[..., Any],
        tile_scheduler: TileSchedulerProtocol,
        learnable_sink: Optional[cute.Tensor] = None,
        mOlo: Optional[cute.Tensor] = None,
    ) -> None: ...
    use_cpasync_kv: bool
    paged_kv_tma: bool | None
    o_store_bits: int
    pair_barrier_id0: int
    threads_per_row: int
    num_n_blocks: int | Any
    hdimv_split: int
    n_dual: int
    hdimv_dual: int
    hdim_dual: int
    mma_tiler_stage: tuple[int, int, int]
    mma_tiler_rope: tuple[int, int, int]
    mma_tiler_Sd: tuple[int, int, int]
    mma_tiler_Srd: tuple[int, int, int]
    mma_tiler_PV: tuple[int, int, int]
    num_k_Sd: int
    num_k_Srd: int
    num_stages_KV: int
    num_kv_parts: int
    col_blocks_per_part: int
    k_per_part: int
    num_latent_part_mbars: int
    tx_part: int
    tx_rope: int
    tmem_cols_Qv: int
    tmem_cols_Qr: int
    tmem_offset_Qv: Any
    tmem_offset_Qr: Any
    sK_layout_staged: Any | None
    sKd_layout_staged: Any | None
    sVt_ntile_offset: int
    sVt_layout_outer: Any
    sVp_layout_staged: Any | None
    sRowMax_layout: Any
    sX_layout: Any
