# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed.distributed_c10d
from typing import Any
from collections.abc import Sequence
import torch
from torch.distributed import distributed_c10d as c10d
from torch.distributed._shard.sharded_tensor.metadata import ShardedTensorMetadata
from torch.distributed._shard.sharded_tensor.shard import Shard
def _parse_and_validate_remote_device(pg: Any, remote_device: Any) -> tuple[Any, Any]: ...
def _validate_output_tensor_for_gather(
    my_rank: int,
    dst_rank: int,
    size: torch.Size,
    dst_tensor: torch.Tensor | None,
) -> None: ...
def _flatten_tensor_size(size: Any) -> torch.Size: ...
def _raise_if_mismatch(
    expected: Any,
    actual: Any,
    prop_name: Any,
    ranks: Any,
    is_local: Any = True,
) -> None: ...
def build_metadata_from_local_shards(
    local_shards: list[Shard],
    global_size: torch.Size,
    current_rank: int,
    pg: c10d.ProcessGroup,
) -> ShardedTensorMetadata: ...
def build_global_metadata(
    gathered_metadatas: Sequence[ShardedTensorMetadata | None],
    recalc_metadata: bool = False,
) -> Any: ...
def recalc_global_sharded_tensor_metadata(
    global_sharded_tensor_metadata: ShardedTensorMetadata,
    sharded_dim: int,
) -> None: ...
