# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from logging import Logger
from typing import overload
import torch
import torch.nn as nn
from torch.distributed.fsdp._fully_shard._fsdp_api import MixedPrecisionPolicy, OffloadPolicy
from torch.distributed.fsdp._fully_shard._fsdp_state import FSDPState, FSDPStateContext
from torch.distributed.fsdp._fully_shard._fully_shard import FSDPModule
from torch.distributed.fsdp._fully_shard._fsdp_api import DataParallelMeshDims
from torch.distributed.tensor import DeviceMesh
cls_to_replicate_cls: dict[type, type]
logger: Logger
class _ReplicateStateContext(FSDPStateContext[_ReplicateState]): ...
def _get_module_replicate_state(module: nn.Module) -> _ReplicateState | None: ...
class _ReplicateState(FSDPState):
    _state_name: str = 'Replicate'
    def __init__(self) -> None: ...
    def _get_state_for_module(self, module: nn.Module) -> FSDPState | None: ...
    def init(
        self,
        modules: tuple[nn.Module, ...],
        device: torch.device,
        mp_policy: MixedPrecisionPolicy,
        auto_reshard_after_forward: bool = False,
    ) -> None: ...
@overload
def replicate(
    module: nn.Module,
    *,
    mesh: DeviceMesh | None = ...,
    mp_policy: MixedPrecisionPolicy = ...,
    offload_policy: OffloadPolicy = ...,
    ignored_params: set[nn.Parameter] | None = ...,
    dp_mesh_dims: DataParallelMeshDims | None = ...,
) -> ReplicateModule: ...
@overload
def replicate(
    module: list[nn.Module],
    *,
    mesh: DeviceMesh | None = ...,
    mp_policy: MixedPrecisionPolicy = ...,
    offload_policy: OffloadPolicy = ...,
    ignored_params: set[nn.Parameter] | None = ...,
    dp_mesh_dims: DataParallelMeshDims | None = ...,
) -> list[ReplicateModule]: ...
class ReplicateModule(FSDPModule):
    _orig_cls_mro_index: int = 3
def is_composable_with_replicate(module: nn.Module) -> bool: ...
def _validate_module(module: nn.Module) -> None: ...
def _validate_mesh(mesh: DeviceMesh) -> None: ...
