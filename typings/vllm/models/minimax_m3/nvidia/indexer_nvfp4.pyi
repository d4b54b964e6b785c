# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig
from vllm.config.attention import IndexerKVDType
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.nvidia.indexer_nvfp4_decode_cp import Nvfp4IndexerDecodeCP
from dataclasses import dataclass, field
from typing import Any, ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.minimax_m3.common.indexer import (
    MiniMaxM3IndexerBackend,
    MiniMaxM3IndexerImpl,
    MiniMaxM3IndexerMetadata,
    MiniMaxM3IndexerMetadataBuilder,
)
from vllm.models.minimax_m3.nvidia.indexer_nvfp4_decode_cp import (
    Nvfp4DecodeCPLayer,
    Nvfp4DecodeCPPlan,
)
from vllm.v1.attention.backend import AttentionBackend, CommonAttentionMetadata
from vllm.v1.kv_cache_interface import AttentionSpec
PAGE_SIZE: int
HEAD_DIM: int
TOPK_BLOCKS: int
DECODE_QUERY_LEN: int
MAX_PAGES: int
DECODE_NUM_HEADS: tuple[int, int, int]
def _msa_indexers() -> tuple[Any, Any]: ...
def max_gather_pages(vllm_config: VllmConfig) -> int: ...
class MiniMaxM3IndexerNvfp4Backend(MiniMaxM3IndexerBackend):
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3IndexerNvfp4MetadataBuilder]: ...
@dataclass(slots=True)
class MiniMaxM3IndexerNvfp4DecodeMetadata:
    wrapper: Any
    num_reqs: int
    query_len: int
    cp_plan: Nvfp4DecodeCPPlan | None = None
@dataclass(slots=True)
class MiniMaxM3IndexerNvfp4PrefillChunk:
    wrapper: Any
    token_start: int
    token_end: int
    block_table: torch.Tensor
    num_pages: torch.Tensor
    page_offsets: torch.Tensor
    total_pages: int
    max_pages: int
@dataclass
class MiniMaxM3IndexerNvfp4Metadata(MiniMaxM3IndexerMetadata):
    decode_q8kv4: MiniMaxM3IndexerNvfp4DecodeMetadata | None = None
    prefill_chunks: list[MiniMaxM3IndexerNvfp4PrefillChunk] = field(default_factory=list)
class MiniMaxM3IndexerNvfp4MetadataBuilder(MiniMaxM3IndexerMetadataBuilder):
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def _decode_wrapper(
        self,
        block_table: torch.Tensor,
        seq_lens: torch.Tensor,
        query_len: int,
    ) -> Any: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> MiniMaxM3IndexerNvfp4Metadata: ...
    def _build_prefill_chunks(
        self,
        common_attn_metadata: CommonAttentionMetadata,
        num_decodes: int,
    ) -> list[MiniMaxM3IndexerNvfp4PrefillChunk]: ...
    max_gather_pages: int
    decode_wrappers: dict[tuple[int, int], Any]
    decode_cp: Nvfp4IndexerDecodeCP | None
    max_decode_pages: int
    decode_score_buffer: Tensor | None
class MiniMaxM3IndexerNvfp4Impl(MiniMaxM3IndexerImpl):
    indexer_backend_cls: ClassVar[type[AttentionBackend]] = ...
    def __init__(
        self,
        *,
        num_kv_heads: int = ...,
        scale: float = ...,
        topk_blocks: int = ...,
        sparse_block_size: int = ...,
        num_index_heads: int = ...,
        index_head_dim: int = ...,
        prefix: str = ...,
        init_blocks: int = ...,
        local_blocks: int = ...,
        score_type: str = ...,
        cache_config: CacheConfig | None = ...,
        indexer_kv_dtype: IndexerKVDType | str = ...,
        topk_indices_buffer: _torch_Tensor | None = ...,
    ) -> None: ...
    def reserve_workspace(self) -> None: ...
    def forward(
        self,
        index_query: torch.Tensor,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
    def _prefill(
        self,
        index_q: torch.Tensor,
        kv: torch.Tensor,
        chunk: MiniMaxM3IndexerNvfp4PrefillChunk,
        out: torch.Tensor,
    ) -> None: ...
    max_gather_pages: int
    decode_cp: Nvfp4IndexerDecodeCP | None
    decode_cp_layer: Nvfp4DecodeCPLayer | None
