# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock, _local
from logging import Logger
from threading import Event
from torch.distributed.rpc.internal import _InternalRPCPickler
import collections
import contextlib
from collections.abc import Callable
from typing import Any, Generic, TypeVar
from typing_extensions import ParamSpec
from torch._C._distributed_rpc import PyRRef
_P = ParamSpec('_P')
_R = TypeVar('_R')
logger: Logger
_ignore_rref_leak: bool
_default_pickler: _InternalRPCPickler
@contextlib.contextmanager
def _use_rpc_pickler(rpc_pickler: Any) -> Any: ...
def _require_initialized(func: Callable[_P, _R]) -> Callable[_P, _R]: ...
class AllGatherStates:
    def __init__(self) -> None: ...
    gathered_objects: dict[Any, Any]
    proceed_signal: Event
_ALL_WORKER_NAMES: set[Any]
_all_gather_dict_lock: RLock
_all_gather_sequence_id: dict[str, int]
_all_gather_sequence_id_to_states: collections.defaultdict
def _init_rpc_states(agent: Any) -> None: ...
def _gather_to_leader(
    sequence_id: Any,
    worker_name: Any,
    obj: Any,
    worker_names: Any = None,
) -> None: ...
def _broadcast_to_followers(sequence_id: Any, objects_map: Any) -> None: ...
_thread_local_var: _local
@contextlib.contextmanager
def _wait_all() -> Any: ...
@_require_initialized
def _all_gather(obj: Any, worker_names: Any = None, timeout: float = ...) -> Any: ...
@_require_initialized
def _barrier(worker_names: Any) -> None: ...
@_require_initialized
def _wait_all_workers(timeout: Any = ...) -> None: ...
@_require_initialized
def shutdown(graceful: Any = True, timeout: Any = ...) -> None: ...
def _finalize_shutdown() -> None: ...
@_require_initialized
def get_worker_info(worker_name: Any = None) -> Any: ...
def _to_worker_info(to: Any) -> Any: ...
def _rref_typeof_on_owner(rref: Any, blocking: bool = True) -> Any: ...
def _rref_typeof_on_user(rref: Any, timeout: float = ..., blocking: bool = True) -> Any: ...
T = TypeVar('T')
GenericWithOneTypeVar: Any
class RRef(PyRRef[T], Generic[T]): ...
def method_factory(method_name: Any, docstring: Any): ...
docstring: Any | None
new_method: Any
@_require_initialized
def remote(to: Any, func: Any, args: Any = None, kwargs: Any = None, timeout: Any = ...) -> Any: ...
def _invoke_rpc(
    to: Any,
    func: Any,
    rpc_type: Any,
    args: Any = None,
    kwargs: Any = None,
    rpc_timeout: float = ...,
) -> Any: ...
@_require_initialized
def rpc_sync(
    to: Any,
    func: Any,
    args: Any = None,
    kwargs: Any = None,
    timeout: float = ...,
) -> Any: ...
@_require_initialized
def rpc_async(
    to: Any,
    func: Any,
    args: Any = None,
    kwargs: Any = None,
    timeout: Any = ...,
) -> Any: ...
def _get_should_profile() -> Any: ...
def _enable_rpc_profiler(
    should_profile: Any,
    qualified_name: Any,
    func: Any,
    rpc_type: Any,
    dst_worker_info: Any,
) -> Any: ...
method_name: str
method: Any
__all__ = [
    'shutdown',
    'get_worker_info',
    'remote',
    'rpc_sync',
    'rpc_async',
    'RRef',
    'AllGatherStates',
    'method_factory',
    'new_method',
]
