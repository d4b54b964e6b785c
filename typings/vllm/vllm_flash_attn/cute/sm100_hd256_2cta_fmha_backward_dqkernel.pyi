# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Type, Tuple, Optional
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from cutlass.cute.typing import Int32, Float32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.tile_scheduler import (
    SingleTileVarlenScheduler,
    Sm100FmhaStaticTileSchedulerParams as FmhaStaticTileSchedulerParams,
    Sm100FmhaClcDynamicTileSchedulerParams as FmhaClcDynamicTileSchedulerParams,
)
class BlackwellFusedMultiHeadAttentionBackwardDQKernel:
    def __init__(
        self,
        acc_dtype: Type[cutlass.Numeric],
        mma_tiler: Tuple[int, int, int],
        is_causal: bool,
        window_size_left: int | None,
        window_size_right: int | None,
        is_persistent: bool,
        split_head: bool,
        use_clc_scheduler: bool = False,
    ) -> None: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        q_tensor: cute.Tensor,
        k_tensor: cute.Tensor,
        v_tensor: cute.Tensor,
        dq_tensor: cute.Tensor,
        do_tensor: cute.Tensor,
        lse_tensor: cute.Tensor,
        sum_odo_tensor: cute.Tensor,
        cum_seqlen_q: Optional[cute.Tensor],
        cum_seqlen_k: Optional[cute.Tensor],
        seqused_q: Optional[cute.Tensor],
        seqused_k: Optional[cute.Tensor],
        scale_softmax: cutlass.Float32,
        max_seqlen_q: Optional[Int32],
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        qk_tiled_mma: cute.TiledMma,
        dov_tiled_mma: cute.TiledMma,
        dsk_tiled_mma: cute.TiledMma,
        tma_atom_q: cute.CopyAtom,
        mQ_qdl: cute.Tensor,
        tma_atom_k: cute.CopyAtom,
        mK_kdl: cute.Tensor,
        tma_atom_v: cute.CopyAtom,
        mV_dkl: cute.Tensor,
        tma_atom_do: cute.CopyAtom,
        mdO_qdl: cute.Tensor,
        tma_atom_kt: cute.CopyAtom,
        mK_dkl: cute.Tensor,
        tma_atom_dQ: cute.CopyAtom,
        mdQ_tma: cute.Tensor,
        mLSE: cute.Tensor,
        mSum_OdO: cute.Tensor,
        mdQ_qdl: cute.Tensor,
        cum_seqlen_q: Optional[cute.Tensor],
        cum_seqlen_k: Optional[cute.Tensor],
        seqused_q: Optional[cute.Tensor],
        seqused_k: Optional[cute.Tensor],
        scale_softmax: Float32,
        window_size_left: Optional[Int32],
        window_size_right: Optional[Int32],
        cluster_layout_vmnk: cute.Layout,
        q_smem_layout_staged: cute.ComposedLayout,
        k_smem_layout_staged: cute.ComposedLayout,
        v_smem_layout_staged: cute.ComposedLayout,
        do_smem_layout_staged: cute.ComposedLayout,
        kt_smem_layout_staged: cute.ComposedLayout,
        ds_tmem_layout_staged: cute.ComposedLayout,
        sdQ_epi_layout: cute.ComposedLayout,
        lse_smem_layout: cute.Layout,
        sum_odo_smem_layout: cute.Layout,
        tile_sched_params: FmhaStaticTileSchedulerParams | FmhaClcDynamicTileSchedulerParams | SingleTileVarlenScheduler.Params,
    ) -> None: ...
    @cute.jit
    def compute_step(
        self,
        mask_args: Tuple[Any, ...],
        value_args: Tuple[Any, ...],
        tensor_args: Tuple[Any, ...],
        pipeline_args: Tuple[Any, ...],
        step: Int32,
    ) -> Tuple[Float32, Float32, pipeline.PipelineConsumer, pipeline.PipelineProducer]: ...
    @cute.jit
    def dQ_epilogue(
        self,
        seqlen_q: int,
        q_block: int,
        dq_args: Tuple[Any, ...],
        epi_tile: cute.Tile,
        tma_args: Tuple[Any, ...],
    ) -> Tuple[pipeline.PipelineConsumer, pipeline.PipelineProducer]: ...
    @cute.jit
    def dQ_epilogue_write_zero(self, seqlen_q: Any, gdQ_staged: Any, cdQ_staged: Any) -> None: ...
    acc_dtype: Type[cutlass.Numeric]
    mma_tiler: tuple[int, int, int]
    is_causal: bool
    window_size_left: int | None
    window_size_right: Any | None
    is_local: bool
    cta_tiler: tuple[int, int, int]
    qk_mma_tiler: tuple[int, int, int]
    dov_mma_tiler: tuple[int, int, int]
    dsk_mma_tiler: tuple[int, int, int]
    dsk_block_tiler: tuple[int, int, int]
    iterations_qk: int
    iterations_dov: int
    iterations_dsk: int
    cluster_shape_mn: tuple[int, int]
    tmem_warp_shape_mn: tuple[int, int]
    is_persistent: bool
    use_clc_scheduler: bool
    use_semantic_trip_range: bool
    compute_warp_ids: tuple[int, int, int, int]
    epilogue_warp_ids: tuple[int, int, int, int]
    mma_warp_id: int
    load_warp_id: int
    empty_warp_id: tuple[int, int]
    sched_warp_id: int | None
    tmem_alloc_cols: int
    num_compute_warps: int
    cta_sync_bar_id: int
    tmem_alloc_sync_bar_id: int
    compute_sync_bar_id: int
    threads_per_warp: int
    threads_per_cta: int
    tmem_alloc_barrier: Any
    tmem_s_offset: int
    tmem_dp_offset: int
    tmem_dq_offset: int
    num_regs_compute: int
    num_regs_epilogue: int
    num_regs_other: int
    buffer_align_bytes: int
    q_stage: int
    k_stage: int
    do_stage: int
    v_stage: int
    kt_stage: int
    qk_acc_stage: int
    dov_acc_stage: int
    dsk_acc_stage: int
    epi_stage: int
    load_compute_LSE_stage: int
    load_compute_sum_OdO_stage: int
    num_clc_stage: int
    num_clc_response_bytes: int
    q_dtype: Any
    k_dtype: Any
    v_dtype: Any
    do_dtype: Any
    dq_dtype: Any
    tilePlikeFP32: Any
    use_varlen_scheduler: bool
    tile_sched_params: SingleTileVarlenScheduler.Params
    q_major_mode: Any
    do_major_mode: Any
    k_major_mode: Any
    v_major_mode: Any
    dq_layout: Any
    cluster_shape_mnk: tuple[int, int, int]
    cluster_layout_vmnk: Any
    epi_tile: tuple[int, int]
    tma_copy_q_bytes: Any
    tma_copy_k_bytes: Any
    tma_copy_do_bytes: Any
    tma_copy_v_bytes: Any
    tma_copy_kt_bytes: Any
    shared_storage: type[Any]
