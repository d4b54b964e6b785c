# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import torch
from torch.distributed._shard.metadata import ShardMetadata
@dataclass
class Shard:
    __slots__ = ['tensor', 'metadata']
    tensor: torch.Tensor
    metadata: ShardMetadata
    def __post_init__(self) -> None: ...
    @classmethod
    def from_tensor_and_offsets(
        cls,
        tensor: torch.Tensor,
        shard_offsets: list[int],
        rank: int,
    ) -> Shard: ...
