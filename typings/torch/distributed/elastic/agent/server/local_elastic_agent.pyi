# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch.distributed.elastic.rendezvous.api import RendezvousHandler
from torch.distributed.elastic.timer.file_based_local_timer import FileTimerServer
import signal
from typing import Any
import torch.distributed.elastic.timer as timer
from torch.distributed.elastic.agent.server.api import (
    RunResult,
    SimpleElasticAgent,
    WorkerGroup,
    WorkerSpec,
)
from torch.distributed.elastic.agent.server.health_check_server import HealthCheckServer
from torch.distributed.elastic.metrics.api import prof
from torch.distributed.elastic.multiprocessing import LogsSpecs, PContext
from collections.abc import Callable
logger: Logger
TORCHELASTIC_ENABLE_FILE_TIMER: str
TORCHELASTIC_HEALTH_CHECK_PORT: str
TORCHELASTIC_TIMER_FILE: str
TORCHELASTIC_UNINTERRUPTIBLE_STATE_TIMEOUT: str
def _resolve_uninterruptible_state_timeout(explicit: float | None) -> float: ...
class _AliveCallbackProxy:
    def __init__(self) -> None: ...
    def __call__(self) -> int: ...
    def set_delegate(self, delegate: Callable[[], int]) -> None: ...
    _delegate: Callable[[], int] | None
class LocalElasticAgent(SimpleElasticAgent):
    def __init__(
        self,
        spec: WorkerSpec,
        logs_specs: LogsSpecs,
        start_method: Any = 'spawn',
        exit_barrier_timeout: float = 300,
        log_line_prefix_template: str | None = None,
        shutdown_timeout: int = 30,
        health_check_server: HealthCheckServer | None = None,
        uninterruptible_state_timeout: float | None = None,
    ) -> None: ...
    def _setup_local_watchdog(self, envs: dict[int, dict[str, str]]) -> None: ...
    @staticmethod
    def _get_current_time_secs() -> int: ...
    def _get_alive_time(self) -> int: ...
    def _setup_healthcheck(self) -> None: ...
    def _get_fq_hostname(self) -> str: ...
    def _log_watchdog_event(self, name: str, request: timer.FileTimerRequest | None) -> None: ...
    @prof
    def _stop_workers(self, worker_group: WorkerGroup) -> None: ...
    @prof
    def _start_workers(self, worker_group: WorkerGroup) -> dict[int, Any]: ...
    def _set_local_rank_env(
        self,
        worker_env: dict[str, str | None],
        local_rank: int,
        spec: WorkerSpec,
    ) -> None: ...
    def _shutdown(self, death_sig: signal.Signals = ..., timeout: int = 30) -> None: ...
    def _check_uninterruptible_state_timeout(
        self,
        worker_group: WorkerGroup,
        timeout: float,
    ) -> RunResult | None: ...
    def _update_uninterruptible_dwell(
        self,
        pid: int,
        role: str,
        timeout: float,
    ) -> float | None: ...
    @prof
    def _monitor_workers(self, worker_group: WorkerGroup) -> RunResult: ...
    _start_method: Any
    _pcontext: PContext | None
    _rdzv_handler: RendezvousHandler
    _log_line_prefix_template: str | None
    _worker_watchdog: FileTimerServer | None
    _logs_specs: LogsSpecs
    _health_check_server: HealthCheckServer | None
    _uninterruptible_state_timeout: float
    _uninterruptible_state_first_seen: dict[int, float]
__all__ = [
    'LocalElasticAgent',
    'TORCHELASTIC_ENABLE_FILE_TIMER',
    'TORCHELASTIC_TIMER_FILE',
    'TORCHELASTIC_HEALTH_CHECK_PORT',
    'TORCHELASTIC_UNINTERRUPTIBLE_STATE_TIMEOUT',
]
