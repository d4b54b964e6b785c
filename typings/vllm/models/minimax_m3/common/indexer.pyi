# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._C import dtype as _torch__C_dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.config.attention import IndexerKVDType
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.attention_layer_base import AttentionLayerBase
from vllm.models.minimax_m3.common.varlen_decode import VarlenDecodeBuilderMixin
from vllm.v1.attention.backend import (
    AttentionBackend,
    AttentionCGSupport,
    AttentionMetadata,
    AttentionMetadataBuilder,
    CommonAttentionMetadata,
    MultipleOf,
)
from vllm.v1.kv_cache_interface import AttentionSpec, KVCacheLayerConfig
logger: _VllmLogger
class MiniMaxM3IndexerBackend(AttentionBackend):
    supported_dtypes: ClassVar[list[torch.dtype]] = ...
    supported_kv_cache_dtypes: ClassVar[list[CacheDType]] = ['bfloat16', 'fp8', 'fp8_e4m3', 'fp8_e5m2']
    @staticmethod
    def get_name() -> str: ...
    @staticmethod
    def get_impl_cls() -> type[MiniMaxM3IndexerImpl]: ...  # type: ignore[override]
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3IndexerMetadataBuilder]: ...
    @classmethod
    def get_supported_head_sizes(cls) -> list[int]: ...
    @classmethod
    def supports_device_cpu_query_lens_mismatch(cls) -> bool: ...
    @staticmethod
    def get_supported_kernel_block_sizes(kv_cache_spec: Any = None) -> list[int | MultipleOf]: ...
    @classmethod
    def is_sparse(cls) -> bool: ...
class MiniMaxM3IndexerCache(nn.Module, AttentionLayerBase):
    def __init__(
        self,
        head_dim: int,
        prefix: str,
        cache_config: CacheConfig | None = None,
        indexer_kv_dtype: IndexerKVDType | str = 'bf16',
        backend_cls: type[AttentionBackend] = ...,
    ) -> None: ...
    def bind_kv_cache(self, kv_cache: torch.Tensor) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    def forward(self) -> None: ...
    def get_attn_backend(self) -> type[AttentionBackend]: ...
    head_size: int
    head_dim: int
    indexer_kv_dtype: IndexerKVDType | str
    dtype: _torch__C_dtype
    query_dtype: _torch__C_dtype
    prefix: str
    cache_config: CacheConfig | None
    backend_cls: type[AttentionBackend]
@dataclass(slots=True)
class MiniMaxM3IndexerPrefillMetadata:
    cu_seqlens_q: torch.Tensor
    seq_lens: torch.Tensor
    context_lens: torch.Tensor
    block_table: torch.Tensor
    max_query_len: int
    max_seq_len: int
@dataclass(slots=True)
class MiniMaxM3IndexerDecodeMetadata:
    seq_lens: torch.Tensor
    block_table: torch.Tensor
    max_seq_len: int
    decode_query_len: int
    max_decode_query_len: int
    query_start_loc: torch.Tensor | None = None
    token_to_req_indices: torch.Tensor | None = None
@dataclass
class MiniMaxM3IndexerMetadata(AttentionMetadata):
    seq_lens: torch.Tensor
    max_seq_len: int
    slot_mapping: torch.Tensor
    num_actual_tokens: int
    num_decodes: int
    num_decode_tokens: int
    num_prefills: int
    num_prefill_tokens: int
    prefill: MiniMaxM3IndexerPrefillMetadata | None = None
    decode: MiniMaxM3IndexerDecodeMetadata | None = None
class MiniMaxM3IndexerMetadataBuilder(VarlenDecodeBuilderMixin, AttentionMetadataBuilder[MiniMaxM3IndexerMetadata], metaclass=ABCMeta):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    reorder_batch_threshold: int = 1
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    num_index_heads: int | Any
    max_decode_query_len: int
    context_len_buffer: Tensor
    num_valid_pages_buffer: Tensor
    varlen_decode: bool
    token_to_req_buffer: Tensor | None
class MiniMaxM3IndexerTritonMetadataBuilder(MiniMaxM3IndexerMetadataBuilder):
    @classmethod
    def supports_varlen_decode(cls) -> bool: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> MiniMaxM3IndexerMetadata: ...
class MiniMaxM3IndexerImpl(nn.Module):
    indexer_backend_cls: ClassVar[type[AttentionBackend]] = ...
    def __init__(
        self,
        *,
        num_kv_heads: int,
        scale: float,
        topk_blocks: int,
        sparse_block_size: int,
        num_index_heads: int,
        index_head_dim: int,
        prefix: str,
        init_blocks: int = 0,
        local_blocks: int = 0,
        score_type: str = 'max',
        cache_config: CacheConfig | None = None,
        indexer_kv_dtype: IndexerKVDType | str = 'bf16',
        topk_indices_buffer: torch.Tensor | None = None,
    ) -> None: ...
    def reserve_workspace(self) -> None: ...
    def forward(
        self,
        index_query: torch.Tensor,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
    num_kv_heads: int
    scale: float
    topk_blocks: int
    block_size: int
    init_blocks: int
    local_blocks: int
    score_type: str
    num_index_heads: int
    index_head_dim: int
    indexer_kv_dtype: IndexerKVDType | str
    topk_indices_buffer: Tensor | None
    index_cache: MiniMaxM3IndexerCache
class MiniMaxM3IndexerTritonImpl(MiniMaxM3IndexerImpl):
    def forward(
        self,
        index_query: torch.Tensor,
        *,
        attention_block_table: torch.Tensor | None = None,
        sparse_block_table_out: torch.Tensor | None = None,
        sparse_context_lens_out: torch.Tensor | None = None,
        block_page_stride: int | None = None,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
def select_indexer_impl_cls(
    *,
    topk_blocks: int,
    indexer_kv_dtype: IndexerKVDType | str = 'bf16',
    use_flashinfer_msa: bool = False,
) -> type[MiniMaxM3IndexerImpl]: ...
class MiniMaxM3Indexer(nn.Module):
    def __init__(
        self,
        *,
        num_kv_heads: int,
        scale: float,
        topk_blocks: int,
        sparse_block_size: int,
        num_index_heads: int,
        index_head_dim: int,
        prefix: str,
        init_blocks: int = 0,
        local_blocks: int = 0,
        score_type: str = 'max',
        cache_config: CacheConfig | None = None,
        indexer_kv_dtype: IndexerKVDType | str = 'bf16',
        topk_indices_buffer: torch.Tensor | None = None,
        use_flashinfer_msa: bool = False,
    ) -> None: ...
    @property
    def index_cache(self) -> MiniMaxM3IndexerCache: ...
    @property
    def num_index_heads(self) -> int: ...
    def reserve_workspace(self) -> None: ...
    def forward(
        self,
        index_query: torch.Tensor,
        *,
        attention_block_table: torch.Tensor | None = None,
        sparse_block_table_out: torch.Tensor | None = None,
        sparse_context_lens_out: torch.Tensor | None = None,
        block_page_stride: int | None = None,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
    impl: MiniMaxM3IndexerImpl
