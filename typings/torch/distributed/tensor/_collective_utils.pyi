# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed.tensor._dtensor_spec
import torch.library
from typing import Any
from logging import Logger
from torch.library import Library
from dataclasses import dataclass
from functools import lru_cache
from typing import Optional
import torch
import torch.distributed.tensor._dtensor_spec as dtensor_spec
from torch.distributed._local_tensor import maybe_run_for_local_tensor
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.distributed_c10d import GroupName, ProcessGroup, Work
from torch.types import IntLikeType
logger: Logger
_dtensor_lib: Library
@torch.library.impl('_dtensor::mesh_get_process_group', 'CompositeExplicitAutograd')
def _mesh_get_process_group_impl(mesh: Any, dim: Any) -> Any: ...
@torch.library.register_fake('_dtensor::mesh_get_process_group')
def _mesh_get_process_group_fake(mesh: Any, dim: Any) -> Any: ...
@torch.library.register_fake('_dtensor::shard_dim_alltoall')
def _shard_dim_alltoall_meta(
    input: Any,
    gather_dim: Any,
    shard_dim: Any,
    group_name: GroupName | ProcessGroup,
) -> Any: ...
def _shard_dim_alltoall_backward(ctx: Any, grad_output: Any) -> tuple[Any, Any, Any, Any]: ...
def _shard_dim_alltoall_setup_context(ctx: Any, inputs: Any, output: Any) -> None: ...
def shard_dim_alltoall(
    input: Any,
    gather_dim: Any,
    shard_dim: Any,
    mesh: Any,
    mesh_dim: Any,
) -> Any: ...
def mesh_scatter(
    output: torch.Tensor,
    scatter_list: list[torch.Tensor],
    mesh: DeviceMesh,
    mesh_dim: int = 0,
    async_op: bool = False,
    *,
    group_src: int = 0,
) -> Work | None: ...
def mesh_broadcast(
    tensor: torch.Tensor,
    mesh: DeviceMesh,
    mesh_dim: int = 0,
    async_op: bool = False,
    *,
    group_src: int = 0,
) -> Work | None: ...
@maybe_run_for_local_tensor
def pad_tensor(tensor: torch.Tensor, pad_dim: int, pad_size: IntLikeType) -> torch.Tensor: ...
@maybe_run_for_local_tensor
def unpad_tensor(tensor: torch.Tensor, pad_dim: int, pad_size: IntLikeType) -> torch.Tensor: ...
def fill_empty_tensor_to_shards(
    shards: list[torch.Tensor],
    shard_dim: int,
    num_empty_tensors: int,
) -> list[torch.Tensor]: ...
def check_tensor_meta(
    local_tensor: Any,
    check_shape_stride: Any = False,
) -> Optional[dtensor_spec.TensorMeta]: ...
def spec_to_bytes(spec: dtensor_spec.DTensorSpec) -> int: ...
@dataclass
class MeshTopoInfo:
    mesh: DeviceMesh
    mesh_dim_devices: list[int]
    mesh_dim_bandwidth: list[float]
    mesh_dim_latency: list[float]
    @staticmethod
    @lru_cache(None)
    def build_from_mesh(mesh: DeviceMesh) -> MeshTopoInfo: ...
def allgather_cost(bytes_gb: float, mesh_topo: MeshTopoInfo, mesh_dim: int) -> float: ...
def allreduce_cost(bytes_gb: float, mesh_topo: MeshTopoInfo, mesh_dim: int) -> float: ...
def reduce_scatter_cost(bytes_gb: float, mesh_topo: MeshTopoInfo, mesh_dim: int) -> float: ...
def _compute_placement_transition_cost(
    current_placement: dtensor_spec.Placement,
    target_placement: dtensor_spec.Placement,
    mesh_topo: MeshTopoInfo,
    mesh_dim: int,
    comm_bytes_gb: float,
) -> tuple[float, float]: ...
def one_step_redistribute_cost(
    current_spec: dtensor_spec.DTensorSpec,
    target_spec: dtensor_spec.DTensorSpec,
) -> float: ...
def redistribute_cost(
    current_spec: dtensor_spec.DTensorSpec,
    target_spec: dtensor_spec.DTensorSpec,
) -> float: ...
