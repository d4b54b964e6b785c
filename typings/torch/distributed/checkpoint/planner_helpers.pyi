# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import torch
from torch.distributed._shard.metadata import ShardMetadata
from torch.distributed._shard.sharded_tensor import ShardedTensor
from torch.distributed.tensor import DTensor
from torch.distributed.checkpoint.metadata import (
    ChunkStorageMetadata,
    STATE_DICT_TYPE,
    STORAGE_TYPES,
    TensorStorageMetadata,
)
from torch.distributed.checkpoint.planner import ReadItem, SavePlan, TensorWriteData, WriteItem
from torch.distributed.checkpoint.protocol import CheckpointableTensor
def _compare_save_plans(plan: SavePlan, other_plan: SavePlan) -> bool: ...
def _contains_usable_plan(delta_plans: list[SavePlan]) -> bool: ...
def _merge_delta_local_plans(
    cached_plans: list[SavePlan],
    delta_plans: list[SavePlan],
) -> list[SavePlan]: ...
def _create_chunk_from_tensor(tensor: torch.Tensor) -> ChunkStorageMetadata: ...
def _chunk_for_shard(shard_md: ShardMetadata) -> ChunkStorageMetadata: ...
def _sharded_tensor_metadata(
    sharded_tensor: ShardedTensor,
    shard_md: ShardMetadata,
) -> TensorWriteData: ...
def _create_write_items_for_dtensor(fqn: str, tensor: DTensor) -> WriteItem: ...
def _create_write_item_for_shard(
    fqn: str,
    sharded_tensor: ShardedTensor,
    shard_md: ShardMetadata,
) -> WriteItem: ...
def _create_write_item_for_tensor(fqn: str, tensor: torch.Tensor) -> WriteItem: ...
def _get_checkpointable_tensor_write_items(
    fqn: str,
    tensor: CheckpointableTensor,
) -> list[WriteItem]: ...
def _create_write_item_for_bytesio(fqn: str, bytes: Any) -> WriteItem: ...
def _create_read_item_for_byteio(
    dest_index: Any,
    dest_offset: Any,
    storage_index: Any,
    storage_offset: Any,
    length: Any,
) -> ReadItem: ...
def _create_read_item_for_tensor(
    dest_index: Any,
    dest_offsets: Any,
    storage_index: Any,
    storage_offsets: Any,
    lengths: Any,
) -> ReadItem: ...
def create_read_items_for_chunk_list(
    fqn: str,
    checkpoint_md: TensorStorageMetadata,
    local_chunks: list[ChunkStorageMetadata],
) -> list[ReadItem]: ...
def _create_default_metadata_only_plan(state_dict: STATE_DICT_TYPE) -> SavePlan: ...
def _create_write_items(fqn: str, object: Any) -> list[WriteItem]: ...
def _create_chunk_from_dtensor(tensor: DTensor) -> ChunkStorageMetadata: ...
def _create_chunk_list(tensor: torch.Tensor) -> list[ChunkStorageMetadata]: ...
def _create_read_items(fqn: str, md: STORAGE_TYPES, obj: Any) -> list[ReadItem]: ...
def _init_state_dict(state_dict: dict[str, Any]) -> Any: ...
def _iterate_state_dict(
    iter_object: Any,
    dtensor_func: Callable[..., Any],
    sharded_tensor_func: Callable[..., Any],
    tensor_func: Callable[..., Any],
) -> Any: ...
__all__ = ['create_read_items_for_chunk_list']
