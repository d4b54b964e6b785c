# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
@dataclass(frozen=True, slots=True)
class PLEShardOverlap:
    source_start: int
    destination_start: int
    row_count: int
class PLEVocabParallelEmbedding(VocabParallelEmbedding):
    def register_embedding_weight(
        self,
        name: str,
        param: nn.Parameter,
        source: torch.Tensor,
    ) -> None: ...
    def _compute_shard_overlap(
        self,
        *,
        checkpoint_start: int,
        checkpoint_rows: int,
    ) -> PLEShardOverlap | None: ...
    def _copy_embedding_shard_(
        self,
        destination: torch.Tensor,
        loaded_weight: torch.Tensor,
        *,
        checkpoint_start: int,
    ) -> int: ...
    def weight_loader(
        self,
        param: torch.Tensor,
        loaded_weight: torch.Tensor,
        checkpoint_start: int | None = None,
    ) -> None: ...
