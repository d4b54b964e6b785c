# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.minimax_m3.common.indexer import (
    MiniMaxM3IndexerBackend,
    MiniMaxM3IndexerImpl,
    MiniMaxM3IndexerMetadata,
    MiniMaxM3IndexerMetadataBuilder,
)
from vllm.v1.attention.backend import AttentionBackend, CommonAttentionMetadata
PAGE_SIZE: int
_PROXY_TAKES_FP8_Q: bool
class MiniMaxM3IndexerFlashInferBackend(MiniMaxM3IndexerBackend):
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3IndexerFlashInferMetadataBuilder]: ...
@dataclass
class MiniMaxM3IndexerFlashInferMetadata(MiniMaxM3IndexerMetadata):
    proxy_cu_seqlens_q: torch.Tensor | None = None
    proxy_seqused_k: torch.Tensor | None = None
    proxy_page_table: torch.Tensor | None = None
    proxy_max_seqlen_q: int = 0
    max_k_tiles: int = 0
    num_valid_pages: torch.Tensor | None = None
class MiniMaxM3IndexerFlashInferMetadataBuilder(MiniMaxM3IndexerMetadataBuilder):
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> MiniMaxM3IndexerFlashInferMetadata: ...
class MiniMaxM3IndexerFlashInferImpl(MiniMaxM3IndexerImpl):
    indexer_backend_cls: ClassVar[type[AttentionBackend]] = ...
    def forward(
        self,
        index_query: torch.Tensor,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
