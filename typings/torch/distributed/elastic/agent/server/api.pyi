# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C._distributed_c10d import Store
import abc
import signal
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import Any
import torch.distributed.elastic.rendezvous as rdzv
from torch.distributed.elastic.events import Event, EventSource
from torch.distributed.elastic.metrics import prof
from torch.distributed.elastic.multiprocessing import ProcessFailure
from torch.numa.binding import NumaOptions
_TERMINAL_STATE_SYNC_ID: str
DEFAULT_ROLE: str
logger: Logger
@dataclass
class WorkerSpec:
    role: str
    local_world_size: int
    rdzv_handler: rdzv.RendezvousHandler
    fn: Callable[..., Any] | None = None
    entrypoint: Callable[..., Any] | str | None = None
    args: tuple[Any, ...] = ()
    max_restarts: int = 3
    monitor_interval: float = 0.1
    master_port: int | None = None
    master_addr: str | None = None
    local_addr: str | None = None
    event_log_handler: str = 'null'
    numa_options: NumaOptions | None = None
    duplicate_stdout_filters: list[str] | None = None
    duplicate_stderr_filters: list[str] | None = None
    virtual_local_rank: bool = False
    def __post_init__(self) -> None: ...
    def get_entrypoint_name(self) -> Any: ...
class Worker:
    __slots__ = ['id', 'local_rank', 'global_rank', 'role_rank', 'world_size', 'role_world_size']
    def __init__(
        self,
        local_rank: int,
        global_rank: int = -1,
        role_rank: int = -1,
        world_size: int = -1,
        role_world_size: int = -1,
    ) -> None: ...
    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...
    id: Any
    local_rank: int
    global_rank: int
    role_rank: int
    world_size: int
    role_world_size: int
class WorkerState(str, Enum):
    UNKNOWN = 'UNKNOWN'
    INIT = 'INIT'
    HEALTHY = 'HEALTHY'
    UNHEALTHY = 'UNHEALTHY'
    STOPPED = 'STOPPED'
    SUCCEEDED = 'SUCCEEDED'
    FAILED = 'FAILED'
    @staticmethod
    def is_running(state: WorkerState) -> bool: ...
class WorkerGroup:
    __slots__ = ['spec', 'workers', 'store', 'group_rank', 'group_world_size', 'state', 'master_addr', 'master_port']
    def __init__(self, spec: WorkerSpec) -> None: ...
    spec: WorkerSpec
    workers: list[Worker]
    store: Store | None
    group_rank: int | Any | None
    group_world_size: int | None
    master_addr: str | Any | None
    master_port: int | Any | None
    state: WorkerState
class _RoleInstanceInfo:
    __slots__ = ['role', 'rank', 'local_world_size']
    def __init__(self, role: str, rank: int, local_world_size: int) -> None: ...
    def serialize(self) -> bytes: ...
    @staticmethod
    def deserialize(data: bytes) -> _RoleInstanceInfo: ...
    @staticmethod
    def compare(obj1: Any, obj2: Any) -> int: ...
    @staticmethod
    def find_role_boundaries(roles_infos: list[Any], role: str) -> tuple[int, int]: ...
    role: str
    rank: int
    local_world_size: int
@dataclass
class RunResult:
    state: WorkerState
    return_values: dict[int, Any] = field(default_factory=dict)
    failures: dict[int, ProcessFailure] = field(default_factory=dict)
    def is_failed(self) -> bool: ...
def _get_fq_hostname() -> str: ...
class ElasticAgent(abc.ABC):
    @abc.abstractmethod
    def run(self, role: str = ...) -> RunResult: ...
    @abc.abstractmethod
    def get_worker_group(self, role: str = ...) -> WorkerGroup: ...
class SimpleElasticAgent(ElasticAgent):
    def __init__(
        self,
        spec: WorkerSpec,
        exit_barrier_timeout: float = 300,
        shutdown_timeout: int = 30,
    ) -> None: ...
    def get_worker_group(self, role: str = ...) -> WorkerGroup: ...
    @abc.abstractmethod
    def _start_workers(self, worker_group: WorkerGroup) -> dict[int, Any]: ...
    @abc.abstractmethod
    def _stop_workers(self, worker_group: WorkerGroup) -> None: ...
    @abc.abstractmethod
    def _monitor_workers(self, worker_group: WorkerGroup) -> RunResult: ...
    @abc.abstractmethod
    def _shutdown(self, death_sig: signal.Signals = ..., timeout: int = 30) -> None: ...
    @prof
    def _rendezvous(self, worker_group: WorkerGroup) -> None: ...
    @prof
    def _assign_worker_ranks(
        self,
        store: Any,
        group_rank: int,
        group_world_size: int,
        spec: WorkerSpec,
    ) -> list[Worker]: ...
    @prof
    def _initialize_workers(self, worker_group: WorkerGroup) -> None: ...
    @prof
    def _restart_workers(self, worker_group: WorkerGroup) -> None: ...
    @prof
    def run(self, role: str = ...) -> RunResult: ...
    def get_event_failed(self) -> Event: ...
    def get_event_succeeded(self) -> Event: ...
    def _record_worker_events(self, result: RunResult) -> None: ...
    def _get_worker_state(self, worker: Worker, result: RunResult) -> str: ...
    @contextmanager
    def record_duration(self, state: str) -> Any: ...
    def _construct_event(
        self,
        state: str,
        source: EventSource,
        worker: Worker | None = None,
        raw_error: str | None = None,
        duration_ms: float | None = None,
        exit_code: int | None = None,
        worker_pid: int | None = None,
    ) -> Event: ...
    def _record_metrics(self, group_results: RunResult) -> None: ...
    def _record_metric_with_condition(self, metric_name: Any, condition: Any) -> None: ...
    def _record_flakiness_metric(self, is_failed: bool = False) -> None: ...
    def _invoke_run(self, role: str = ...) -> RunResult: ...
    def _exit_barrier(self) -> None: ...
    _worker_group: WorkerGroup
    _remaining_restarts: int
    _store: Store | None
    _exit_barrier_timeout: float
    _shutdown_timeout: int
    _total_execution_time: int
    _in_exit_barrier: bool
__all__ = [
    'WorkerSpec',
    'Worker',
    'WorkerState',
    'WorkerGroup',
    'RunResult',
    'ElasticAgent',
    'SimpleElasticAgent',
]
