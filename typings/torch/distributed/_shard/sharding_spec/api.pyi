# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed._shard.sharded_tensor.metadata
from typing import Any
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
import torch
import torch.distributed._shard.sharded_tensor.metadata as sharded_tensor_meta
from torch.distributed._shard.metadata import ShardMetadata
from torch.distributed._shard.sharded_tensor import ShardedTensor
class PlacementSpec(ABC): ...
@dataclass
class DevicePlacementSpec(PlacementSpec):
    device: torch.distributed._remote_device
    def __post_init__(self) -> None: ...
class ShardingSpec(ABC):
    @abstractmethod
    def build_metadata(
        self,
        tensor_sizes: torch.Size,
        tensor_properties: sharded_tensor_meta.TensorProperties,
    ) -> sharded_tensor_meta.ShardedTensorMetadata: ...
    @abstractmethod
    def shard(
        self,
        tensor: torch.Tensor,
        src_rank: int = 0,
        process_group: Any = None,
    ) -> ShardedTensor: ...
_CUSTOM_SHARDING_SPEC_OPS: dict[str, dict[Callable[..., Any], Callable[..., Any]]]
def _has_custom_op(sharding_spec: Any, op: Any) -> bool: ...
def _dispatch_custom_op(
    sharding_spec: Any,
    op: Callable[..., Any],
    types: Any,
    args: Any,
    kwargs: Any,
    process_group: Any,
) -> Any: ...
def custom_sharding_spec_op(sharding_spec_class: Any, func: Any): ...
@dataclass
class EnumerableShardingSpec(ShardingSpec):
    shards: list[ShardMetadata]
    def __post_init__(self) -> None: ...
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
def _infer_sharding_spec_from_shards_metadata(shards_metadata: Any) -> Any: ...
