# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v41.attention import DeepseekV4Indexer, DeepseekV4IndexerCache
from vllm.models.deepseek_v41.nvidia.flashmla import (
    DeepseekSparseSWAFlashMLABackend,
    DeepseekSparseSWAFlashMLAMetadataBuilder,
    DeepseekV4FlashMLAAttention,
)
from vllm.models.deepseek_v41.sparse_mla import DeepseekV4FlashMLAMetadata
from vllm.v1.attention.backends.mla.sparse_swa import DeepseekSparseSWAMetadata
UNPADDED_PREFILL_HEADS: tuple[int, int, int]
class HopperSWAMetadataBuilder(DeepseekSparseSWAFlashMLAMetadataBuilder):
    def build_tile_scheduler(self, num_decode_tokens: int) -> dict[str, Any]: ...
class HopperSWABackend(DeepseekSparseSWAFlashMLABackend, metaclass=ABCMeta):
    @classmethod
    def supports_pcp(cls) -> bool: ...
    @staticmethod
    def get_builder_cls() -> type[HopperSWAMetadataBuilder]: ...
class DeepseekV41HopperAttention(DeepseekV4FlashMLAAttention):
    swa_backend_cls = HopperSWABackend
    @classmethod
    def get_padded_num_q_heads(cls, num_heads: int) -> int: ...
    def _indexer_cls(self, k_cache: DeepseekV4IndexerCache | None) -> type[DeepseekV4Indexer]: ...
    def _indexer_cache_cls(self) -> type[DeepseekV4IndexerCache]: ...
    def _forward_decode(
        self,
        q: torch.Tensor,
        kv_cache: torch.Tensor | None,
        swa_metadata: DeepseekSparseSWAMetadata,
        attn_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_only: bool,
        output: torch.Tensor,
    ) -> None: ...
