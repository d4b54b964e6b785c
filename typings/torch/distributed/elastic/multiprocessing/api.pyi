# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from multiprocessing.queues import SimpleQueue
from multiprocessing.synchronize import Event
from signal import Signals
from torch.multiprocessing.spawn import ProcessContext
from typing import cast
import abc
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntFlag
from multiprocessing import synchronize
from types import FrameType
from typing import Any, TextIO, Union
import torch.multiprocessing as mp
from torch.distributed.elastic.multiprocessing.errors import ProcessFailure as ProcessFailure
from torch.distributed.elastic.multiprocessing.subprocess_handler import SubprocessHandler
from torch.distributed.elastic.multiprocessing.tail_log import TailLog
from torch.numa.binding import NumaOptions
IS_WINDOWS: bool
IS_MACOS: bool
logger: Logger
class SignalException(Exception):
    def __init__(self, msg: str, sigval: signal.Signals) -> None: ...
    sigval: Signals
def _terminate_process_handler(signum: int, frame: FrameType | None) -> None: ...
def _get_kill_signal() -> signal.Signals: ...
def _get_default_signal() -> signal.Signals: ...
def _validate_full_rank(d: dict[int, Any], nprocs: int, what: str) -> None: ...
_MAPPING_REGEX: str
_VALUE_REGEX: str
class Std(IntFlag):
    NONE = 0
    OUT = 1
    ERR = 2
    ALL = cast(int, ...)
    @classmethod
    def from_str(cls, vm: str) -> Union[Std, dict[int, Std]]: ...
def to_map(val_or_map: Std | dict[int, Std], local_world_size: int) -> dict[int, Std]: ...
@dataclass
class LogsDest:
    stdouts: dict[int, str] = field(default_factory=dict)
    stderrs: dict[int, str] = field(default_factory=dict)
    tee_stdouts: dict[int, str] = field(default_factory=dict)
    tee_stderrs: dict[int, str] = field(default_factory=dict)
    error_files: dict[int, str] = field(default_factory=dict)
    filtered_stdout: str = field(default_factory=str)
    filtered_stderr: str = field(default_factory=str)
class LogsSpecs(ABC):
    def __init__(
        self,
        log_dir: str | None = None,
        redirects: Std | dict[int, Std] = ...,
        tee: Std | dict[int, Std] = ...,
        local_ranks_filter: set[int] | None = None,
    ) -> None: ...
    @abstractmethod
    def reify(self, envs: dict[int, dict[str, str]]) -> LogsDest: ...
    @property
    @abstractmethod
    def root_log_dir(self) -> str: ...
    _root_log_dir: str | None
    _redirects: Std | dict[int, Std]
    _tee: Std | dict[int, Std]
    _local_ranks_filter: set[int] | None
class DefaultLogsSpecs(LogsSpecs):
    def __init__(
        self,
        log_dir: str | None = None,
        redirects: Std | dict[int, Std] = ...,
        tee: Std | dict[int, Std] = ...,
        local_ranks_filter: set[int] | None = None,
    ) -> None: ...
    @property
    def root_log_dir(self) -> str: ...
    def _make_log_dir(self, log_dir: str | None, rdzv_run_id: str) -> Any: ...
    def reify(self, envs: dict[int, dict[str, str]]) -> LogsDest: ...
    def __repr__(self) -> str: ...
    def __eq__(self, other: object) -> bool: ...
    _run_log_dir: Any | None
@dataclass
class RunProcsResult:
    return_values: dict[int, Any] = field(default_factory=dict)
    failures: dict[int, ProcessFailure] = field(default_factory=dict)
    stdouts: dict[int, str] = field(default_factory=dict)
    stderrs: dict[int, str] = field(default_factory=dict)
    def is_failed(self) -> bool: ...
class PContext(abc.ABC):
    def __init__(
        self,
        name: str,
        entrypoint: Callable[..., Any] | str,
        args: dict[int, tuple[Any, ...]],
        envs: dict[int, dict[str, str]],
        logs_specs: LogsSpecs,
        log_line_prefixes: dict[int, str] | None = None,
        duplicate_stdout_filters: list[str] | None = None,
        duplicate_stderr_filters: list[str] | None = None,
    ) -> None: ...
    def start(self) -> None: ...
    @abc.abstractmethod
    def _start(self) -> None: ...
    @abc.abstractmethod
    def _poll(self) -> RunProcsResult | None: ...
    def wait(self, timeout: float = -1, period: float = 1) -> RunProcsResult | None: ...
    @abc.abstractmethod
    def pids(self) -> dict[int, int]: ...
    @abc.abstractmethod
    def _close(self, death_sig: signal.Signals, timeout: int = 30) -> None: ...
    def close(self, death_sig: signal.Signals | None = None, timeout: int = 30) -> None: ...
    name: str
    entrypoint: Callable[..., Any] | str
    args: dict[int, tuple[Any, ...]]
    envs: dict[int, dict[str, str]]
    stdouts: dict[int, str]
    stderrs: dict[int, str]
    error_files: dict[int, str]
    nprocs: int
    filtered_stdout: TextIO | None
    filtered_stderr: TextIO | None
    _tail_logs: list[TailLog]
def get_std_cm(std_rd: str, redirect_fn: Any) -> Any: ...
def _wrap(
    local_rank: int,
    fn: Callable[..., Any],
    args: dict[int, tuple[Any, ...]],
    envs: dict[int, dict[str, str]],
    stdout_redirects: dict[int, str],
    stderr_redirects: dict[int, str],
    ret_vals: dict[int, mp.SimpleQueue],
    queue_finished_reading_event: synchronize.Event,
    numa_options: NumaOptions | None,
) -> None: ...
class MultiprocessContext(PContext):
    def __init__(
        self,
        name: str,
        entrypoint: Callable[..., Any],
        args: dict[int, tuple[Any, ...]],
        envs: dict[int, dict[str, str]],
        start_method: str,
        logs_specs: LogsSpecs,
        log_line_prefixes: dict[int, str] | None = None,
        numa_options: NumaOptions | None = None,
        duplicate_stdout_filters: list[str] | None = None,
        duplicate_stderr_filters: list[str] | None = None,
    ) -> None: ...
    def _start(self) -> None: ...
    def _is_done(self) -> bool: ...
    def _poll(self) -> RunProcsResult | None: ...
    def pids(self) -> dict[int, int]: ...
    def _close(self, death_sig: signal.Signals, timeout: int = 30) -> None: ...
    start_method: str
    _ret_vals: dict[int, SimpleQueue[Any]]
    _return_values: dict[int, Any]
    _pc: ProcessContext | None
    _worker_finished_event: Event
    _numa_options: NumaOptions | None
class SubprocessContext(PContext):
    def __init__(
        self,
        name: str,
        entrypoint: str,
        args: dict[int, tuple[Any, ...]],
        envs: dict[int, dict[str, str]],
        logs_specs: LogsSpecs,
        log_line_prefixes: dict[int, str] | None = None,
        numa_options: NumaOptions | None = None,
        duplicate_stdout_filters: list[str] | None = None,
        duplicate_stderr_filters: list[str] | None = None,
    ) -> None: ...
    def _start(self) -> None: ...
    def _capture_process_failures(self, done_local_ranks: set[int]) -> None: ...
    def _poll(self) -> RunProcsResult | None: ...
    def pids(self) -> dict[int, int]: ...
    def _close(self, death_sig: signal.Signals, timeout: int = 30) -> None: ...
    _running_local_ranks: set[int]
    _failures: dict[int, ProcessFailure]
    subprocess_handlers: dict[int, SubprocessHandler]
    _numa_options: NumaOptions | None
__all__ = [
    'DefaultLogsSpecs',
    'SignalException',
    'Std',
    'to_map',
    'RunProcsResult',
    'PContext',
    'get_std_cm',
    'MultiprocessContext',
    'SubprocessContext',
    'LogsDest',
    'LogsSpecs',
]
