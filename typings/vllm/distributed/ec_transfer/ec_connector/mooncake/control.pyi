# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from queue import Queue
from threading import Event, Thread
from torch._C import device  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections import OrderedDict, deque
from collections.abc import Callable
from concurrent.futures import Executor, Future, InvalidStateError
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import zmq  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_MAX_PENDING_EVENTS: int
_MAX_CONTROL_CONNECTIONS_PER_CLIENT: int
_CONTROL_POLL_INTERVAL_MS: int
_HEARTBEAT_IVL_MS: int
_HEARTBEAT_TIMEOUT_MS: int
_HEARTBEAT_TTL_MS: int
_REQUEST_WAIT_GRACE_SECONDS: int
_MAX_CACHED_TOPOLOGIES: int
_RESERVATION_REAP_INTERVAL_SECONDS: int
ControlRequest = dict[str, Any]
ControlResponse = dict[str, Any]
@dataclass
class _PendingControlRequest:
    payload: ControlRequest
    future: Future[ControlResponse]
    deadline: float
@dataclass
class _ControlPeerState:
    pending: deque[_PendingControlRequest] = field(default_factory=deque)
    socket: zmq.Socket | None = None
    monitor: zmq.Socket | None = None
    active: _PendingControlRequest | None = None
class ControlClient:
    def __init__(self, timeout_ms: int) -> None: ...
    def _run(self) -> None: ...
    def request(self, addr: str, payload: ControlRequest) -> Any: ...
    def _invalidate_topology(self, addr: str) -> None: ...
    def discover_shards(self, base_addr: str) -> list[str] | None: ...
    def close(self) -> None: ...
    _timeout_ms: int
    _requests: Queue[tuple[str, ControlRequest, Future[ControlResponse], float] | None]
    _lifecycle_lock: LockType
    _closed: bool
    _topologies: OrderedDict[str, tuple[str, ...]]
    _topologies_lock: LockType
    _topology_sequence: int
    _active_discoveries: set[int]
    _endpoint_invalidations: OrderedDict[str, int]
    _ready: Event
    _startup_error: Exception | None
    _thread: Thread
def make_cancel_request(
    transfer_id: str,
    reservation_id: str = '',
    *,
    abandon: bool = False,
    refresh: bool = False,
) -> ControlRequest: ...
class EventInbox:
    def __init__(self, client: ControlClient, executor: Executor | None = None) -> None: ...
    def _endpoints(self, base_addr: str) -> list[str] | None: ...
    def _connect(self, base_addr: str) -> None: ...
    def _install(self, endpoints: list[str] | None) -> None: ...
    def drain(self, base_addr: str) -> list[dict[str, Any]]: ...
    def close(self) -> None: ...
    _client: ControlClient
    _executor: Executor | None
    _discovery: Future[list[str] | None] | None
    _context: zmq.Context | None
    _socket: zmq.Socket | None
    _closed: bool
    shard_count: int
class ConsumerControlServer:
    def __init__(
        self,
        host: str,
        port: int,
        reserve: Callable[[dict[str, Any]], dict[str, Any]],
        status: Callable[[str], dict[str, Any] | None],
        complete: Callable[[str, str], tuple[bool, bool]],
        cancel: Callable[[str, str, bool, bool], bool],
        reap: Callable[[], int],
        peer_ports: list[int] | None = None,
        device: torch.device | None = None,
        drain_ready: Callable[[], list[str]] = ...,
    ) -> None: ...
    def start(self) -> None: ...
    def close(self) -> None: ...
    host: str
    port: int
    peer_ports: list[int]
    _device: device | None
    event_port: int | None
    _reserve: Callable[[dict[str, Any]], dict[str, Any]]
    _status: Callable[[str], dict[str, Any] | None]
    _complete: Callable[[str, str], tuple[bool, bool]]
    _cancel: Callable[[str, str, bool, bool], bool]
    _reap: Callable[[], int]
    _drain_ready: Callable[[], list[str]]
    _stop: Event
    _started: Event
    _thread: Thread | None
    _startup_error: Exception | None
