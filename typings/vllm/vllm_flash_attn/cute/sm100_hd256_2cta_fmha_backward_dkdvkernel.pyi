# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import enum
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass.cute.typing import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.tile_scheduler import (
    SingleTileVarlenScheduler,
    Sm100FmhaClcDynamicTileSchedulerParams as FmhaClcDynamicTileSchedulerParams,
    Sm100FmhaStaticTileSchedulerParams as FmhaStaticTileSchedulerParams,
)
LAYOUT_RANK_CONSTANT: int
@cute.jit
def split_wg(t: cute.Tensor, num_warp_groups: Int32, wg_idx: Int32) -> cute.Tensor: ...
class MaskType(enum.Enum):
    NO_MASK = enum.auto()
    RESIDUAL_MASK_FOR_BACKWARD = enum.auto()
    CAUSAL_MASK_FOR_BACKWARD = enum.auto()
def Tmemory_offset(lane: Any, col: Any) -> Any: ...
permute_order: tuple[int, int, int, int, int]
class BlackwellFusedMultiHeadAttentionBackwardDKDVKernel:
    def __init__(
        self,
        acc_dtype: type[cutlass.Numeric],
        cta_tiler: tuple[int, int, int],
        is_causal: bool,
        window_size_left: int | None,
        window_size_right: int | None,
        use_clc_scheduler: bool = False,
    ) -> None: ...
    def _setup_attributes(self) -> None: ...
    @cute.jit
    def __call__(
        self,
        Q: cute.Tensor,
        K: cute.Tensor,
        V: cute.Tensor,
        dK: cute.Tensor,
        dV: cute.Tensor,
        dO: cute.Tensor,
        scaled_LSE: cute.Tensor,
        sum_OdO: cute.Tensor,
        cumulative_s_q: cute.Tensor | None,
        cumulative_s_k: cute.Tensor | None,
        seqused_q: cute.Tensor | None,
        seqused_k: cute.Tensor | None,
        scale_softmax: cutlass.Float32,
        max_seqlen_k: Int32 | None,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def dkdv_bwd(
        self,
        KQ_tiled_mma: cute.TiledMma,
        VdO_tiled_mma: cute.TiledMma,
        PdO_tiled_mma: cute.TiledMma,
        dSQ_tiled_mma: cute.TiledMma,
        tma_atom_K: cute.CopyAtom,
        K_in: cute.Tensor,
        K_ref: cute.Tensor,
        tma_atom_V: cute.CopyAtom,
        V_in: cute.Tensor,
        tma_atom_Q: cute.CopyAtom,
        Q_in: cute.Tensor,
        Q_ref: cute.Tensor,
        tma_atom_QT: cute.CopyAtom,
        QT_in: cute.Tensor,
        tma_atom_dO: cute.CopyAtom,
        dO_in: cute.Tensor,
        tma_atom_dOT: cute.CopyAtom,
        dOT_in: cute.Tensor,
        dK: cute.Tensor,
        dV: cute.Tensor,
        tma_atom_dK: cute.CopyAtom,
        dK_tma: cute.Tensor,
        tma_atom_dV: cute.CopyAtom,
        dV_tma: cute.Tensor,
        LSE: cute.Tensor,
        scale_softmax: cutlass.Float32,
        sum_OdO: cute.Tensor,
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        cumulative_s_q: cute.Tensor | None,
        cumulative_s_k: cute.Tensor | None,
        seqused_q: cute.Tensor | None,
        seqused_k: cute.Tensor | None,
        cluster_layout_vmnk: cute.Layout,
        K_smem_layout_staged: cute.ComposedLayout,
        Q_smem_layout_staged: cute.ComposedLayout,
        V_smem_layout_staged: cute.ComposedLayout,
        dO_smem_layout_staged: cute.ComposedLayout,
        dS_smem_layout_staged: cute.ComposedLayout,
        dST_smem_layout_staged: cute.ComposedLayout,
        QT_smem_layout_staged: cute.ComposedLayout,
        dOT_smem_layout_staged: cute.ComposedLayout,
        P_smem_layout_staged: cute.ComposedLayout,
        LSE_smem_layout: cute.Layout,
        sum_OdO_smem_layout: cute.Layout,
        sdK_epi_layout: cute.ComposedLayout,
        sdV_epi_layout: cute.ComposedLayout,
        tile_sched_params: FmhaStaticTileSchedulerParams | FmhaClcDynamicTileSchedulerParams | SingleTileVarlenScheduler.Params,
    ) -> None: ...
    @cute.jit
    def get_Q_block_min_max(
        self,
        seq_Q: Int32,
        seq_K: Int32,
        blk_coord_k: Int32,
        is_2cta: bool,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def load(
        self,
        K_in: cute.Tensor,
        V_in: cute.Tensor,
        Q_in: cute.Tensor,
        QT_in: cute.Tensor,
        dO_in: cute.Tensor,
        dOT_in: cute.Tensor,
        LSE_in: cute.Tensor,
        sum_OdO_in: cute.Tensor,
        sK: cute.Tensor,
        sQ: cute.Tensor,
        sQT: cute.Tensor,
        sV: cute.Tensor,
        sdO: cute.Tensor,
        sdOT: cute.Tensor,
        sLSE: cute.Tensor,
        sSum_OdO: cute.Tensor,
        KQ_tiled_mma: cute.TiledMma,
        VdO_tiled_mma: cute.TiledMma,
        PdO_tiled_mma: cute.TiledMma,
        dSQ_tiled_mma: cute.TiledMma,
        tma_atom_K: cute.CopyAtom,
        tma_atom_Q: cute.CopyAtom,
        tma_atom_QT: cute.CopyAtom,
        tma_atom_V: cute.CopyAtom,
        tma_atom_dO: cute.CopyAtom,
        tma_atom_dOT: cute.CopyAtom,
        blk_offset: cute.Shape,
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        varlen: bool,
        iter_count: Int32,
        iter_start: Int32,
        iter_end: Int32,
        load_mma_Q_producer: Any,
        load_mma_Q_consumer: Any,
        load_mma_K_producer: Any,
        load_mma_K_consumer: Any,
        load_mma_V_producer: Any,
        load_mma_V_consumer: Any,
        load_compute_LSE_producer: Any,
        load_compute_LSE_consumer: Any,
        load_mma_dO_producer: Any,
        load_mma_dO_consumer: Any,
        load_mma_dOT_producer: Any,
        load_mma_dOT_consumer: Any,
        load_compute_sum_OdO_producer: Any,
        load_compute_sum_OdO_consumer: Any,
        load_mma_QT_producer: Any,
        load_mma_QT_consumer: Any,
        blk_coord_k: Int32,
        blk_coord_h_k: Int32,
        blk_coord_b: Int32,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def mma_2cta(
        self,
        KQ_tiled_mma: cute.TiledMma,
        VdO_tiled_mma: cute.TiledMma,
        PdO_tiled_mma: cute.TiledMma,
        dSQ_tiled_mma: cute.TiledMma,
        tSTtST: cute.Tensor,
        tSTrQ: cute.Tensor,
        tSTrK: cute.Tensor,
        tdPTtdPT: cute.Tensor,
        tdPTrV: cute.Tensor,
        tdPTrdO: cute.Tensor,
        tdVtdV: cute.Tensor,
        tdVrP: cute.Tensor,
        tdVrdOT: cute.Tensor,
        tdKrdST: cute.Tensor,
        tdKtdK: cute.Tensor,
        tdKrQT: cute.Tensor,
        iter_count: Int32,
        load_mma_Q_consumer: Any,
        load_mma_K_consumer: Any,
        load_mma_V_consumer: Any,
        mma_compute_S_producer: Any,
        load_mma_dO_consumer: Any,
        mma_compute_dP_producer: Any,
        load_mma_dOT_consumer: Any,
        compute_mma_P_consumer: Any,
        compute_mma_dS_consumer: Any,
        load_mma_QT_consumer: Any,
        mma_compute_dKdV_producer: Any,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def reg_to_smem_mma64x64(
        self,
        regs: cute.Tensor,
        smem: cute.Tensor,
        index: Int32,
        tiler_mn: tuple[Int32, Int32],
        dp_idx: Int32,
        wg_idx: Int32,
    ) -> None: ...
    @cute.jit
    def reg_to_smem_mma128x128_2cta(
        self,
        regs: cute.Tensor,
        smem: cute.Tensor,
        index: Int32,
        tiler_mn: tuple[Int32, Int32],
        dp_idx: Int32,
        wg_idx: Int32,
        smem_RowMajor: bool = True,
    ) -> None: ...
    @cute.jit
    def reg_to_smem_mma128x64_2cta(
        self,
        regs: cute.Tensor,
        smem: cute.Tensor,
        index: Int32,
        tiler_mn: tuple[Int32, Int32],
        dp_idx: Int32,
        wg_idx: Int32,
        smem_RowMajor: bool = True,
    ) -> None: ...
    @cute.jit
    def compute(
        self,
        tSTtST: cute.Tensor,
        tdPTtdPT: cute.Tensor,
        tdVrP: cute.Tensor,
        sP: cute.Tensor,
        sLSE: cute.Tensor,
        sdST: cute.Tensor,
        sdOT: cute.Tensor,
        sSum_OdO: cute.Tensor,
        dK: cute.Tensor,
        dV: cute.Tensor,
        tdKtdK: cute.Tensor,
        tdVtdV: cute.Tensor,
        PdO_tiled_mma: cute.TiledMma,
        dSQ_tiled_mma: cute.TiledMma,
        blk_coord: cute.Coord,
        blk_offset: cute.Shape,
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        iter_count: Int32,
        iter_start: Int32,
        iter_end: Int32,
        scale_softmax: cutlass.Float32,
        mma_compute_S_producer: Any,
        mma_compute_S_consumer: Any,
        compute_mma_P_producer: Any,
        compute_mma_P_consumer: Any,
        load_compute_LSE_producer: Any,
        load_compute_LSE_consumer: Any,
        load_compute_sum_OdO_producer: Any,
        load_compute_sum_OdO_consumer: Any,
        mma_compute_dP_producer: Any,
        mma_compute_dP_consumer: Any,
        compute_mma_dS_producer: Any,
        compute_mma_dS_consumer: Any,
        mma_compute_dKdV_producer: Any,
        mma_compute_dKdV_consumer: Any,
        varlen: bool,
        sK: cute.Tensor,
        problem_shape_k_cur_batch: Int32,
        tma_atom_dK: cute.CopyAtom,
        dK_tma: cute.Tensor,
        tma_atom_dV: cute.CopyAtom,
        dV_tma: cute.Tensor,
        sdK_epi_layout: cute.ComposedLayout,
        sdV_epi_layout: cute.ComposedLayout,
    ) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
    @cute.jit
    def quantize(
        self,
        input_t: cute.Tensor,
        element_dtype: type[cutlass.Numeric],
    ) -> cute.Tensor: ...
    @cute.jit
    def store(
        self,
        gmem: cute.Tensor,
        regs: cute.Tensor,
        coord: cute.Tensor,
        tensor_shape: cute.Shape,
    ) -> None: ...
    @cute.jit
    def epilogue_clear(
        self,
        blk_coord: cute.Coord,
        blk_offset: cute.Shape,
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        dK: cute.Tensor,
        dV: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def epilogue(
        self,
        blk_coord: cute.Coord,
        blk_offset: cute.Shape,
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        dK: cute.Tensor,
        dV: cute.Tensor,
        tdKtdK: cute.Tensor,
        tdVtdV: cute.Tensor,
        scale_softmax: cutlass.Float32,
        mma_compute_dKdV_producer: Any,
        mma_compute_dKdV_consumer: Any,
        problem_shape_k_cur_batch: Int32,
        tma_atom_dK: cute.CopyAtom,
        dK_tma: cute.Tensor,
        tma_atom_dV: cute.CopyAtom,
        dV_tma: cute.Tensor,
        sdK_epi_layout: cute.ComposedLayout,
        sdV_epi_layout: cute.ComposedLayout,
        varlen: bool,
        sdOT: cute.Tensor,
        sP: cute.Tensor,
    ) -> Any: ...
    def get_workspace_tensor(
        self,
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        workspace: cute.Tensor,
        acc_dtype: type[cutlass.Numeric],
        varlen: bool,
    ) -> tuple[cute.Tensor, cute.Tensor, cute.Tensor]: ...
    @staticmethod
    def _compute_sum_OdO_grid(
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        block_q: int,
    ) -> tuple[Int32, Int32, Int32]: ...
    @staticmethod
    def _compute_bwd_grid(
        problem_shape: tuple[Int32, Int32, Int32, tuple[tuple[Int32, Int32], Int32]],
        block_k: int,
    ) -> tuple[Int32, Int32, Int32]: ...
    @staticmethod
    def get_workspace_size(
        s_q: int,
        d: int,
        h: int,
        b: int,
        acc_dtype: type[cutlass.Numeric],
    ) -> tuple[int, Any, int, Any]: ...
    def make_and_init_load_mma_K_pipeline(
        self,
        load_mma_K_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_load_mma_V_pipeline(
        self,
        load_mma_V_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_load_mma_Q_pipeline(
        self,
        load_mma_Q_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_load_mma_QT_pipeline(
        self,
        load_mma_QT_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_load_mma_dO_pipeline(
        self,
        load_mma_dO_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_load_compute_LSE_pipeline(self, load_compute_lse_mbar_ptr: Any) -> Any: ...
    def make_and_init_load_compute_sum_OdO_pipeline(
        self,
        load_compute_sum_OdO_mbar_ptr: Any,
    ) -> Any: ...
    def make_and_init_mma_compute_S_pipeline(
        self,
        mma_compute_S_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_mma_compute_dP_pipeline(
        self,
        mma_compute_dP_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_compute_mma_P_pipeline(
        self,
        compute_mma_P_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_compute_mma_dS_pipeline(
        self,
        compute_mma_dS_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    def make_and_init_mma_compute_dKdV_pipeline(
        self,
        mma_compute_dKdV_mbar_ptr: Any,
        cluster_layout_vmnk: Any,
    ) -> Any: ...
    acc_dtype: type[cutlass.Numeric]
    cta_tiler: tuple[int, int, int]
    use_clc_scheduler: bool
    sched_warp_id: int | None
    tile_shape_Q: int
    tile_shape_K: int
    tile_shape_dQ_K: int
    tile_shape_dV_dO: int
    KQ_mma_tiler: tuple[int, int, int]
    VdO_mma_tiler: tuple[int, int, int]
    PdO_mma_tiler: tuple[int, int, int]
    dSQ_mma_tiler: tuple[int, int, int]
    dSK_mma_tiler: tuple[int, int, int]
    cluster_shape_mn: tuple[int, int]
    is_causal: bool
    window_size_left: int
    window_size_right: int
    has_sliding_window: bool
    compute_warp_id: tuple[int, int, int, int, int, int, int, int]
    mma_warp_id: int
    load_warp_id: int
    empty_warp_id: int
    num_compute_warps: int
    tmem_alloc_cols: int
    threads_per_warp: int
    threads_per_cta: int
    cta_sync_bar_id: int
    tmem_alloc_sync_bar_id: int
    compute_sync_bar_id: int
    epilogue_sync_bar_id: int
    reduce_sync_bar_id: int
    tmem_dK_offset: int
    tmem_dV_offset: Any
    tmem_dP_offset: Any
    tmem_S_offset: Any
    num_regs_reduce: int
    num_regs_compute: int
    num_regs_mma: int
    num_regs_empty: int
    num_regs_load: int
    buffer_align_bytes: int
    load_mma_Q_stage: int
    load_mma_K_stage: int
    load_mma_V_stage: int
    load_mma_QT_stage: int
    load_mma_dO_stage: int
    load_compute_LSE_stage: int
    load_compute_sum_OdO_stage: int
    mma_compute_S_stage: int
    mma_compute_dP_stage: int
    compute_mma_P_stage: int
    compute_mma_dS_stage: int
    mma_compute_dKdV_stage: int
    num_clc_stage: int
    num_clc_response_bytes: int
    use_varlen_scheduler: bool
    Q_major_mode: Any
    K_major_mode: Any
    dK_major_mode: Any
    V_major_mode: Any
    dV_major_mode: Any
    dO_major_mode: Any
    cluster_shape_mnk: tuple[int, int, int]
    cluster_layout_vmnk: Any
    tma_copy_Q_bytes: Any
    tma_copy_K_bytes: Any
    tma_copy_V_bytes: Any
    tma_copy_dO_bytes: Any
    shared_storage: type[Any]
    tile_sched_params: SingleTileVarlenScheduler.Params | Any
