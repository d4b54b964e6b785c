# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed._shard.sharded_tensor.metadata
from typing import Any
from dataclasses import dataclass
import torch
import torch.distributed._shard.sharded_tensor.metadata as sharded_tensor_meta
from torch.distributed._shard.sharding_spec.api import ShardingSpec
from torch.distributed._shard.sharded_tensor import ShardedTensor
@dataclass
class ChunkShardingSpec(ShardingSpec):
    ShardingDim = int | str
    dim: ShardingDim
    placements: list[torch.distributed._remote_device | str]
    def __post_init__(self) -> None: ...
    @staticmethod
    def _verify_dim(dim: Any) -> None: ...
    def build_metadata(
        self,
        tensor_sizes: torch.Size,
        tensor_properties: sharded_tensor_meta.TensorProperties,
    ) -> sharded_tensor_meta.ShardedTensorMetadata: ...
    def shard(
        self,
        tensor: torch.Tensor,
        src_rank: int = 0,
        process_group: Any = None,
    ) -> ShardedTensor: ...
