# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed import (
    device_mesh as device_mesh,
    distributed_c10d as distributed_c10d,
    remote_device as remote_device,
)
from typing import Any
from logging import Logger as _logging_Logger
import typing
import torch as torch
RankType = int | torch.SymInt
log: _logging_Logger
def is_available() -> bool: ...
_spmd_types_available: bool | None
def _is_spmd_types_available() -> bool: ...
def _spmd_no_typecheck() -> Any: ...
DistError = torch._C._DistError
DistBackendError = torch._C._DistBackendError
DistNetworkError = torch._C._DistNetworkError
DistStoreError = torch._C._DistStoreError
QueueEmptyError = torch._C._DistQueueEmptyError
from torch._C._distributed_c10d import (
    _broadcast_coalesced as _broadcast_coalesced,
    _compute_bucket_assignment_by_size as _compute_bucket_assignment_by_size,
    _DEFAULT_FIRST_BUCKET_BYTES as _DEFAULT_FIRST_BUCKET_BYTES,
    _make_nccl_premul_sum as _make_nccl_premul_sum,
    _register_builtin_comm_hook as _register_builtin_comm_hook,
    _register_comm_hook as _register_comm_hook,
    _test_python_store as _test_python_store,
    _verify_params_across_processes as _verify_params_across_processes,
    BuiltinCommHookType as BuiltinCommHookType,
    DebugLevel as DebugLevel,
    FileStore as FileStore,
    get_debug_level as get_debug_level,
    GradBucket as GradBucket,
    Logger as Logger,
    PrefixStore as PrefixStore,
    ProcessGroup as ProcessGroup,
    Reducer as Reducer,
    set_debug_level as set_debug_level,
    set_debug_level_from_env as set_debug_level_from_env,
    Store as Store,
    TCPStore as TCPStore,
)
def _make_distributed_pdb() -> Any: ...
_breakpoint_cache: dict[int, typing.Any]
def breakpoint(rank: int = 0, skip: int = 0, timeout_s: Any = 3600) -> None: ...
from torch._C._distributed_c10d import HashStore as HashStore
from torch.distributed.device_mesh import (
    DeviceMesh as DeviceMesh,
    init_device_mesh as init_device_mesh,
)
from torch.distributed.distributed_c10d import *
from torch.distributed.distributed_c10d import (
    _all_gather_base as _all_gather_base,
    _coalescing_manager as _coalescing_manager,
    _CoalescingManager as _CoalescingManager,
    _create_process_group_wrapper as _create_process_group_wrapper,
    _get_process_group_name as _get_process_group_name,
    _get_reconfigure_handle as _get_reconfigure_handle,
    _new_window as _new_window,
    _rank_not_in_group as _rank_not_in_group,
    _reconfigure as _reconfigure,
    _reduce_scatter_base as _reduce_scatter_base,
    _supports_reconfigure as _supports_reconfigure,
    _supports_window as _supports_window,
    _time_estimator as _time_estimator,
    get_node_local_rank as get_node_local_rank,
)
from torch.distributed.remote_device import _remote_device as _remote_device
from torch.distributed.rendezvous import (
    _create_store_from_options as _create_store_from_options,
    register_rendezvous_handler as register_rendezvous_handler,
    rendezvous as rendezvous,
)
class _Stub: ...
