# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from types import SimpleNamespace
from typing import Optional, Tuple, Type
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.memory  # type: ignore[import-not-found, import-untyped]
_TMEM_MAX_ALLOC_COLUMNS_MAP: dict[str, int]
def _get_max_tmem_alloc_cols(compute_capability: str) -> int: ...
import cutlass.pipeline as pipeline  # type: ignore[import-not-found, import-untyped]
from cutlass.cute.typing import Boolean, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.kimi_k3.nvidia.kv_balanced_mla.helpers import MLAStaticTileSchedulerParams
_IDESC_F8E4M3_F32_M64_N128_KMAJ_1CTA: int
_IDESC_F8E4M3_F32_M64_N128_AK_BMN_1CTA: int
_IDESC_F8E4M3_F32_M64_N256_KMAJ_1CTA: int
_IDESC_F8E4M3_F32_M64_N256_AK_BMN_1CTA: int
_TMEM_ROW_STRIDE: int
_P_COR_METADATA_FIELDS: int
@cute.jit
def tcgen05_mma_ws_f8f6f4_one(
    tCrA: cute.Tensor,
    tCrB: cute.Tensor,
    tCtC: cute.Tensor,
    idesc_val: Int32,
    accumulate: Boolean,
) -> None: ...
class BlackwellMultiHeadLatentAttentionForwardFP8:
    def __init__(
        self,
        acc_dtype: Type[cutlass.Numeric],
        lse_dtype: Type[cutlass.Numeric],
        mma_qk_tiler_mn: Tuple[int, int],
        mma_pv_tiler_mn: Tuple[int, int],
        max_active_clusters: int,
        page_size: int,
        skip_correction_threshold: float,
        is_persistent: bool,
        is_var_seq: bool,
        is_var_split_kv: bool,
        fold_sq_factor: int = 1,
        is_causal: bool = False,
        num_heads: int = 128,
        seq_len_q: int = 1,
        window_left: int = -1,
        cp_world: int = 1,
        cp_rank: int = 0,
        cp_interleave_size: int = 1,
        reducer_d_tiles: int = 1,
        pack_q: bool = False,
        *,
        compute_capability: tuple[int, int],
        reducer_max_splits: int,
        partial_fp16: bool,
        work_list: bool = False,
        reg_split: Optional[Tuple[int, int, int]] = None,
        p_prescale_log2: float = 0.0,
    ) -> None: ...
    @cute.jit
    def _get_dcp_local_bound(self, global_bound: Int32) -> Int32: ...
    @cute.jit
    def __call__(
        self,
        q_latent: cute.Tensor,
        q_rope: cute.Tensor,
        c_latent: cute.Tensor,
        c_rope: cute.Tensor,
        page_table: cute.Tensor,
        o: cute.Tensor,
        lse: Optional[cute.Tensor],
        workspace: cute.Tensor,
        split_kv: cutlass.Int32,
        cache_seqs: Optional[cute.Tensor],
        causal_seqs: Optional[cute.Tensor],
        block_split_kvs: Optional[cute.Tensor],
        softmax_scale: cutlass.Float32,
        output_scale: cutlass.Float32,
        stream: cuda.CUstream,
        use_pdl: cutlass.Constexpr = True,
        local_visible_lens: Optional[cute.Tensor] = None,
        work_list: Optional[cute.Tensor] = None,
    ) -> None: ...
    def _make_scheduler(self, tile_sched_params: Any, work_list: Any) -> Any: ...
    @cute.jit
    def make_paged_tiled_tma_atom(
        self,
        tma_load_op: cute.nvgpu.cpasync.CopyBulkTensorTileG2SOp,
        gmem: cute.Tensor,
        smem_layout: cute.Layout,
        mma_tiler: Any,
        tiled_mma: cute.TiledMma,
        is_k_load: bool,
    ) -> tuple[Any, Any]: ...
    @cute.kernel
    def split_kv_kernel(
        self,
        tiled_mma_qk: cute.TiledMma,
        tiled_mma_pv: cute.TiledMma,
        tiled_mma_ws_epi: cute.TiledMma,
        tiled_mma_ws_splitn_epi: cute.TiledMma,
        tma_atom_q_latent: Optional[cute.CopyAtom],
        mQL: cute.Tensor,
        tma_atom_q_rope: Optional[cute.CopyAtom],
        mQR: cute.Tensor,
        tma_atom_c_latent: Optional[cute.CopyAtom],
        mCL: cute.Tensor,
        tma_atom_c_rope: Optional[cute.CopyAtom],
        mKR: cute.Tensor,
        tma_atom_c_latent_transpose: Optional[cute.CopyAtom],
        mCLT: cute.Tensor,
        mPT: cute.Tensor,
        mO: Optional[cute.Tensor],
        mLSE: Optional[cute.Tensor],
        mAccO: Optional[cute.Tensor],
        mAccLSE: Optional[cute.Tensor],
        split_kv: cutlass.Int32,
        cache_seqs: cute.Tensor,
        causal_seqs: cute.Tensor,
        local_visible_lens: Optional[cute.Tensor],
        block_split_kvs: cute.Tensor,
        softmax_scale_log2: cutlass.Float32,
        output_scale: cutlass.Float32,
        q_latent_smem_layout_staged: cute.ComposedLayout,
        q_rope_smem_layout_staged: cute.ComposedLayout,
        kc_latent_smem_layout_staged: cute.ComposedLayout,
        kc_rope_smem_layout_staged: cute.ComposedLayout,
        p_smem_layout_staged: cute.ComposedLayout,
        vc_smem_layout_staged: cute.ComposedLayout,
        kc_latent_smem_layout_for_tma: cute.ComposedLayout,
        kc_rope_smem_layout_for_tma: cute.ComposedLayout,
        vc_smem_layout_for_tma: cute.ComposedLayout,
        cta_layout_vmnk: cute.Layout,
        tile_sched_params: MLAStaticTileSchedulerParams,
        work_list: Optional[cute.Tensor],
        SharedStorage: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def write_empty_output(self, mO: Any, mLSE: Any, blk_coord: Any, tidx: Any) -> None: ...
    @cute.kernel
    def reduction_kernel(
        self,
        mO: cute.Tensor,
        mLSE: Optional[cute.Tensor],
        mAccO: cute.Tensor,
        mAccLSE: cute.Tensor,
        split_kv: cutlass.Int32,
        cache_seqs: cute.Tensor,
        block_split_kvs: cute.Tensor,
        has_local_visible_lens: cutlass.Constexpr,
        output_scale: cutlass.Float32,
    ) -> None: ...
    @cute.jit
    def _reducer_issue_set(self, params: SimpleNamespace, first: int) -> cute.Tensor: ...
    @cute.jit
    def _reducer_accumulate_set(
        self,
        params: SimpleNamespace,
        tPrP: cute.Tensor,
        first: int,
        rAccO: cute.Tensor,
    ) -> None: ...
    @cute.jit
    def get_k_tile_count(
        self,
        split_kv: cutlass.Int32,
        cache_seqs: cute.Tensor,
        block_split_kvs: cute.Tensor,
        blk_coord: cute.Coord,
    ) -> tuple[cutlass.Int32, cutlass.Int32, cutlass.Int32]: ...
    @cute.jit
    def load_tma_q(
        self,
        common_params: SimpleNamespace,
        q_params: SimpleNamespace,
        load_q_producer_state: pipeline.PipelineState,
    ) -> pipeline.PipelineState: ...
    @cute.jit
    def load_tma_k(
        self,
        common_params: SimpleNamespace,
        k_params: SimpleNamespace,
        k_index: cutlass.Int32,
        k_tile_count: cutlass.Int32,
        load_k_producer_state: pipeline.PipelineState,
        load_k_rope_producer_state: pipeline.PipelineState,
    ) -> tuple[pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def load_tma_v(
        self,
        common_params: SimpleNamespace,
        v_params: SimpleNamespace,
        k_index: cutlass.Int32,
        k_tile_count: cutlass.Int32,
        load_v_producer_state: pipeline.PipelineState,
    ) -> pipeline.PipelineState: ...
    @cute.jit
    def load_tma_k_one_k_tile(
        self,
        common_params: SimpleNamespace,
        k_params: SimpleNamespace,
        k_index: cutlass.Int32,
        load_k_producer_state: pipeline.PipelineState,
        load_k_rope_producer_state: pipeline.PipelineState,
    ) -> tuple[pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def load_tma_v_one_k_tile(
        self,
        common_params: SimpleNamespace,
        v_params: SimpleNamespace,
        k_index: cutlass.Int32,
        load_v_producer_state: pipeline.PipelineState,
    ) -> pipeline.PipelineState: ...
    @cute.jit
    def mma(
        self,
        common_params: SimpleNamespace,
        qk_params: SimpleNamespace,
        pv_params: SimpleNamespace,
        k_tile_count: cutlass.Int32,
        tiled_mma_qk: cute.TiledMma,
        tiled_mma_pv: cute.TiledMma,
        load_q_consumer_state: pipeline.PipelineState,
        load_k_consumer_state: pipeline.PipelineState,
        load_k_rope_consumer_state: pipeline.PipelineState,
        load_v_consumer_state: pipeline.PipelineState,
        mma_s_producer_state: pipeline.PipelineState,
        p_mma_consumer_state: pipeline.PipelineState,
        mma_o_producer_state: pipeline.PipelineState,
    ) -> tuple[cute.TiledMma, cute.TiledMma, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def mma_qk(
        self,
        common_params: SimpleNamespace,
        qk_params: SimpleNamespace,
        tiled_mma_qk: cute.TiledMma,
        load_q_consumer_state: pipeline.PipelineState,
        load_k_consumer_state: pipeline.PipelineState,
        load_k_rope_consumer_state: pipeline.PipelineState,
        mma_s_producer_state: pipeline.PipelineState,
        wait_q: bool,
    ) -> tuple[cute.TiledMma, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def mma_pv(
        self,
        common_params: SimpleNamespace,
        pv_params: SimpleNamespace,
        k_index: cutlass.Int32,
        tiled_mma_pv: cute.TiledMma,
        load_v_consumer_state: pipeline.PipelineState,
        p_mma_consumer_state: pipeline.PipelineState,
        mma_o_producer_state: pipeline.PipelineState,
    ) -> tuple[cute.TiledMma, pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def compute(
        self,
        common_params: SimpleNamespace,
        softmax_params: SimpleNamespace,
        k_index: cutlass.Int32,
        k_tile_count: cutlass.Int32,
        mma_s_consumer_state: pipeline.PipelineState,
        p_mma_producer_state: pipeline.PipelineState,
        p_cor_producer_state: pipeline.PipelineState,
    ) -> tuple[pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def correction(
        self,
        common_params: SimpleNamespace,
        epilogue_params: SimpleNamespace,
        k_tile_count: cutlass.Int32,
        p_cor_consumer_state: pipeline.PipelineState,
        mma_o_consumer_state: pipeline.PipelineState,
    ) -> tuple[pipeline.PipelineState, pipeline.PipelineState]: ...
    @cute.jit
    def exchange_p_cor_metadata(
        self,
        common_params: SimpleNamespace,
        softmax_params: SimpleNamespace,
        correction_factor: cutlass.Float32,
        row_sum: cutlass.Float32,
        row_max_new: cutlass.Float32,
        no_correction: cutlass.Int32,
        tAcc: cute.Tensor,
        tidx: cutlass.Int32,
        p_cor_producer_state: pipeline.PipelineState,
    ) -> pipeline.PipelineState: ...
    @cute.jit
    def softmax(
        self,
        common_params: SimpleNamespace,
        softmax_params: SimpleNamespace,
        k_index: cutlass.Int32,
        mma_s_consumer_state: pipeline.PipelineState,
        p_mma_producer_state: pipeline.PipelineState,
        p_cor_producer_state: pipeline.PipelineState,
        row_max: cutlass.Float32,
        row_sum: cutlass.Float32,
        correction_factor: cutlass.Float32,
        apply_mask: bool,
        is_local_last_tile: cutlass.Boolean,
    ) -> tuple[pipeline.PipelineState, pipeline.PipelineState, pipeline.PipelineState, cutlass.Float32, cutlass.Float32, cutlass.Float32]: ...
    @cute.jit
    def _tmem_load_partition(
        self,
        common_params: SimpleNamespace,
        tiled_mma_pv: cute.TiledMma,
        iter_n: int,
        final: cutlass.Constexpr = False,
    ) -> tuple[cute.TiledMma, cute.TiledMma, cute.TiledMma, cute.TiledMma, cute.TiledMma]: ...
    def get_correction_factor(
        self,
        common_params: SimpleNamespace,
        p_cor_consumer_state: pipeline.PipelineState,
    ) -> tuple[pipeline.PipelineState, cutlass.Float32, cutlass.Float32, cutlass.Float32, cutlass.Int32]: ...
    @cute.jit
    def rescale(
        self,
        common_params: SimpleNamespace,
        mma_o_consumer_state: pipeline.PipelineState,
        correction_factor: cutlass.Float32,
        no_correction: cutlass.Int32,
    ) -> pipeline.PipelineState: ...
    @cute.jit
    def epilogue(
        self,
        common_params: SimpleNamespace,
        epilogue_params: SimpleNamespace,
        mma_o_consumer_state: pipeline.PipelineState,
        row_sum: cutlass.Float32,
        row_max: cutlass.Float32,
    ) -> pipeline.PipelineState: ...
    @cute.jit
    def _store_rows(
        self,
        tTR_rAcc: Any,
        tTR_gO: Any,
        tTR_cO: Any,
        scale: Any,
        store_dtype: Any,
        H: Any,
    ) -> None: ...
    def make_and_init_load_qkv_pipeline(
        self,
        load_qkv_mbar_ptr: Any,
        cta_layout_vmnk: Any,
        load_stages: Any,
        tx_count: Any,
    ) -> pipeline.PipelineTmaUmma: ...
    def make_and_init_mma_s_pipeline(
        self,
        mma_s_mbar_ptr: Any,
        cta_layout_vmnk: Any,
    ) -> pipeline.PipelineUmmaAsync: ...
    def make_and_init_p_mma_pipeline(
        self,
        p_mma_mbar_ptr: Any,
        cta_layout_vmnk: Any,
    ) -> pipeline.PipelineAsyncUmma: ...
    def make_and_init_p_cor_pipeline(self, p_cor_mbar_ptr: Any) -> pipeline.PipelineAsyncUmma: ...
    def make_and_init_mma_o_pipeline(
        self,
        mma_o_mbar_ptr: Any,
        cta_layout_vmnk: Any,
    ) -> pipeline.PipelineUmmaAsync: ...
    @staticmethod
    def _compute_grid(
        o: cute.Tensor,
        split_kv: cutlass.Int32,
        cluster_shape_mnk: Tuple[int, int, int],
        max_active_clusters: int,
        is_persistent: bool,
    ) -> Tuple[MLAStaticTileSchedulerParams, Tuple[int, int, int]]: ...
    @staticmethod
    def get_workspace_size(
        H: int,
        S: int,
        D: int,
        B: int,
        split_kv: int,
        acc_dtype: Type[cutlass.Numeric],
    ) -> int: ...
    @cute.jit
    def initialize_workspace(
        self,
        H: cutlass.Int32,
        D: cutlass.Int32,
        S: cutlass.Int32,
        B: cutlass.Int32,
        split_kv: cutlass.Int32,
        acc_dtype: Type[cutlass.Numeric],
        workspace: cute.Tensor,
    ) -> tuple[cute.Tensor, cute.Tensor]: ...
    @staticmethod
    def can_implement(
        B: int,
        S: int,
        K: int,
        H: int,
        L: int,
        R: int,
        in_dtype: Type[cutlass.Numeric],
        out_dtype: Type[cutlass.Numeric],
        acc_dtype: Type[cutlass.Numeric],
        lse_dtype: Type[cutlass.Numeric],
        mma_qk_tiler_mn: Tuple[int, int],
        mma_pv_tiler_mn: Tuple[int, int],
        split_kv: int,
        is_persistent: bool,
        is_var_seq: bool,
        is_var_split_kv: bool,
        page_size: int,
    ) -> bool: ...
    arch: str
    use_work_list: bool
    is_sm107: bool
    latent_dim: int
    reducer_d_tiles: int
    reducer_d_tile: int
    reducer_accumulate_group: int
    reducer_max_splits: int
    reducer_batch_splits: int
    rope_dim: int
    acc_dtype: Type[cutlass.Numeric]
    lse_dtype: Type[cutlass.Numeric]
    partial_dtype: Any | type[Any]
    mma_qk_tiler_mn: tuple[int, int]
    mma_pv_tiler_mn: tuple[int, int]
    max_active_clusters: int
    skip_correction_threshold: float
    p_prescale_log2: float
    is_persistent: bool
    page_size: int
    is_var_seq: bool
    is_var_split_kv: bool
    fold_sq_factor: int
    pack_q: bool
    total_q_rows: int
    num_q_tiles: int
    tail_q_rows: int
    is_causal: bool
    num_heads: int
    seq_len_q: int
    window_left: int
    cp_world: int
    cp_rank: int
    cp_interleave_size: int
    cluster_shape_mnk: tuple[int, int, int]
    use_2cta_instrs: bool
    use_m64_ws: bool
    warps_in_n: int
    num_compute_warps: int
    threads_per_warp: int
    mma_qk_tiler: tuple[int, int, int]
    ws_splitn_epi_tiler_mn: tuple[int, int]
    ws_p_cor_rows: int
    ws_p_cor_n_groups: int
    mma_qk_rope_tiler: tuple[int, int, int]
    mma_pv_tiler: tuple[int, int, int]
    iterations_qk_latent: int
    iterations_qk_rope: int
    iterations_qk: int
    iterations_pv_k: int
    iterations_pv_n: int
    compute_warp_ids: tuple[int, int, int, int]
    correction_warp_ids: tuple[int, int, int, int]
    mma_warp_id: int
    load_tma_k_warp_id: int
    load_tma_v_warp_id: int
    empty_warp_ids: tuple[int]
    threads_per_cta: int
    softmax_reg_num: int
    correction_reg_num: int
    other_reg_num: int
    tmem_ptr_sync_bar: Any
    softmax_exchange_sync_bar_pair02: Any
    softmax_exchange_sync_bar_pair13: Any
    epilogue_exchange_sync_bar_pair02: Any
    epilogue_exchange_sync_bar_pair13: Any
    load_q_stage: int
    load_k_stage: int
    load_v_stage: int
    mma_s_stage: int
    p_mma_stage: int
    p_cor_stage: int
    mma_o_stage: int
    load_k_pipeline_stage: int
    load_k_rope_pipeline_stage: int
    load_v_pipeline_stage: int
    tmem_o_offset: int
    correction_factor_offset: int
    pv_acc_cols: int
    q_dtype: Any
    k_dtype: Any
    v_dtype: Any
    o_dtype: Any
    skip_lse: bool
    q_major_mode: Any
    k_major_mode: Any
    v_major_mode: Any
    epi_tile: tuple[int, int]
    tma_copy_q_bytes: Any
    tma_copy_kc_bytes: Any
    tma_copy_kc_latent_bytes: Any
    tma_copy_kc_rope_bytes: Any
    tma_copy_vc_bytes: Any
