# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.attention.backends.mla.indexer import (
    DeepseekV32IndexerPrefillChunkMetadata,
    DeepseekV32IndexerPrefillMetadata,
)
@dataclasses.dataclass
class RowShardedPrefillMetadata(DeepseekV32IndexerPrefillMetadata):
    row_shard_sizes: list[int] | None = None
    @classmethod
    def of(
        cls,
        prefill: DeepseekV32IndexerPrefillMetadata,
        sizes: list[int] | None,
    ) -> RowShardedPrefillMetadata: ...
def balanced_prefill_row_shard(
    seq_lens_cpu: torch.Tensor,
    query_lens_cpu: torch.Tensor,
    compress_ratio: int,
    tp_size: int,
) -> list[int] | None: ...
def prefill_row_sharding_supported(
    vllm_config: VllmConfig,
    dcp_world_size: int,
    use_pcp: bool,
    tp_size: int,
) -> bool: ...
def reserve_exchange_memory(topk_indices_buffer: torch.Tensor, device: torch.device) -> None: ...
class PrefillRowShard:
    def __init__(self, num_decode_tokens: int, sizes: list[int], rank: int) -> None: ...
    @classmethod
    def from_metadata(
        cls,
        prefill: DeepseekV32IndexerPrefillMetadata,
        num_decode_tokens: int,
    ) -> PrefillRowShard | None: ...
    def narrow(
        self,
        chunk: DeepseekV32IndexerPrefillChunkMetadata,
    ) -> tuple[int, int, torch.Tensor, torch.Tensor] | None: ...
    def narrow_prefill(
        self,
        prefill: DeepseekV32IndexerPrefillMetadata,
    ) -> DeepseekV32IndexerPrefillMetadata: ...
    def exchange_topk(self, topk_buffer: torch.Tensor, width: int) -> None: ...
    num_decode_tokens: int
    sizes: list[int]
    start: int
    stop: int
