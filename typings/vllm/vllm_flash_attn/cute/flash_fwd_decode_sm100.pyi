# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
from functools import partial
from typing import Optional, Tuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from cutlass import cute  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cute.typing import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.block_sparsity import BlockSparseTensors
from vllm.vllm_flash_attn.cute.config import FwdConfig
from vllm.vllm_flash_attn.cute.flash_fwd_sm100 import DescaleTensors
from vllm.vllm_flash_attn.cute.tile_scheduler import SingleTileScheduler
from vllm.vllm_flash_attn.cute.seqlen_info import SeqlenInfoQK
from vllm.vllm_flash_attn.cute.utils import AuxData
exp2_fast: partial[Any]
warp_reduce_max: partial[Any]
smem_atomic_max: partial[Any]
WARP_SIZE: int
WARPS_PER_WG: int
WG_SIZE: int
MMA_N_MIN: int
NUM_SOFTMAX_WG: int
NUM_WG: int
@cute.jit
def mask_mod_keep(
    mask_mod: cutlass.Constexpr,
    vec_size: cutlass.Constexpr[int],
    batch_ssa: Any,
    head_ssa: Any,
    q_ssa: Any,
    kv_idx: Int32,
    seqlen_k: Int32,
    seqlen_info: Any,
    aux_data: AuxData,
) -> cutlass.Boolean: ...
@cute.jit
def kv_cache_unit(
    unit: Int32,
    bh_idx: Int32,
    num_heads_kv: Int32,
    unit_tokens: cutlass.Constexpr[int],
    mPageTable: cute.Tensor | None,
    page_size: Int32,
    seqlen_k: Int32,
    num_pages: Int32,
) -> Tuple[Int32, Int32]: ...
@cute.jit
def kv_cache_block(
    block: Int32,
    num_units: cutlass.Constexpr[int],
    bh_idx: Int32,
    num_heads_kv: Int32,
    unit_tokens: cutlass.Constexpr[int],
    mPageTable: cute.Tensor | None,
    page_size: Int32,
    seqlen_k: Int32,
    num_pages: Int32,
) -> list[Any]: ...
@cute.jit
def load_kv_stage(
    pipeline_kv: pipeline.PipelineTmaUmma,
    kv_state: pipeline.PipelineState,
    kv_token: cutlass.Boolean,
    tma_atom: cute.CopyAtom,
    tXgX: cute.Tensor,
    tXsX: cute.Tensor,
    tma_desc_ptr: cute.Pointer | None = None,
) -> Tuple[pipeline.PipelineState, cutlass.Boolean]: ...
def gemm_view(
    mX: Any,
    order: Any,
    head_idx: Any = None,
    qhead_per_kvhead: Any = None,
    num_heads_kv: Any = None,
) -> Any: ...
class _SwapABCore:
    def __init__(
        self,
        tile_hq: Any,
        tile_n: Any,
        head_dim: Any,
        dtype: Any,
        score_mod: Any = None,
        mask_mod: Any = None,
        is_local: Any = False,
        *,
        head_dim_v: Any,
    ) -> None: ...
    def make_shared_storage(self, sQ_layout: Any, sK_layout: Any, sP_layout: Any) -> Any: ...
    def plan_kv_ring(self, tiled_mma_qk: Any, sQ_layout: Any, sP_layout: Any) -> Any: ...
    @cute.jit
    def __call__(
        self,
        problem_size: Tuple[Int32, Int32, Int32, Int32],
        mQ: cute.Tensor,
        mK: cute.Tensor,
        mV: cute.Tensor,
        mO_partial: cute.Tensor,
        mLSE_partial: cute.Tensor | None,
        mSeqUsedK: cute.Tensor | None,
        softmax_scale: Float32,
        stream: cuda.CUstream,
        window_size_left: Int32 | None = None,
        window_size_right: Int32 | None = None,
        aux_data: AuxData = ...,
        mPageTable: cute.Tensor | None = None,
        mCuSeqlensQ: cute.Tensor | None = None,
        mNumSplitsDynamic: cute.Tensor | None = None,
        tensormap_workspace: cute.Tensor | None = None,
    ) -> None: ...
    @cute.kernel
    def attn_kernel(
        self,
        problem_size: Tuple[Int32, Int32, Int32, Int32],
        tma_atom_Q: cute.CopyAtom,
        mQ: cute.Tensor,
        tma_atom_K: cute.CopyAtom,
        mK: cute.Tensor,
        tma_atom_V: cute.CopyAtom,
        mV: cute.Tensor,
        tma_atom_O: cute.CopyAtom,
        mO_partial_tma: cute.Tensor,
        mO_partial_raw: cute.Tensor,
        mLSE_partial: cute.Tensor | None,
        mSeqUsedK: cute.Tensor | None,
        softmax_scale_log2: Float32,
        softmax_scale: Float32 | None,
        tiled_mma_qk: cute.TiledMma,
        tiled_mma_pv: cute.TiledMma,
        sQ_layout: cute.ComposedLayout,
        sK_layout: cute.ComposedLayout,
        sVt_layout: cute.ComposedLayout,
        sO_layout: cute.ComposedLayout,
        sP_layout: cute.ComposedLayout,
        window_size_left: Int32 | None,
        window_size_right: Int32 | None,
        aux_data: AuxData,
        mPageTable: cute.Tensor | None,
        mCuSeqlensQ: cute.Tensor | None,
        tile_sched_params: SingleTileScheduler.Params,
        mV_gmem: cute.Tensor | None,
        tensormap_workspace: cute.Tensor | None,
    ) -> None: ...
    @cute.jit
    def attn_cta(
        self,
        problem_size: Tuple[Int32, Int32, Int32, Int32],
        tma_atom_Q: cute.CopyAtom,
        mQ: cute.Tensor,
        tma_atom_K: cute.CopyAtom,
        mK: cute.Tensor,
        tma_atom_V: cute.CopyAtom,
        mV: cute.Tensor,
        tma_atom_O: cute.CopyAtom,
        mO_partial_tma: cute.Tensor,
        mO_partial_raw: cute.Tensor,
        mLSE_partial: cute.Tensor | None,
        softmax_scale_log2: Float32,
        softmax_scale: Float32 | None,
        tiled_mma_qk: cute.TiledMma,
        tiled_mma_pv: cute.TiledMma,
        sQ_layout: cute.ComposedLayout,
        sK_layout: cute.ComposedLayout,
        sVt_layout: cute.ComposedLayout,
        sO_layout: cute.ComposedLayout,
        sP_layout: cute.ComposedLayout,
        window_size_left: Int32 | None,
        window_size_right: Int32 | None,
        aux_data: AuxData,
        mPageTable: cute.Tensor | None,
        seqlen_info: SeqlenInfoQK,
        split_idx: Int32,
        bh_idx: Int32,
        num_splits: Int32,
        mV_gmem: cute.Tensor | None,
        tensormap_workspace: cute.Tensor | None,
    ) -> None: ...
    @staticmethod
    @cute.jit
    def store_split_stats(
        tile_hq: int,
        block_idx: Tuple[Int32, Int32],
        lane_idx: Int32,
        is_empty_split: cutlass.Boolean,
        bar_max_done: Any,
        bar_sum_done: Any,
        bar_stats_ready: Any,
        sRowMax: cute.Tensor,
        sRowSumWarp: cute.Tensor,
        mLSE_partial: cute.Tensor | None,
    ) -> None: ...
    tile_hq: Any
    tile_n: Any
    head_dim: Any
    head_dim_v: Any
    dtype: Any
    qk_acc_dtype: Any
    score_mod: Any
    mask_mod: Any
    mask_vec_size: Any | int
    is_local: Any
    check_empty_rows: Literal[True] | Any
    num_stages_kv: Any
    shared_storage: Any
    mma_tiler: tuple[int, int | Any, int]
    subtile_counts: tuple[Any, Any, Any, Any]
    num_stages_q: Any
    num_stages_p: int
    num_stages_s: int
    num_stages_l: int
    num_stages_o: int
    ragged_tma_V: bool
    num_splits_dynamic: bool
class FlashAttentionForwardSm100SwapAB:
    ptxas_options: str = ...
    def __init__(
        self,
        head_dim: int,
        head_dim_v: Optional[int] = None,
        qhead_per_kvhead: int = 1,
        is_causal: bool = False,
        is_local: bool = False,
        q_subtile_factor: int = 1,
        kv_subtile_factor: int = 1,
        score_mod: Any = None,
        mask_mod: Any = None,
        has_aux_tensors: bool = False,
        paged_kv_non_tma: bool = False,
        is_varlen_q: bool = False,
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
        mPageTable: Optional[cute.Tensor] = None,
        window_size_left: Int32 | int | None = None,
        window_size_right: Int32 | int | None = None,
        learnable_sink: Optional[cute.Tensor] = None,
        descale_tensors: Optional[DescaleTensors] = None,
        blocksparse_tensors: Optional[BlockSparseTensors] = None,
        aux_data: AuxData = ...,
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
    head_dim: int
    head_dim_v: int
    is_split_kv: bool
    is_varlen_q: bool
    is_local: bool
    score_mod: Any
    mask_mod: Any
    tile_hq: int
    tile_n: int
