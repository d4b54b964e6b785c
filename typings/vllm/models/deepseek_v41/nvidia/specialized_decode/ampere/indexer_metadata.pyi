# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import ABCMeta
from vllm.logger import _VllmLogger
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.backends.mla.indexer import (
    DeepSeekV32IndexerDecodeMetadata,
    DeepseekV32IndexerMetadata,
    DeepseekV32IndexerMetadataBuilder,
    DeepseekV41IndexerBackend,
)
from vllm.models.deepseek_v41.nvidia.specialized_decode.ampere.row_shard import (
    RowShardedPrefillMetadata,
)
logger: _VllmLogger
_ROW_SHARD_MIN_WORK: int
class AmpereIndexerMetadataBuilder(DeepseekV32IndexerMetadataBuilder):
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DeepseekV32IndexerMetadata: ...
    def _build_prefill(
        self,
        m: CommonAttentionMetadata,
        num_decodes: int,
        num_prefills: int,
    ) -> RowShardedPrefillMetadata: ...
    def _build_decode(
        self,
        m: CommonAttentionMetadata,
        num_decodes: int,
        num_decode_tokens: int,
    ) -> DeepSeekV32IndexerDecodeMetadata: ...
    def update_draft_decode_metadata(self, metadata: DeepseekV32IndexerMetadata) -> None: ...
class AmpereIndexerBackend(DeepseekV41IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_builder_cls() -> type[AmpereIndexerMetadataBuilder]: ...
