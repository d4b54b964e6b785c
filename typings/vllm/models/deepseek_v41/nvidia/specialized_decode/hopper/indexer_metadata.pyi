# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABCMeta
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.backends.mla.indexer import (
    DeepseekV32IndexerMetadata,
    DeepseekV32IndexerMetadataBuilder,
    DeepseekV41IndexerBackend,
)
ROW_SHARD_MIN_WORK: int
def prefill_row_shard(
    seq_lens_cpu: torch.Tensor,
    query_lens_cpu: torch.Tensor,
    compress_ratio: int,
    tp_size: int,
) -> list[int] | None: ...
class HopperIndexerMetadataBuilder(DeepseekV32IndexerMetadataBuilder):
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DeepseekV32IndexerMetadata: ...
class HopperIndexerBackend(DeepseekV41IndexerBackend, metaclass=ABCMeta):
    @staticmethod
    def get_builder_cls() -> type[HopperIndexerMetadataBuilder]: ...
