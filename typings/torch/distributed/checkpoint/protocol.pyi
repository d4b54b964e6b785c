# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Protocol, runtime_checkable, TypeGuard
import torch
from torch.distributed.checkpoint.metadata import ChunkStorageMetadata, MetadataIndex
@runtime_checkable
class CheckpointableTensor(Protocol):
    global_shape: tuple[int, ...]
    global_offsets: tuple[tuple[int, ...], ...]
    local_offsets: tuple[tuple[int, ...], ...]
    local_sizes: tuple[tuple[int, ...], ...]
def _is_checkpointable_tensor(obj: object) -> TypeGuard[CheckpointableTensor]: ...
def _copy_checkpointable_tensor_metadata(src: CheckpointableTensor, dst: torch.Tensor) -> None: ...
def _get_checkpointable_tensor_chunks(
    tensor: CheckpointableTensor,
) -> list[ChunkStorageMetadata]: ...
def _get_checkpointable_tensor_shard(
    tensor: CheckpointableTensor,
    index: MetadataIndex,
) -> torch.Tensor: ...
def _validate_checkpointable_tensor_metadata(tensor: CheckpointableTensor) -> None: ...
__all__ = ['CheckpointableTensor']
