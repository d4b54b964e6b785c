# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.rpc import (
    options as options,
    server_process_global_profiler as server_process_global_profiler,
)
from typing import Any
from _thread import LockType
from logging import Logger
from collections.abc import Generator
from urllib.parse import urlparse
import torch as torch
import torch.distributed as _imported_dist
dist = _imported_dist
logger: Logger
_init_counter: int
_init_counter_lock: LockType
def is_available() -> bool: ...
_is_tensorpipe_available: bool
import torch.distributed.autograd as _imported_dist_autograd
dist_autograd = _imported_dist_autograd
from torch._C._distributed_c10d import Store as Store
from torch._C._distributed_rpc import (
    _cleanup_python_rpc_handler as _cleanup_python_rpc_handler,
    _DEFAULT_INIT_METHOD as _DEFAULT_INIT_METHOD,
    _DEFAULT_RPC_TIMEOUT_SEC as _DEFAULT_RPC_TIMEOUT_SEC,
    _delete_all_user_and_unforked_owner_rrefs as _delete_all_user_and_unforked_owner_rrefs,
    _destroy_rref_context as _destroy_rref_context,
    _disable_jit_rref_pickle as _disable_jit_rref_pickle,
    _disable_server_process_global_profiler as _disable_server_process_global_profiler,
    _enable_jit_rref_pickle as _enable_jit_rref_pickle,
    _enable_server_process_global_profiler as _enable_server_process_global_profiler,
    _get_current_rpc_agent as _get_current_rpc_agent,
    _invoke_remote_builtin as _invoke_remote_builtin,
    _invoke_remote_python_udf as _invoke_remote_python_udf,
    _invoke_remote_torchscript as _invoke_remote_torchscript,
    _invoke_rpc_builtin as _invoke_rpc_builtin,
    _invoke_rpc_python_udf as _invoke_rpc_python_udf,
    _invoke_rpc_torchscript as _invoke_rpc_torchscript,
    _is_current_rpc_agent_set as _is_current_rpc_agent_set,
    _reset_current_rpc_agent as _reset_current_rpc_agent,
    _rref_context_get_debug_info as _rref_context_get_debug_info,
    _set_and_start_rpc_agent as _set_and_start_rpc_agent,
    _set_profiler_node_id as _set_profiler_node_id,
    _set_rpc_timeout as _set_rpc_timeout,
    _UNSET_RPC_TIMEOUT as _UNSET_RPC_TIMEOUT,
    enable_gil_profiling as enable_gil_profiling,
    get_rpc_timeout as get_rpc_timeout,
    PyRRef as PyRRef,
    RemoteProfilerManager as RemoteProfilerManager,
    RpcAgent as RpcAgent,
    RpcBackendOptions as RpcBackendOptions,
    WorkerInfo as WorkerInfo,
    _DEFAULT_NUM_WORKER_THREADS as _DEFAULT_NUM_WORKER_THREADS,
    _TensorPipeRpcBackendOptionsBase as _TensorPipeRpcBackendOptionsBase,
    TensorPipeAgent as TensorPipeAgent,
)
from torch.distributed.rpc import (
    api as api,
    backend_registry as backend_registry,
    functions as functions,
)
from torch.distributed.rpc.api import *
from torch.distributed.rpc.backend_registry import BackendType as BackendType
from torch.distributed.rpc.options import TensorPipeRpcBackendOptions as TensorPipeRpcBackendOptions
from torch.distributed.rpc.server_process_global_profiler import (
    _server_process_global_profile as _server_process_global_profile,
)
rendezvous_iterator: Generator[tuple[Store, int, int], None, None]
def init_rpc(
    name: Any,
    backend: Any = None,
    rank: Any = -1,
    world_size: Any = None,
    rpc_backend_options: Any = None,
) -> None: ...
def _validate_rpc_args(
    backend: Any,
    store: Any,
    name: Any,
    rank: Any,
    world_size: Any,
    rpc_backend_options: Any,
) -> None: ...
def _init_rpc_backend(
    backend: Any = ...,
    store: Any = None,
    name: Any = None,
    rank: Any = -1,
    world_size: Any = None,
    rpc_backend_options: Any = None,
) -> None: ...
@api._require_initialized
def _get_debug_info() -> dict[str, str]: ...
__all__ = ['is_available', 'init_rpc', 'BackendType', 'TensorPipeRpcBackendOptions']
