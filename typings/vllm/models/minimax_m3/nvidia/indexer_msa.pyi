# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
from typing import ClassVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.models.minimax_m3.common.indexer import (
    MiniMaxM3IndexerBackend,
    MiniMaxM3IndexerImpl,
    MiniMaxM3IndexerMetadata,
    MiniMaxM3IndexerMetadataBuilder,
)
from vllm.v1.attention.backend import AttentionBackend, AttentionCGSupport, CommonAttentionMetadata
from vllm.v1.kv_cache_interface import AttentionSpec
PAGE_SIZE: int
_SCORE_SENTINEL: float
MAX_K_TILES: int
class MiniMaxM3IndexerMSABackend(MiniMaxM3IndexerBackend):
    @staticmethod
    def get_builder_cls() -> type[MiniMaxM3IndexerMSAMetadataBuilder]: ...
@dataclass(slots=True)
class MiniMaxM3IndexerMSAPrefillMetadata:
    plan: dict[Any, Any]
    cu_seqlens_q: torch.Tensor
    prefix_lens: torch.Tensor
    max_query_len: int
    page_table: torch.Tensor
@dataclass
class MiniMaxM3IndexerMSAMetadata(MiniMaxM3IndexerMetadata):
    prefill_msa: MiniMaxM3IndexerMSAPrefillMetadata | None = None
    unified_scores: torch.Tensor | None = None
    max_k_tiles: int = 0
    topk_cu_seqlens_q: torch.Tensor | None = None
    topk_prefix_lens: torch.Tensor | None = None
    topk_max_query_len: int = 0
    topk_num_valid_pages: torch.Tensor | None = None
class MiniMaxM3IndexerMSAMetadataBuilder(MiniMaxM3IndexerMetadataBuilder):
    _cudagraph_support: ClassVar[AttentionCGSupport] = ...
    def __init__(
        self,
        kv_cache_spec: AttentionSpec,
        layer_names: list[str],
        vllm_config: VllmConfig,
        device: torch.device,
    ) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> MiniMaxM3IndexerMSAMetadata: ...
    unified_scores_buffer: Tensor
class MiniMaxM3IndexerMSAImpl(MiniMaxM3IndexerImpl):
    indexer_backend_cls: ClassVar[type[AttentionBackend]] = ...
    def forward(
        self,
        index_query: torch.Tensor,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
