# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed._shard.sharding_spec
import torch.distributed.distributed_c10d
from typing import Any
import torch
import torch.distributed as dist
import torch.distributed._shard.sharding_spec as shard_spec
import torch.distributed.distributed_c10d as c10d
from torch.distributed._shard.sharded_tensor import Shard, ShardedTensorMetadata
from torch.distributed._shard.sharding_spec import ShardMetadata
from torch.distributed.fsdp._fsdp_extensions import FSDPExtensions
from torch.distributed.tensor import DeviceMesh, DTensor
def _get_box(tensor: DTensor) -> tuple[torch.Size, torch.Size]: ...
def _get_box_for(tensor: DTensor, idx: int) -> tuple[torch.Size, torch.Size]: ...
def _get_local_box(tensor: DTensor) -> tuple[torch.Size, torch.Size]: ...
def _create_shard_md_from_dt(dt: DTensor, current_rank: int) -> ShardMetadata: ...
def _create_sharded_tensor_md_from_dt(
    dt: DTensor,
    dt_pg: c10d.ProcessGroup,
) -> ShardedTensorMetadata: ...
def _get_dt_pg(dt: DTensor) -> c10d.ProcessGroup: ...
def _rewrite_spec_if_needed(
    spec: shard_spec.ShardingSpec,
    tensor: torch.Tensor,
    rank: int,
) -> shard_spec.ShardingSpec: ...
def _chunk_tensor(
    tensor: torch.Tensor,
    rank: int,
    world_size: int,
    num_devices_per_node: int,
    pg: dist.ProcessGroup,
) -> torch.Tensor: ...
def _chunk_dtensor(tensor: torch.Tensor, rank: int, device_mesh: DeviceMesh) -> DTensor: ...
def _pre_load_state_dict(tensor: torch.Tensor) -> tuple[torch.Tensor, list[Shard]]: ...
def _all_gather_dtensor(tensor: DTensor, parent_mesh: DeviceMesh | None) -> torch.Tensor: ...
class DTensorExtensions(FSDPExtensions):
    def __init__(self, device_handle: Any) -> None: ...
    def pre_flatten_transform(self, tensor: torch.Tensor) -> tuple[torch.Tensor, Any | None]: ...
    def post_unflatten_transform(
        self,
        tensor: torch.Tensor,
        param_extension: Any,
    ) -> torch.Tensor: ...
    def chunk_tensor(
        self,
        tensor: torch.Tensor,
        rank: int,
        world_size: int,
        num_devices_per_node: int,
        pg: dist.ProcessGroup,
        device: torch.device | None = None,
    ) -> torch.Tensor: ...
    def chunk_dtensor(
        self,
        tensor: torch.Tensor,
        rank: int,
        device_mesh: DeviceMesh,
    ) -> torch.Tensor: ...
    def pre_load_state_dict_transform(
        self,
        tensor: torch.Tensor,
    ) -> tuple[torch.Tensor, list[Shard]]: ...
    def all_gather_dtensor(
        self,
        tensor: DTensor,
        parent_mesh: DeviceMesh | None,
    ) -> torch.Tensor: ...
    compute_stream: Any | None
    device_handle: Any
__all__ = ['DTensorExtensions']
