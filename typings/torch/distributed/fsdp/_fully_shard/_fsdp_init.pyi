# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from logging import Logger
import torch
import torch.nn as nn
from torch.distributed.tensor import DeviceMesh
from torch.distributed.fsdp._fully_shard._fsdp_common import DataParallelMeshInfo, FSDPMeshInfo
from collections.abc import Callable
from typing import Any
from torch.distributed.fsdp._fully_shard._fsdp_api import (
    DataParallelMeshDims,
    MixedPrecisionPolicy,
    OffloadPolicy,
)
from torch.distributed.fsdp._fully_shard._fsdp_common import ShardPlacementFnResult
from torch.distributed.fsdp._fully_shard._fsdp_state import FSDPState
logger: Logger
def _validate_module(module: nn.Module, func_name: str) -> None: ...
def _validate_mesh(mesh: DeviceMesh, dp_mesh_dims: DataParallelMeshDims | None = None) -> None: ...
def _get_mesh_info(
    mesh: DeviceMesh,
    dp_mesh_dims: DataParallelMeshDims | None = None,
) -> DataParallelMeshInfo: ...
def _get_mesh_info_from_named_dims(
    mesh: DeviceMesh,
    dp_mesh_dims: DataParallelMeshDims,
) -> DataParallelMeshInfo: ...
def _get_post_forward_mesh_info(
    reshard_after_forward: bool | int,
    mesh_info: FSDPMeshInfo,
) -> FSDPMeshInfo | None: ...
def _init_default_mesh(mesh_dim_names: tuple[str, ...] | None = None) -> DeviceMesh: ...
def _init_default_fully_shard_mesh() -> DeviceMesh: ...
def _get_device_from_mesh(mesh: DeviceMesh) -> torch.device: ...
def _ignore_module(
    module: nn.Module,
    ignored_params: set[nn.Parameter],
    ignore_decision: dict[nn.Module, bool],
) -> bool: ...
def _adjust_managed_modules(
    modules: list[nn.Module],
    ignored_params: set[nn.Parameter],
) -> list[nn.Module]: ...
def _get_managed_modules(
    root_modules: tuple[nn.Module, ...],
    ignored_params: set[nn.Parameter] | None = None,
    is_composable_fn: Callable[[nn.Module], bool] | None = None,
    get_state_fn: Callable[[nn.Module], Any] | None = None,
) -> list[nn.Module]: ...
def _verify_managed_param(name: str, param: nn.Parameter) -> None: ...
def _get_managed_states(
    modules: list[nn.Module],
    ignored_params: set[nn.Parameter] | None = None,
) -> tuple[list[nn.Parameter], list[torch.Tensor]]: ...
def _move_states_to_device(
    params: list[nn.Parameter],
    buffers: list[torch.Tensor],
    device: torch.device,
) -> None: ...
def _apply_to_module(
    modules: tuple[nn.Module, ...],
    cls_to_wrapper_cls: dict[type, type],
    wrapper_module_cls: type,
    wrapper_cls_prefix: str,
    unimplemented_deepcopy: Callable[..., Any],
) -> None: ...
def _init_param_group(
    state: FSDPState,
    params: list[nn.Parameter],
    modules: tuple[nn.Module, ...],
    mesh_info: DataParallelMeshInfo,
    post_forward_mesh_info: FSDPMeshInfo | None,
    device: torch.device,
    shard_placement_fn: Callable[[nn.Parameter], ShardPlacementFnResult] | None,
    mp_policy: MixedPrecisionPolicy,
    offload_policy: OffloadPolicy,
    reshard_after_forward: bool | int = True,
) -> None: ...
def _get_modules_and_states(
    module: nn.Module,
    device: torch.device,
    ignored_params: set[nn.Parameter] | None,
    is_composable_fn: Callable[[nn.Module], bool] | None = None,
    get_state_fn: Callable[[nn.Module], Any] | None = None,
) -> tuple[nn.Module, tuple[nn.Module, ...], list[nn.Module], list[nn.Parameter], list[torch.Tensor]]: ...
