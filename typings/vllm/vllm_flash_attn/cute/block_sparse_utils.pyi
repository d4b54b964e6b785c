# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Callable, Optional, Tuple
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.block_sparsity import BlockSparseTensors
from vllm.vllm_flash_attn.cute.seqlen_info import SeqlenInfoQK
from vllm.vllm_flash_attn.cute.utils import AuxData
@cute.jit
def _get_curr_blocksparse_tensors_varlen(
    head_idx: cutlass.Int32,
    m_block: cutlass.Int32,
    blocksparse_tensors: BlockSparseTensors,
    seqlen_info: SeqlenInfoQK,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Tuple[cutlass.Int32, cute.Tensor, cutlass.Int32, Optional[cute.Tensor]]: ...
@cute.jit
def _get_curr_blocksparse_tensors(
    batch_idx: cutlass.Int32,
    head_idx: cutlass.Int32,
    m_block: cutlass.Int32,
    blocksparse_tensors: BlockSparseTensors,
) -> Tuple[cutlass.Int32, cute.Tensor, cutlass.Int32, Optional[cute.Tensor]]: ...
@cute.jit
def get_curr_blocksparse_tensors(
    batch_idx: cutlass.Int32,
    head_idx: cutlass.Int32,
    m_block: cutlass.Int32,
    blocksparse_tensors: BlockSparseTensors,
    seqlen_info: SeqlenInfoQK,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Tuple[cutlass.Int32, cute.Tensor, cutlass.Int32, Optional[cute.Tensor]]: ...
@cute.jit
def sparse_physical_n_block_forward(
    block_indices: cute.Tensor,
    offset: Any,
    kv_subtile_factor: cutlass.Constexpr[int],
) -> Any: ...
@cute.jit
def load_block_list(
    block_indices: cute.Tensor,
    block_count: Any,
    first_block_preloaded: cutlass.Constexpr,
    kv_producer_state: Any,
    load_K: Any,
    load_V: Any,
    pipeline_k: Any,
    pipeline_v: Any,
    intra_wg_overlap: cutlass.Constexpr,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Any: ...
@cute.jit
def finish_overlap_v_load(
    block_indices: cute.Tensor,
    block_count: Any,
    load_V: Any,
    pipeline_v: Any,
    kv_producer_state: Any,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Any: ...
@cute.jit
def sparse_tensor_m_block(
    m_block: Any,
    qhead_per_kvhead: cutlass.Constexpr[int],
    q_subtile_factor: cutlass.Constexpr[int],
) -> Any: ...
@cute.jit
def produce_block_sparse_loads(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    m_block: Any,
    seqlen_info: SeqlenInfoQK,
    kv_producer_state: Any,
    load_K: Any,
    load_V: Any,
    pipeline_k: Any,
    pipeline_v: Any,
    intra_wg_overlap: cutlass.Constexpr,
    qhead_per_kvhead: cutlass.Constexpr[int] = 1,
    q_subtile_factor: cutlass.Constexpr[int] = 1,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Any: ...
@cute.jit
def consume_block_sparse_loads(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    m_block: Any,
    seqlen_info: Any,
    kv_consumer_state: Any,
    mma_pv_fn: Any,
    mma_one_n_block: Any,
    process_first_half_block: Any,
    process_last_half_block: Any,
    mask_fn: Any,
    score_mod_fn: Any,
    O_should_accumulate: Any,
    mask_mod: Any,
    fastdiv_mods: Any,
    intra_wg_overlap: cutlass.Constexpr,
    warp_scheduler_barrier_sync: Callable[..., Any],
    warp_scheduler_barrier_arrive: Callable[..., Any],
    qhead_per_kvhead: cutlass.Constexpr[int] = 1,
    q_subtile_factor: cutlass.Constexpr[int] = 1,
) -> tuple[Any, Any, Any]: ...
@cute.jit
def split_block_range(block_count: Any, split_idx: Int32, num_splits: Int32) -> tuple[Any, Any]: ...
@cute.jit
def load_block_list_sm100(
    block_indices: cute.Tensor,
    block_begin: Any,
    block_end: Any,
    load_q_with_first: cutlass.Constexpr,
    q_stage: cutlass.Constexpr,
    kv_producer_state: Any,
    load_Q: Any,
    load_K: Any,
    load_V: Any,
    pipeline_kv: Any,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Any: ...
@cute.jit
def produce_block_sparse_loads_sm100(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    m_block: Any,
    seqlen_info: SeqlenInfoQK,
    split_idx: Int32,
    num_splits: Int32,
    kv_producer_state: Any,
    load_Q: Any,
    load_K: Any,
    load_V: Any,
    pipeline_kv: Any,
    q_stage: cutlass.Constexpr,
    q_producer_phase: Int32,
    qhead_per_kvhead: cutlass.Constexpr,
    q_subtile_factor: cutlass.Constexpr,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> tuple[Any, Any]: ...
@cute.jit
def get_total_block_count(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    m_block: Any,
    split_idx: Int32,
    num_splits: Int32,
    qhead_per_kvhead: cutlass.Constexpr,
    q_subtile_factor: cutlass.Constexpr,
    seqlen_info: SeqlenInfoQK,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> Any: ...
@cute.jit
def handle_block_sparse_empty_tile_correction_sm100(
    tidx: Int32,
    q_stage: cutlass.Constexpr,
    m_block_size: cutlass.Constexpr,
    qhead_per_kvhead: Any,
    pack_gqa: cutlass.Constexpr,
    is_split_kv: cutlass.Constexpr,
    learnable_sink: Any,
    mLSE: Any,
    seqlen_info: Any,
    m_block: Int32,
    head_idx: Int32,
    batch_idx: Int32,
    split_idx: Int32,
    sScale: cute.Tensor,
    stats: list[Any],
    correction_epilogue: Callable[..., Any],
    thr_mma_pv: cute.ThrMma,
    tOtO: cute.Tensor,
    sO: cute.Tensor,
    pipeline_sm_stats: cutlass.pipeline.PipelineAsync,
    sm_stats_barrier: cutlass.pipeline.NamedBarrier,
    pipeline_o_epi: cutlass.pipeline.PipelineAsync,
    sm_stats_consumer_phase: Int32,
    o_corr_consumer_phase: Int32,
    corr_epi_producer_phase: Int32,
    softmax_scale_log2: Float32,
    max_offset: Float32,
    max_offset_scale: Float32,
    mO_cur: Optional[cute.Tensor] = None,
    gO: Optional[cute.Tensor] = None,
    gmem_tiled_copy_O: Optional[cute.TiledCopy] = None,
) -> tuple[Any, Int32, Any]: ...
@cute.jit
def softmax_block_sparse_sm100_list(
    block_indices: cute.Tensor,
    block_end: Any,
    split_block_cnt: Any,
    kv_subtile_factor: cutlass.Constexpr[int],
    softmax_step: Callable[..., Any],
    mask_fn_base: Callable[..., Any],
    mma_si_consumer_phase: Int32,
    si_corr_producer_phase: Int32,
    s0_s1_sequence_phase: Int32,
    check_m_boundary: bool,
    is_first_block: bool,
    allow_unmasked_inner_blocks: cutlass.Constexpr[bool],
) -> tuple[Any, Any, Any]: ...
@cute.jit
def softmax_block_sparse_sm100(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    m_block: Any,
    seqlen_info: SeqlenInfoQK,
    split_idx: Int32,
    num_splits: Int32,
    softmax_step: Callable[..., Any],
    mask_fn: Callable[..., Any],
    mask_fn_none: Callable[..., Any],
    mma_si_consumer_phase: Int32,
    si_corr_producer_phase: Int32,
    s0_s1_sequence_phase: Int32,
    pipeline_sm_stats: cutlass.pipeline.PipelineAsync,
    sm_stats_barrier: cutlass.pipeline.NamedBarrier,
    q_stage: cutlass.Constexpr,
    stage_idx: Int32,
    check_m_boundary: bool,
    qhead_per_kvhead: cutlass.Constexpr,
    q_subtile_factor: cutlass.Constexpr[int] = 1,
    kv_subtile_factor: cutlass.Constexpr[int] = 1,
) -> tuple[Any, Any, Any, Any]: ...
@cute.jit
def get_total_q_block_count_bwd(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    q_subtile_factor: cutlass.Constexpr = 1,
    m_block_max: int = 0,
) -> Any: ...
@cute.jit
def produce_block_sparse_q_loads_bwd_sm100_default(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    producer_state_Q_LSE: Any,
    producer_state_dO_dPsum: Any,
    pipeline_Q: Any,
    pipeline_LSE: Any,
    pipeline_dO: Any,
    pipeline_dPsum: Any,
    load_K: Any,
    load_V: Any,
    load_Q: Any,
    load_dO: Any,
    copy_stats: Any,
    gLSE: Any,
    sLSE: Any,
    gdPsum: Any,
    sdPsum: Any,
    tma_copy_bytes_K: Any,
    tma_copy_bytes_V: Any,
    should_load_Q: cutlass.Constexpr,
    should_load_dO: cutlass.Constexpr,
    q_subtile_factor: cutlass.Constexpr = 1,
    m_block_max: int = 0,
    use_2cta_instrs: cutlass.Constexpr = False,
    producer_state_Qt: Any = None,
    producer_state_Kt: Any = None,
    pipeline_Qt: Any = None,
    pipeline_Kt: Any = None,
    load_Qt: Any = None,
    load_Kt: Any = None,
    load_dOt: Any = None,
    tma_copy_bytes_dO: Any = 0,
) -> tuple[Any, Any, Any, Any]: ...
@cute.jit
def produce_block_sparse_q_loads_bwd_sm100_2cta_hdim192(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    producer_state_Q_Qt: Any,
    producer_state_O_Ot: Any,
    producer_state_LSE: Any,
    producer_state_dPsum: Any,
    pipeline_Q: Any,
    pipeline_LSE: Any,
    pipeline_dO: Any,
    pipeline_dPsum: Any,
    pipeline_Qt: Any,
    load_K: Any,
    load_V: Any,
    load_Q: Any,
    load_dO: Any,
    load_Qt: Any,
    load_Kt: Any,
    load_dOt: Any,
    copy_stats: Any,
    gLSE: Any,
    sLSE: Any,
    gdPsum: Any,
    sdPsum: Any,
    tma_copy_bytes_K: Any,
    tma_copy_bytes_V: Any,
    q_subtile_factor: cutlass.Constexpr = 1,
    m_block_max: int = 0,
) -> tuple[Any, Any, Any, Any]: ...
@cute.jit
def get_block_sparse_iteration_info_bwd(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    q_subtile_factor: cutlass.Constexpr = 1,
    m_block_max: int = 0,
) -> tuple[Any, Any, Any, Any, Any]: ...
@cute.jit
def get_m_block_from_iter_bwd(
    iter_idx: Any,
    curr_q_cnt: Any,
    curr_q_idx: cute.Tensor,
    curr_full_cnt: Any,
    curr_full_idx: Optional[cute.Tensor],
    q_subtile_factor: cutlass.Constexpr = 1,
    m_block_max: int = 0,
) -> tuple[Any, Any]: ...
@cute.jit
def _load_q_do_block_sm90(
    m_block: Any,
    producer_state_Q: Any,
    producer_state_dO: Any,
    pipeline_Q: Any,
    pipeline_dO: Any,
    load_K: Any,
    load_V: Any,
    load_Q: Any,
    load_dO: Any,
    load_LSE: Any,
    load_dPsum: Any,
    tma_copy_bytes_K: Any,
    tma_copy_bytes_V: Any,
    Q_stage_eq_dO_stage: cutlass.Constexpr,
    load_kv: bool,
) -> tuple[Any, Any]: ...
@cute.jit
def produce_block_sparse_q_loads_bwd_sm90(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    producer_state_Q: Any,
    producer_state_dO: Any,
    pipeline_Q: Any,
    pipeline_dO: Any,
    load_K: Any,
    load_V: Any,
    load_Q: Any,
    load_dO: Any,
    load_LSE: Any,
    load_dPsum: Any,
    tma_copy_bytes_K: Any,
    tma_copy_bytes_V: Any,
    Q_stage_eq_dO_stage: cutlass.Constexpr,
    q_subtile_factor: cutlass.Constexpr,
    m_block_max: int,
) -> tuple[Any, Any]: ...
@cute.jit
def consume_block_sparse_mma_bwd_sm90(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    consumer_state_Q: Any,
    consumer_state_dO: Any,
    mma_one_m_block_fn: Any,
    mask: Any,
    mask_mod: Any,
    is_causal: cutlass.Constexpr,
    is_local: cutlass.Constexpr,
    thr_mma_SdP: Any,
    score_mod_fn: Any = None,
    score_mod_bwd_fn: Any = None,
    q_subtile_factor: cutlass.Constexpr = 1,
    m_block_max: int = 0,
    aux_data: AuxData = ...,
    fastdiv_mods: Any = (None, None),
) -> tuple[Any, Any]: ...
@cute.jit
def _store_one_dQaccum_sm90(
    m_block: Any,
    sdQaccum: cute.Tensor,
    gdQaccum: cute.Tensor,
    num_dQ_warp_groups: cutlass.Constexpr,
    num_threads_per_warp_group: cutlass.Constexpr,
    tma_copy_bytes_dQ: Any,
) -> None: ...
@cute.jit
def dQaccum_store_block_sparse_bwd_sm90(
    blocksparse_tensors: BlockSparseTensors,
    batch_idx: Any,
    head_idx: Any,
    n_block: Any,
    sdQaccum: cute.Tensor,
    gdQaccum: cute.Tensor,
    q_subtile_factor: cutlass.Constexpr,
    m_block_max: int,
    num_dQ_warp_groups: cutlass.Constexpr,
    num_threads_per_warp_group: cutlass.Constexpr,
    tma_copy_bytes_dQ: Any,
) -> None: ...
