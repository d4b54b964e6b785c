# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
import torch.distributed
import torch.distributed.device_mesh
from collections.abc import Callable
from torch._ops import OpOverload
from typing import Any
import torch
from torch.distributed.tensor._op_schema import OutputSharding
from torch.distributed.tensor.placement_types import Placement
_ARGMINMAX_REDUCTION_OPS: dict[OpOverload[..., Any], Callable[..., Any]]
def _get_output_sharding(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> OutputSharding: ...
def _prep_arguments(
    op_call_repr: str,
    args: tuple[object, ...],
    kwargs: dict[str, object] | None,
) -> tuple[torch.Tensor, torch.Size, torch.distributed.device_mesh.DeviceMesh, tuple[Placement, ...], int | None, bool]: ...
def _get_expected_shape(
    local_tensor: torch.Tensor,
    dim: int | None,
    keepdim: bool,
) -> torch.Size: ...
def _collect_shard_mesh_dims(
    op_call_repr: str,
    local_tensor: torch.Tensor,
    placements: tuple[Placement, ...],
    dim: int | None,
) -> list[int]: ...
def _convert_to_global_idxs(
    local_idx: torch.Tensor,
    global_shape: torch.Size,
    device_mesh: torch.distributed.device_mesh.DeviceMesh,
    placements: tuple[Placement, ...],
    dim: int | None,
) -> tuple[int, torch.Tensor]: ...
def _gather_tensors(
    gather_dim: int,
    gathered_idxs: torch.Tensor,
    local_redux: torch.Tensor,
    device_mesh: torch.distributed.device_mesh.DeviceMesh,
    shard_mesh_dims: list[int],
) -> tuple[torch.Tensor, torch.Tensor]: ...
def argminmax_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
def minmax_dim_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
