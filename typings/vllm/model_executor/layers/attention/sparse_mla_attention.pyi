# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.config.model import ModelConfig
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.attention.mla_attention import MLADims
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.attention.mla_attention import (
    MLACommonBaseImpl,
    MLACommonDecodeMetadata,
    MLACommonMetadata,
    MLACommonPrefillMetadata,
)
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import AttentionLayer, AttentionMetadataBuilder
from vllm.v1.attention.backends.mla.index_group import (
    SparseMLAIndexGroup,
    SparseMLAIndexGroupBuilder,
)
from vllm.v1.attention.backends.mla.sparse_utils import SparseMLAPrefillRoute
from vllm.v1.attention.ops.dcp import MLADCPManager
from vllm.v1.attention.ops.shardq import ShardQMetadata, ShardQSplit
from vllm.v1.hisparse.runtime import HiSparsePrefillStagingPlan
from vllm.config import VllmConfig
from vllm.model_executor.layers.linear import ColumnParallelLinear
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.ops.dcp_shardq.context import DcpShardQContext, DcpShardQPlanner
from vllm.v1.kv_cache_interface import AttentionSpec
logger: _VllmLogger
GLOBAL_TOPK_MASK_MAX_BYTES: int
def _topk_mask_shape(
    batch_size: int,
    max_query_len: int,
    max_key_len: int,
    reserve_key_starts_word: bool = False,
) -> tuple[int, int, int]: ...
def _masked_mha_workspace_fits(
    batch_size: int,
    max_query_len: int,
    max_context_chunk_seq_len: int,
    workspace_numel: int,
) -> bool: ...
_MaskedMHARanges = tuple[tuple[int, int], ...]
_MASKED_MHA_THRESHOLDS: dict[tuple[int, int], dict[str, dict[int, tuple[_MaskedMHARanges, _MaskedMHARanges | None]]]]
def _use_masked_mha(
    *,
    backend_name: str,
    tensor_parallel_size: int,
    qk_head_dim: int,
    v_head_dim: int,
    query_len: int,
    seq_len: int,
    has_context: bool,
) -> bool: ...
def _is_masked_mha_available(
    num_heads_total: int,
    kv_lora_rank: int,
    qk_nope_head_dim: int,
    qk_rope_head_dim: int,
    v_head_dim: int,
    kv_cache_dtype: str,
) -> bool: ...
@dataclass
class SparseMLAPrefillMetadata(MLACommonPrefillMetadata):
    host_staging_plan: HiSparsePrefillStagingPlan | None = None
    route: SparseMLAPrefillRoute = field(kw_only=True)
@dataclass(kw_only=True)
class SparseMLACommonMetadata(MLACommonMetadata[MLACommonDecodeMetadata]):
    block_table: torch.Tensor
    req_id_per_token: torch.Tensor
    seq_lens: torch.Tensor | None = None
    block_size: int = 64
    topk_tokens: int = 2048
    num_decodes: int = 0
    num_prefills: int = 0
    num_decode_tokens: int = 0
    decode_max_query_len: int = 0
    prefill_max_seq_len: int = 0
    prefill: SparseMLAPrefillMetadata | None = None
    cp_kv_cache_interleave_size: int = 1
    topk_start: int = 0
    kv_gathered: bool = False
T = TypeVar('T', bound=SparseMLACommonMetadata)
def build_shardq_metadata(
    split: ShardQSplit,
    metadata: SparseMLACommonMetadata,
    device: torch.device,
    gathered_context: DcpShardQContext | None = None,
) -> ShardQMetadata: ...
class SparseMLACommonMetadataBuilder(AttentionMetadataBuilder[T]):
    metadata_cls: type[T]
    require_uniform_decodes: ClassVar[bool] = False
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _init_reorder_batch_threshold(
        self,
        reorder_batch_threshold: int | None = 1,
        supports_spec_as_decode: bool = False,
        supports_dcp_with_varlen: bool = False,
    ) -> None: ...
    @staticmethod
    def determine_chunked_prefill_workspace_size(vllm_config: VllmConfig) -> int: ...
    def _build_req_id_per_token(
        self,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> torch.Tensor: ...
    def _build_chunked_context_fields(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        num_decodes: int,
        num_prefills: int,
        prefill_query_lens_cpu: torch.Tensor | None,
    ) -> MLACommonPrefillMetadata.ChunkedContextMetadata | None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> T: ...
    def _prefill_route(
        self,
        prefill_max_seq_len: int,
        prefill_max_query_len: int,
        prefill_query_lens_cpu: torch.Tensor,
        chunked_context: MLACommonPrefillMetadata.ChunkedContextMetadata | None,
        use_shardq: bool,
    ) -> SparseMLAPrefillRoute: ...
    def _topk_masks_fit(
        self,
        batch_size: int,
        max_query_len: int,
        chunked_context: MLACommonPrefillMetadata.ChunkedContextMetadata | None,
    ) -> bool: ...
    @staticmethod
    def _build_prefill_fields(
        common_attn_metadata: CommonAttentionMetadata,
        num_decodes: int,
        num_prefills: int,
    ) -> tuple[torch.Tensor | None, int, torch.Tensor | None]: ...
    model_config: ModelConfig
    mla_dims: MLADims
    topk_tokens: int
    req_id_per_token_buffer: Tensor
    _context_lens_cpu: Tensor
    pcp_world_size: int
    use_pcp: bool
    dcp_world_size: int
    cp_kv_cache_interleave_size: int
    dcp_local_block_size: int
    dcp_virtual_block_size: int
    chunked_prefill_workspace_size: int
    chunked_prefill_workspace: Tensor
    topk_mask_workspace: Tensor | None
    _backend_name: Any
    _masked_mha_available: Literal[False] | Any
    dcp_manager: MLADCPManager | None
    _prefill_backend: Any | None
    use_shardq: bool
    dcp_shardq: DcpShardQPlanner | None
    use_sp_shardq: bool
@triton.jit
def _scatter_topk_kernel(
    mask_ptr: Any,
    topk_ptr: Any,
    cu_q_lens_ptr: Any,
    num_words: tl.constexpr,
    mask_row_stride: tl.constexpr,
    num_topk: tl.constexpr,
    topk_stride: tl.constexpr,
    max_q_len: tl.constexpr,
    BLOCK_TOPK: tl.constexpr,
    BLOCK_WORDS: tl.constexpr,
) -> None: ...
@triton.jit
def _scatter_topk_single_req_kernel(
    mask_ptr: Any,
    topk_ptr: Any,
    num_words: tl.constexpr,
    mask_row_stride: tl.constexpr,
    num_topk: tl.constexpr,
    topk_stride: tl.constexpr,
    total_q: tl.constexpr,
    BLOCK_TOPK: tl.constexpr,
    BLOCK_WORDS: tl.constexpr,
) -> None: ...
def _build_topk_mask(
    topk_indices_per_req: list[torch.Tensor],
    q_lens: list[int],
    max_q_len: int,
    max_seq_len: int,
    out: torch.Tensor,
) -> torch.Tensor: ...
class SharedTopkIndicesBuffer:
    _indexer: object | None = None
    _topk_indices_buffer: torch.Tensor | None = None
    def init_topk_indices_buffer(
        self,
        indexer: object | None,
        topk_indices_buffer: torch.Tensor | None,
    ) -> None: ...
    @property
    def topk_indices_buffer(self) -> torch.Tensor | None: ...
    @topk_indices_buffer.setter
    def topk_indices_buffer(self, buffer: torch.Tensor | None) -> None: ...
class SparseMLACommonImpl(MLACommonBaseImpl[T], SharedTopkIndicesBuffer, Generic[T]):
    is_sparse: ClassVar[bool] = ...
    group_conversion_decode_only: ClassVar[bool] = False
    supports_shardq: ClassVar[bool] = False
    supports_dcp_shardq: ClassVar[bool] = False
    def __init__(
        self,
        num_heads: int,
        head_size: int,
        scale: float,
        num_kv_heads: int,
        alibi_slopes: list[float] | None,
        sliding_window: int | None,
        kv_cache_dtype: str,
        logits_soft_cap: float | None,
        attn_type: str,
        kv_sharing_target_layer_name: str | None,
        q_lora_rank: int | None,
        kv_lora_rank: int,
        qk_nope_head_dim: int,
        qk_rope_head_dim: int,
        qk_head_dim: int,
        v_head_dim: int,
        kv_b_proj: ColumnParallelLinear,
        indexer: object | None = None,
        topk_indices_buffer: torch.Tensor | None = None,
        index_group_builder: SparseMLAIndexGroupBuilder | None = None,
        q_pad_num_heads: int | None = None,
    ) -> None: ...
    def record_logical_topk_ready(self) -> None: ...
    def prepare_for_batch(self, attn_metadata: T | None) -> None: ...
    def _convert_logical_to_physical_topk(
        self,
        logical_topk_indices: torch.Tensor,
        attn_metadata: Any,
        *,
        block_stride_rows: int | None,
        return_valid_counts: bool,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def forward_mqa(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: T,
        layer: AttentionLayer,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def _forward_mqa_kernel(
        self,
        q: torch.Tensor | tuple[torch.Tensor, torch.Tensor],
        kv_cache: torch.Tensor,
        topk_indices: torch.Tensor,
        valid_counts: torch.Tensor,
        *,
        layer: AttentionLayer,
        block_size: int,
        is_decode: bool,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    @staticmethod
    def _slice_topk_per_req(topk_all: torch.Tensor, q_lens: list[int]) -> list[torch.Tensor]: ...
    @staticmethod
    def _remap_topk_to_ranges(
        topk_per_req: list[torch.Tensor],
        range_starts: list[int] | torch.Tensor,
        range_lens: list[int],
    ) -> list[torch.Tensor]: ...
    def _project_kv(
        self,
        kv_c_normed: torch.Tensor,
        k_pe: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @staticmethod
    def _try_build_global_mask(
        topk_per_req: list[torch.Tensor],
        q_lens: list[int],
        max_query_len: int,
        max_seq_len: int,
        topk_mask_workspace: torch.Tensor,
    ) -> torch.Tensor | None: ...
    def _run_masked_mha(
        self,
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        cu_seqlens_q: torch.Tensor,
        cu_seqlens_k: torch.Tensor,
        max_seqlen_q: int,
        max_seqlen_k: int,
        topk_per_req: list[torch.Tensor],
        q_lens: list[int],
        causal: bool,
        return_softmax_lse: bool = False,
        dense_mask: torch.Tensor | None = None,
        key_starts: torch.Tensor | None = None,
        topk_mask_workspace: torch.Tensor | None = None,
    ) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
    def _compute_context_mha(
        self,
        q: torch.Tensor,
        kv_c_and_k_pe_cache: torch.Tensor,
        prefill_metadata: MLACommonPrefillMetadata,
        k_scale: torch.Tensor,
        q_lens: list[int],
        topk_per_req: list[torch.Tensor],
        dense_mask: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward_mha(
        self,
        q: torch.Tensor,
        kv_c_normed: torch.Tensor,
        k_pe: torch.Tensor,
        kv_c_and_k_pe_cache: torch.Tensor,
        attn_metadata: T,  # type: ignore[override]
        k_scale: torch.Tensor,
        output: torch.Tensor,
        output_scale: torch.Tensor | None = None,
    ) -> None: ...
    index_group: SparseMLAIndexGroup | None
    index_group_index: int
    masked_mha_available: bool
    use_shardq: bool
