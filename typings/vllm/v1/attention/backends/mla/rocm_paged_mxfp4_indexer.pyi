# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.v1.attention.ops.rocm_paged_mxfp4_indexer import RocmPagedMxfp4CacheLayout
from dataclasses import dataclass, field
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backend import AttentionCGSupport, CommonAttentionMetadata, MultipleOf
from vllm.v1.attention.backends.mla.indexer import (
    DeepseekV4IndexerBackend,
    DeepseekV32IndexerMetadata,
    DeepseekV32IndexerMetadataBuilder,
    DeepseekV32IndexerPrefillChunkMetadata,
    DeepseekV41IndexerBackend,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheSpec
logger: _VllmLogger
_GATHER_MIN_CUT_DECODE: float
_GATHER_MIN_CUT_PREFILL: float
_DECODE_SHARD_MIN_ROWS: int
@dataclass(slots=True)
class RocmMxfp4PrefillPlan:
    requests: list[tuple[int, int, int]]
    width: int
    row_ends: torch.Tensor
    context_lens: torch.Tensor
    query_start_loc: torch.Tensor
    first_request: int
    block_ends: torch.Tensor | None = None
    use_gather: bool = False
@dataclass(slots=True)
class RocmMxfp4GatherLaunch:
    token_start: int
    token_end: int
    block_table: torch.Tensor
    context_len: torch.Tensor
    row_ends: torch.Tensor
    pool: tuple[dict[Any, Any], torch.Tensor] | None = None
@dataclass(slots=True)
class RocmMxfp4NativeDecode:
    next_n: int
    context_lens: torch.Tensor
    block_table: torch.Tensor
def native_decode(
    row_lens: torch.Tensor,
    row_block_table: torch.Tensor,
    query_lens: list[int],
    next_n: int,
    context_lens: torch.Tensor,
) -> RocmMxfp4NativeDecode | None: ...
@dataclass(frozen=True, slots=True)
class DecodeRowShard:
    start: int
    stop: int
    span: int
    num_rows: int
    @classmethod
    def plan(
        cls,
        num_rows: int,
        unit: int,
        world: int,
        rank: int,
        capacity: int,
    ) -> DecodeRowShard | None: ...
    def narrow(
        self,
        row_lens: torch.Tensor,
        row_block_table: torch.Tensor,
        native: RocmMxfp4NativeDecode | None,
    ) -> tuple[torch.Tensor, torch.Tensor, RocmMxfp4NativeDecode | None]: ...
def step_has_prefill(cm: CommonAttentionMetadata, decode_threshold: int) -> bool: ...
@dataclass
class RocmMxfp4IndexerMetadata(DeepseekV32IndexerMetadata):
    prefill_plans: list[RocmMxfp4PrefillPlan] = field(default_factory=list)
    decode_row_lens: torch.Tensor | None = None
    decode_step_row_lens: torch.Tensor | None = None
    decode_block_ends: torch.Tensor | None = None
    decode_native: RocmMxfp4NativeDecode | None = None
    decode_schedule: torch.Tensor | None = None
    decode_shard: DecodeRowShard | None = None
    decode_use_gather: bool = False
    decode_gather: tuple[dict[Any, Any], torch.Tensor] | None = None
    gather_launches: list[RocmMxfp4GatherLaunch] = field(default_factory=list)
def plan_prefill_chunks(
    chunks: list[DeepseekV32IndexerPrefillChunkMetadata],
    query_start_loc: list[int],
    seq_lens_cpu: torch.Tensor,
    context_lens: torch.Tensor,
    compress_ratio: int,
    candidate_block_size: int,
    min_gather_width: float | None,
    query_start_loc_device: torch.Tensor,
) -> list[RocmMxfp4PrefillPlan]: ...
def split_prefill_chunks(
    context_lens: torch.Tensor,
    query_lens: torch.Tensor,
    max_logits_bytes: int,
    request_offset: int = 0,
) -> list[tuple[slice, slice]]: ...
def plan_gather_launches(
    chunks: list[DeepseekV32IndexerPrefillChunkMetadata],
    plans: list[RocmMxfp4PrefillPlan],
    max_rows: int,
) -> list[RocmMxfp4GatherLaunch]: ...
class DeepseekV41RocmMxfp4IndexerBackend(DeepseekV41IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_supported_kernel_block_sizes(
        kv_cache_spec: KVCacheSpec | None = None,
    ) -> list[int | MultipleOf]: ...
    @staticmethod
    def get_builder_cls() -> type[DeepseekV41RocmMxfp4IndexerMetadataBuilder]: ...
class DeepseekV4RocmMxfp4IndexerBackend(DeepseekV4IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_builder_cls() -> type[RocmMxfp4IndexerMetadataBuilder]: ...
class RocmMxfp4IndexerMetadataBuilder(DeepseekV32IndexerMetadataBuilder):
    @classmethod
    def get_cudagraph_support(
        cls,
        vllm_config: VllmConfig,
        kv_cache_spec: KVCacheSpec,
    ) -> AttentionCGSupport: ...
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
        **kwargs: Any,
    ) -> None: ...
    def _split_indexer_prefill_chunks(  # type: ignore[override]
        self,
        compressed_seq_lens_cpu: torch.Tensor,
        prefill_query_lens_cpu: torch.Tensor,
        workspace_size: int,
        max_logits_bytes: int,
        request_offset: int = 0,
        fused_mqa_topk_eligible: bool = False,
    ) -> list[tuple[slice, slice]]: ...
    def should_build_custom_decode_rows(
        self,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> bool: ...
    def _build_decode_rows(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        num_decodes: int,
        num_decode_tokens: int,
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> RocmMxfp4IndexerMetadata: ...
    num_heads: Any
    head_dim: Any
    page_entries: int
    cache_layout: RocmPagedMxfp4CacheLayout
    candidate_block_size: int
    min_gather_width: float | None
    decode_shard_world: int
    decode_shard_rank: int
    decode_block_ends_buffer: Tensor
    context_lens_buffer: Tensor
    native_next_n: int
    logits_width: int
    decode_schedule_buffer: Tensor
class DeepseekV41RocmMxfp4IndexerMetadataBuilder(RocmMxfp4IndexerMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
        **kwargs: Any,
    ) -> None: ...
    def _gather_pays(self, context: int, cut: float) -> bool: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> RocmMxfp4IndexerMetadata: ...
    num_candidate_cols: int
    gather_rows: int
