# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.library
import torch.nn
from itertools import count
from torch._C import Event, device as _torch__C_device
from torch.library import Library
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import auto, Enum
from typing import Any
from torch.distributed.fsdp._fully_shard._fsdp_api import DataParallelMeshDims
import torch
import torch.nn as nn
import spmd_types as spmd  # type: ignore[import-not-found, import-untyped]
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor import DTensor, Shard
from torch.distributed.tensor._dtensor_spec import DTensorSpec
from torch.distributed.tensor.placement_types import Placement
from torch.distributed.fsdp._fully_shard._fsdp_api import MixedPrecisionPolicy, OffloadPolicy
from torch.distributed.fsdp._fully_shard._fsdp_common import (
    DataParallelMeshInfo,
    FSDPMeshInfo,
    ShardPlacementFnResult,
)
_orig_param_uid_counter: count[int]
def _get_orig_param_uid(param: nn.Parameter) -> int: ...
def _spans_same_mesh(lhs_axes: tuple[Any, ...], rhs_axes: tuple[Any, ...]) -> bool: ...
lib: Library
@torch.library.impl(lib, 'copy_', 'Meta')
@torch.library.impl(lib, 'copy_', 'CUDA')
@torch.library.impl(lib, 'copy_', 'XPU')
@torch.library.impl(lib, 'copy_', 'HPU')
@torch.library.impl(lib, 'copy_', 'CPU')
@torch.library.impl(lib, 'copy_', 'MTIA')
def copy_(tensor: Any, data: Any) -> None: ...
@torch.library.impl(lib, 'copy_', 'Functionalize')
def copy__functionalize(tensor: Any, data: Any) -> None: ...
class ShardedState(Enum):
    SHARDED = auto()
    SHARDED_POST_FORWARD = auto()
    UNSHARDED = auto()
@dataclass
class ParamModuleInfo:
    module: nn.Module
    param_name: str
    shared_modules: list[nn.Module] = field(default_factory=list)
    shared_param_names: list[str] = field(default_factory=list)
@dataclass
class ExtensionsData:
    all_gather_metadata: Any | None = None
    all_gather_input_sizes: Sequence[torch.Size] = ()
    def clear(self) -> None: ...
class FSDPParam:
    orig_dtype: torch.dtype
    param_dtype: torch.dtype | None
    reduce_dtype: torch.dtype | None
    _orig_size: torch.Size
    sharded_size: torch.Size
    contiguous_sharded_stride: tuple[int, ...]
    padded_sharded_param_size: torch.Size
    sharded_post_forward_size: torch.Size
    contiguous_sharded_post_forward_stride: tuple[int, ...]
    _sharded_param_data: torch.Tensor
    sharded_param: nn.Parameter
    _sharded_post_forward_param_data: torch.Tensor | None
    _sharded_post_forward_param: nn.Parameter | None
    _unsharded_param: nn.Parameter
    unsharded_accumulated_grad: torch.Tensor | None
    _sharding_spec: DTensorSpec
    _unsharded_dtensor_spec: DTensorSpec | None
    all_gather_outputs: list[torch.Tensor]
    _extensions_data: ExtensionsData
    _unsharded_inner_tensors: list[torch.Tensor]
    _orig_param_uid: int
    def __init__(
        self,
        param: nn.Parameter,
        module_info: ParamModuleInfo,
        mesh_info: DataParallelMeshInfo,
        post_forward_mesh_info: FSDPMeshInfo | None,
        device: torch.device,
        shard_placement_fn: Callable[[nn.Parameter], ShardPlacementFnResult] | None,
        mp_policy: MixedPrecisionPolicy,
        offload_policy: OffloadPolicy,
    ) -> None: ...
    @torch.no_grad()
    def _init_sharded_param(
        self,
        param: nn.Parameter,
        device: torch.device,
        shard_placement_fn: Callable[[nn.Parameter], ShardPlacementFnResult] | None,
        mesh_info: DataParallelMeshInfo,
    ) -> None: ...
    def _resolve_spmd_types_for_storage(
        self,
        param: nn.Parameter,
        partition_spec: spmd.PartitionSpec | None,
        init_local_type: spmd.LocalSpmdType,
        mesh_info: DataParallelMeshInfo,
    ) -> nn.Parameter: ...
    def _restore_spmd_types(self, tensor: torch.Tensor) -> None: ...
    def _init_sharding_spec(
        self,
        param: nn.Parameter,
        fsdp_placement: Shard,
        shard_dim: int,
    ) -> torch.Tensor: ...
    def _init_sharding_spec_spmd(
        self,
        param: nn.Parameter,
        fsdp_placement: Shard,
        shard_dim: int,
    ) -> torch.Tensor: ...
    def _build_spmd_sharding_spec(
        self,
        dp_dim_names: DataParallelMeshDims,
        dp_shard_indices: list[int],
        fsdp_placement: Shard,
    ) -> DTensorSpec: ...
    def _init_sharding_spec_tp(
        self,
        param: nn.Parameter,
        fsdp_placement: Shard,
        shard_dim: int,
    ) -> torch.Tensor: ...
    def _init_sharding_spec_plain(
        self,
        param: nn.Parameter,
        fsdp_placement: Shard,
    ) -> torch.Tensor: ...
    def _init_sharded_post_forward_param_metadata(self, param: torch.Tensor) -> None: ...
    def init_dtype_attrs(self, mp_policy: MixedPrecisionPolicy) -> None: ...
    def _init_extensions(self) -> None: ...
    def init_all_gather_outputs(
        self,
        all_gather_input_numels: list[int],
        all_gather_input_dtypes: list[torch.dtype],
        world_size: int,
        device: torch.device,
    ) -> None: ...
    def init_unsharded_param(self) -> None: ...
    def _get_unsharded_dtensor_spec(self, unsharded_param: torch.Tensor) -> DTensorSpec: ...
    def _unflatten_all_gather_outputs(self) -> tuple[torch.Tensor, ...]: ...
    def to_sharded(self) -> None: ...
    def to_sharded_post_forward(self) -> None: ...
    def to_unsharded(self) -> None: ...
    def _setattr_on_modules(self, param: nn.Parameter) -> None: ...
    def to_sharded_dtensor(self, tensor: torch.Tensor) -> DTensor: ...
    def to_sharded_post_forward_dtensor(self, tensor: torch.Tensor) -> DTensor: ...
    def to_accumulated_grad_if_needed(self) -> None: ...
    def accumulate_unsharded_grad_if_needed(self) -> None: ...
    def alloc_all_gather_outputs(self) -> None: ...
    def free_unsharded_param(self) -> None: ...
    @property
    def all_gather_inputs(self) -> list[torch.Tensor]: ...
    @property
    def unsharded_param(self) -> nn.Parameter: ...
    @property
    def unsharded_grad_data(self) -> torch.Tensor: ...
    @property
    def unsharded_accumulated_grad_data(self) -> torch.Tensor: ...
    @property
    def unsharded_zero_grad_data(self) -> torch.Tensor: ...
    def _get_grad_inner_tensor(self, grad: torch.Tensor) -> torch.Tensor: ...
    @property
    def _sharded_local_tensor(self) -> torch.Tensor: ...
    def _init_shard_mesh(self) -> DeviceMesh: ...
    @property
    def shard_mesh(self) -> DeviceMesh: ...
    @property
    def shard_mesh_from_root(self) -> Any: ...
    def _assert_in_states(self, *states: ShardedState) -> None: ...
    def reset_sharded_param(self) -> None: ...
    def __repr__(self) -> str: ...
    _module_info: ParamModuleInfo
    post_forward_mesh_info: FSDPMeshInfo | None
    device: _torch__C_device
    mp_policy: MixedPrecisionPolicy
    offload_to_cpu: bool
    pin_memory: bool
    grad_offload_event: Event | None
    _param_fqn: str | None
    _post_load_hook_handle: Any
    mesh_info: FSDPMeshInfo | Any
    _shard_mesh: DeviceMesh
    fsdp_placement: Shard
    is_spmd_types: bool
    is_dtensor: bool
    _contiguous_orig_stride: tuple[int, ...]
    sharded_state: ShardedState
    _spmd_partition_spec: spmd.PartitionSpec | None
    _spmd_init_local_type: spmd.LocalSpmdType
    _spmd_restore_mesh: tuple[Any, ...]
    _spmd_restore_type: spmd.PerMeshAxisSpmdTypes
    _spmd_grad_placements: tuple[Placement, ...]
    _dp_dim_indices: frozenset[int]
    _spmd_mesh: DeviceMesh
    _spmd_placements: tuple[Placement, ...]
def alloc_storage(tensor: torch.Tensor) -> None: ...
def free_storage(tensor: torch.Tensor) -> None: ...
def unsafe_setattr_param(module: nn.Module, param_name: str, param: nn.Parameter) -> None: ...
def set_requires_grad_if_needed(src_tensor: torch.Tensor, dst_tensor: torch.Tensor) -> None: ...
