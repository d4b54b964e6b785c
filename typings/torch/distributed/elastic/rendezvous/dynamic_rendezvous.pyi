# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from logging import Logger
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from typing import Any
import torch.distributed as dist
from torch.distributed import Store
from torch.distributed.elastic.events import NodeState
from torch.distributed.elastic.rendezvous.api import (
    RendezvousHandler,
    RendezvousInfo,
    RendezvousParameters,
    RendezvousStoreInfo,
)
from torch.distributed.elastic.rendezvous.utils import _PeriodicTimer
logger: Logger
def get_method_name(depth: Any = 2) -> Any: ...
Token = Any
class RendezvousBackend(ABC):
    @property
    @abstractmethod
    def name(self) -> str: ...
    @abstractmethod
    def get_state(self) -> tuple[bytes, Token] | None: ...
    @abstractmethod
    def set_state(
        self,
        state: bytes,
        token: Token | None = None,
    ) -> tuple[bytes, Token, bool] | None: ...
class RendezvousTimeout:
    _ZERO: timedelta = ...
    _DEFAULT_TIMEOUTS: dict[str, timedelta] = ...
    _join: timedelta
    _last_call: timedelta
    _close: timedelta
    _heartbeat: timedelta
    def __init__(
        self,
        join: timedelta | None = None,
        last_call: timedelta | None = None,
        close: timedelta | None = None,
        heartbeat: timedelta | None = None,
    ) -> None: ...
    @property
    def join(self) -> timedelta: ...
    @property
    def last_call(self) -> timedelta: ...
    @property
    def close(self) -> timedelta: ...
    @property
    def heartbeat(self) -> timedelta: ...
    def _set_timeouts(self, **timeouts: timedelta | None) -> None: ...
@dataclass(repr=False, eq=False, frozen=True)
class RendezvousSettings:
    run_id: str
    min_nodes: int
    max_nodes: int
    timeout: RendezvousTimeout
    keep_alive_interval: timedelta
    keep_alive_max_attempt: int
@dataclass(eq=True, order=True, frozen=True)
class _NodeDesc:
    addr: str
    pid: int
    local_id: int
    def __repr__(self) -> str: ...
class _NodeDescGenerator:
    _lock: threading.Lock
    _local_id: int
    def __init__(self) -> None: ...
    def generate(self, local_addr: str | None = None) -> _NodeDesc: ...
class _RendezvousState:
    round: int
    complete: bool
    deadline: datetime | None
    closed: bool
    participants: dict[_NodeDesc, int]
    wait_list: set[_NodeDesc]
    redundancy_list: set[_NodeDesc]
    last_heartbeats: dict[_NodeDesc, datetime]
    def __init__(self) -> None: ...
def _remove_participant_epilogue(state: _RendezvousState, settings: RendezvousSettings) -> None: ...
class _RendezvousStateHolder(ABC):
    @property
    @abstractmethod
    def state(self) -> _RendezvousState: ...
    @abstractmethod
    def sync(self) -> bool | None: ...
    @abstractmethod
    def mark_dirty(self) -> None: ...
class _BackendRendezvousStateHolder(_RendezvousStateHolder):
    _backend: RendezvousBackend
    _state: _RendezvousState
    _settings: RendezvousSettings
    _cache_duration: int
    _token: Token
    _dirty: bool
    _last_sync_time: float
    _dead_nodes: list[_NodeDesc]
    def __init__(
        self,
        backend: RendezvousBackend,
        settings: RendezvousSettings,
        cache_duration: int = 1,
    ) -> None: ...
    def _record(self, message: str, node_state: NodeState = ...) -> None: ...
    @property
    def state(self) -> _RendezvousState: ...
    def sync(self) -> bool | None: ...
    def _sanitize(self) -> None: ...
    def mark_dirty(self) -> None: ...
class _Action(Enum):
    KEEP_ALIVE = 1
    ADD_TO_PARTICIPANTS = 2
    ADD_TO_WAIT_LIST = 3
    ADD_TO_REDUNDANCY_LIST = 4
    REMOVE_FROM_PARTICIPANTS = 5
    REMOVE_FROM_WAIT_LIST = 6
    REMOVE_FROM_REDUNDANCY_LIST = 7
    MARK_RENDEZVOUS_COMPLETE = 8
    MARK_RENDEZVOUS_CLOSED = 9
    SYNC = 10
    ERROR_CLOSED = 11
    ERROR_TIMEOUT = 12
    FINISH = 13
class _RendezvousContext:
    node: _NodeDesc
    state: _RendezvousState
    settings: RendezvousSettings
    def __init__(
        self,
        node: _NodeDesc,
        state: _RendezvousState,
        settings: RendezvousSettings,
    ) -> None: ...
class _RendezvousOpExecutor(ABC):
    @abstractmethod
    def run(
        self,
        state_handler: Callable[[_RendezvousContext, float], _Action],
        deadline: float,
        update_deadline: Callable[[timedelta], float] | None = None,
    ) -> None: ...
class _DistributedRendezvousOpExecutor(_RendezvousOpExecutor):
    _node: _NodeDesc
    _state: _RendezvousState
    _state_holder: _RendezvousStateHolder
    _settings: RendezvousSettings
    def __init__(
        self,
        node: _NodeDesc,
        state_holder: _RendezvousStateHolder,
        settings: RendezvousSettings,
    ) -> None: ...
    def _record(self, message: str, node_state: NodeState = ...) -> None: ...
    def run(
        self,
        state_handler: Callable[[_RendezvousContext, float], _Action],
        deadline: float,
        update_deadline: Callable[[timedelta], float] | None = None,
    ) -> None: ...
    def _keep_alive(self) -> None: ...
    def _add_to_participants(self) -> None: ...
    def _add_to_wait_list(self) -> None: ...
    def _add_to_redundancy_list(self) -> None: ...
    def _remove_from_participants(self) -> None: ...
    def _remove_from_wait_list(self) -> None: ...
    def _remove_from_redundancy_list(self) -> None: ...
    def _mark_rendezvous_complete(self) -> None: ...
    def _mark_rendezvous_closed(self) -> None: ...
def _should_keep_alive(ctx: _RendezvousContext) -> bool: ...
class _RendezvousExitOp:
    def __call__(self, ctx: _RendezvousContext, deadline: float) -> _Action: ...
class _RendezvousJoinOp:
    def __call__(self, ctx: _RendezvousContext, deadline: float) -> _Action: ...
class _RendezvousCloseOp:
    def __call__(self, ctx: _RendezvousContext, deadline: float) -> _Action: ...
class _RendezvousKeepAliveOp:
    def __call__(self, ctx: _RendezvousContext, deadline: float) -> _Action: ...
class DynamicRendezvousHandler(RendezvousHandler):
    _node_desc_generator: _NodeDescGenerator = ...
    _this_node: _NodeDesc
    _settings: RendezvousSettings
    _backend_name: str
    _store: Store
    _state_holder: _RendezvousStateHolder
    _op_executor: _RendezvousOpExecutor
    _heartbeat_lock: threading.Lock
    _keep_alive_timer: _PeriodicTimer | None
    @classmethod
    def from_backend(
        cls,
        run_id: str,
        store: Store,
        backend: RendezvousBackend,
        min_nodes: int,
        max_nodes: int,
        local_addr: str | None = None,
        timeout: RendezvousTimeout | None = None,
        keep_alive_interval: int = 5,
        keep_alive_max_attempt: int = 3,
    ) -> Self: ...
    def __init__(
        self,
        node: _NodeDesc,
        settings: RendezvousSettings,
        backend_name: str,
        store: Store,
        state_holder: _RendezvousStateHolder,
    ) -> None: ...
    def _record(
        self,
        message: str,
        node_state: NodeState = ...,
        rank: int | None = None,
    ) -> None: ...
    def _create_tcp_store_server(self, master_addr: Any, master_port: Any) -> dist.TCPStore: ...
    @property
    def settings(self) -> RendezvousSettings: ...
    def get_backend(self) -> str: ...
    @property
    def use_agent_store(self) -> bool: ...
    def next_rendezvous(self) -> RendezvousInfo: ...
    def is_closed(self) -> bool: ...
    def set_closed(self) -> None: ...
    def num_nodes_waiting(self) -> int: ...
    def get_run_id(self) -> str: ...
    def shutdown(self) -> bool: ...
    def _close(self) -> None: ...
    @staticmethod
    def _keep_alive_weak(weak_self: Any) -> None: ...
    def _keep_alive(self) -> None: ...
    def _start_heartbeats(self) -> None: ...
    def _stop_heartbeats(self) -> None: ...
    def _get_world(self) -> tuple[int, int]: ...
    def _wrap_store(self, store: Store) -> Store: ...
    def _get_store(self) -> Store: ...
    def _get_deadline(self, timeout: timedelta) -> float: ...
    _shared_tcp_store_server: Store | None
    _bootstrap_store_info: RendezvousStoreInfo | None
def _get_timeout(params: RendezvousParameters, key: str) -> timedelta | None: ...
def create_handler(
    store: Store,
    backend: RendezvousBackend,
    params: RendezvousParameters,
) -> DynamicRendezvousHandler: ...
__all__ = [
    'RendezvousBackend',
    'RendezvousTimeout',
    'RendezvousSettings',
    'DynamicRendezvousHandler',
    'create_handler',
]
