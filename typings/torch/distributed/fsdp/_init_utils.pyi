# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed.algorithms._comm_hooks.default_hooks
import torch.nn
from collections.abc import Callable, Iterable, Iterator
from typing import Any, no_type_check
import torch
import torch.distributed as dist
import torch.nn as nn
from torch.distributed.algorithms._comm_hooks import default_hooks
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.fsdp._common_utils import _FSDPDeviceHandle, _FSDPState
from torch.distributed.fsdp._flat_param import HandleShardingStrategy
from torch.distributed.fsdp.api import (
    BackwardPrefetch,
    CPUOffload,
    MixedPrecision,
    ShardingStrategy,
)
from torch.distributed.fsdp.wrap import _Policy
_TORCHDISTX_AVAIL: bool
PARAM_BROADCAST_BUCKET_SIZE: int
FSDP_SYNCED: str
HybridShardProcessGroupType = tuple[dist.ProcessGroup, dist.ProcessGroup]
ProcessGroupType = dist.ProcessGroup | HybridShardProcessGroupType | None
SHARDING_STRATEGY_MAP: dict[ShardingStrategy, HandleShardingStrategy]
HYBRID_SHARDING_STRATEGIES: list[ShardingStrategy]
NO_RESHARD_AFTER_FORWARD_STRATEGIES: tuple[ShardingStrategy, ShardingStrategy]
@no_type_check
def _init_process_group_state(
    state: _FSDPState,
    process_group: ProcessGroupType,
    sharding_strategy: ShardingStrategy,
    policy: _Policy | None,
    device_mesh: DeviceMesh | None = None,
) -> _FSDPState: ...
@no_type_check
def _init_process_group_state_for_hybrid_shard(
    state: _FSDPState,
    process_group: ProcessGroupType,
    device_mesh: DeviceMesh,
) -> _FSDPState: ...
@no_type_check
def _is_valid_hybrid_shard_pg_type(process_group: Any) -> bool: ...
@no_type_check
def _is_valid_hybrid_shard_device_mesh(device_mesh: DeviceMesh) -> bool: ...
@no_type_check
def _init_intra_node_process_group(num_devices_per_node: int) -> dist.ProcessGroup: ...
@no_type_check
def _init_inter_node_process_group(
    global_process_group: dist.ProcessGroup,
    num_devices_per_node: int,
) -> dist.ProcessGroup: ...
def _init_intra_and_inter_node_groups(
    global_process_group: dist.ProcessGroup,
    num_devices_per_node: int,
) -> tuple[dist.ProcessGroup, dist.ProcessGroup]: ...
@no_type_check
def _init_ignored_module_states(
    state: _FSDPState,
    module: nn.Module,
    ignored_modules: Iterable[torch.nn.Module] | None,
    ignored_states: Iterable[torch.nn.Parameter] | Iterable[torch.nn.Module] | None = None,
) -> _FSDPState: ...
def _check_ignored_states(ignored_states: list[Any], passed_as_ignored_states: bool) -> None: ...
@no_type_check
def _init_device_handle(
    state: _FSDPState,
    module: nn.Module,
    ignored_params: set[nn.Parameter],
    device_id: int | torch.device | None,
) -> _FSDPState: ...
@no_type_check
def _init_buffer_state(state: _FSDPState, module: nn.Module) -> _FSDPState: ...
@no_type_check
def _init_core_state(
    state: _FSDPState,
    sharding_strategy: ShardingStrategy | None,
    mixed_precision: MixedPrecision | None,
    cpu_offload: CPUOffload | None,
    limit_all_gathers: bool,
    use_orig_params: bool,
    backward_prefetch_limit: int,
    forward_prefetch_limit: int,
) -> _FSDPState: ...
@no_type_check
def _init_runtime_state(state: _FSDPState) -> _FSDPState: ...
@no_type_check
def _init_prefetching_state(
    state: _FSDPState,
    backward_prefetch: BackwardPrefetch,
    forward_prefetch: bool,
) -> _FSDPState: ...
@no_type_check
def _init_extension(state: _FSDPState, device_mesh: DeviceMesh = None) -> _FSDPState: ...
@no_type_check
def _init_state_dict_state(state: _FSDPState) -> _FSDPState: ...
def _verify_managed_params(module: nn.Module, params: list[nn.Parameter]) -> None: ...
@no_type_check
def _init_param_handle_from_module(
    state: _FSDPState,
    fully_sharded_module: nn.Module,
    device_id: int | torch.device | None,
    param_init_fn: Callable[[nn.Module], None] | None,
    sync_module_states: bool,
) -> _FSDPState: ...
@no_type_check
def _init_param_handle_from_params(
    state: _FSDPState,
    params: list[nn.Parameter],
    fully_sharded_module: nn.Module,
) -> None: ...
def _get_ignored_modules(
    root_module: nn.Module,
    _ignored_modules: Iterable[torch.nn.Module] | None,
) -> set[nn.Module]: ...
def _get_ignored_params(
    root_module: torch.nn.Module,
    ignored_modules: set[torch.nn.Module],
    ignored_parameters: Iterable[torch.nn.Parameter] | None = None,
) -> set[torch.nn.Parameter]: ...
def _get_ignored_buffer_names(
    root_module: torch.nn.Module,
    ignored_modules: set[torch.nn.Module],
) -> set[str]: ...
def _get_buffer_names(root_module: nn.Module) -> set[str]: ...
def _check_single_device_module(
    module: nn.Module,
    ignored_params: set[nn.Parameter],
    device_id: int | torch.device | None,
) -> None: ...
def _get_device_from_device_id(
    device_id: int | torch.device | None,
    rank: int,
    device_handle: _FSDPDeviceHandle,
) -> torch.device | None: ...
def _need_to_materialize_module(
    module: nn.Module,
    ignored_params: set[nn.Parameter],
    ignored_modules: set[nn.Module],
) -> tuple[bool, bool]: ...
def _materialize_with_param_init_fn(
    root_module: nn.Module,
    param_init_fn: Callable[[nn.Module], None],
    ignored_modules: set[nn.Module],
) -> None: ...
def _materialize_meta_module(
    root_module: nn.Module,
    device_from_device_id: torch.device | None,
    ignored_modules: set[nn.Module],
    device_handle: _FSDPDeviceHandle,
) -> None: ...
def _get_modules_to_materialize(
    root_module: nn.Module,
    ignored_modules: set[nn.Module],
) -> list[nn.Module]: ...
def _move_module_to_device(
    module: nn.Module,
    ignored_params: set[nn.Parameter],
    ignored_buffers: set[torch.Tensor],
    device_from_device_id: torch.device | None,
) -> None: ...
def _move_states_to_device(
    params: list[nn.Parameter],
    buffers: list[torch.Tensor],
    device_from_device_id: torch.device | None,
) -> None: ...
def _warn_cpu_init() -> None: ...
def _get_compute_device(
    module: nn.Module,
    ignored_params: set[nn.Parameter],
    device_from_device_id: torch.device | None,
    rank: int,
    device_handle: _FSDPDeviceHandle,
) -> torch.device: ...
def _sync_module_params_and_buffers(
    module: nn.Module,
    params: list[nn.Parameter],
    process_group: dist.ProcessGroup,
) -> None: ...
def _check_module_states_for_sync_module_states(module_states: list[torch.Tensor]) -> None: ...
def _get_orig_params(
    module: nn.Module,
    ignored_params: set[nn.Parameter],
) -> Iterator[nn.Parameter]: ...
def _check_orig_params_flattened(fsdp_module: Any, ignored_params: set[nn.Parameter]) -> None: ...
def _get_default_comm_hook(sharding_strategy: ShardingStrategy) -> Any: ...
def _get_default_comm_hook_state(
    process_group: dist.ProcessGroup,
) -> default_hooks.DefaultState: ...
