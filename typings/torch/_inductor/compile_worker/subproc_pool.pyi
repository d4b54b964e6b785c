# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import (
    BufferedReader,
    BufferedWriter,
    TextIOWrapper,
    _BufferedReaderStream,
    _BufferedWriterStream,
    _WrappedBuffer,
)
from _thread import LockType
from itertools import count
from logging import Logger
from subprocess import Popen
from threading import Event, Thread
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from enum import Enum, IntEnum
from typing import Any, IO, TypeVar
from typing_extensions import Never, ParamSpec
from torch._inductor.compile_worker.timer import Timer
from torch.monitor import _WaitCounterTracker
log: Logger
_P = ParamSpec('_P')
_T = TypeVar('_T')
class MsgHeader(IntEnum):
    ERROR = 0
    SHUTDOWN = 1
    QUIESCE = 2
    WAKEUP = 3
    JOB = 4
    STATUS = 5
def _current_compile_id() -> Any: ...
def _pack_msg(msg_header: MsgHeader, job_id: int, length: int) -> bytes: ...
def _unpack_msg(data: bytes) -> tuple[MsgHeader, int, int]: ...
msg_bytes: int
_SIDECAR_HEALTH_POLL_SECONDS: float
_WORKER_TERMINATE_GRACE_SECONDS: float
def _send_msg(
    write_pipe: IO[bytes],
    msg_header: MsgHeader,
    job_id: int = -1,
    data: bytes = b'',
) -> None: ...
def _recv_msg(read_pipe: IO[bytes]) -> tuple[MsgHeader, int, bytes]: ...
class _SubprocExceptionInfo:
    def __init__(self, details: str) -> None: ...
    details: str
class SubprocException(Exception):
    def __init__(self, details: str, name: str = '<unknown>') -> None: ...
    def with_name(self, name: str) -> SubprocException: ...
    details: str
class SubprocPickler:
    def dumps(self, obj: object) -> bytes: ...
    def loads(self, data: bytes) -> object: ...
class SubprocKind(Enum):
    FORK = 'fork'
    SPAWN = 'spawn'
class SubprocPool:
    def __init__(
        self,
        nprocs: int,
        pickler: SubprocPickler | None = None,
        kind: SubprocKind = ...,
        quiesce: bool = False,
    ) -> None: ...
    def submit(
        self,
        job_fn: Callable[_P, _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> Future[_T]: ...
    def _send(self, msg_header: MsgHeader, job_id: int = -1, data: bytes = b'') -> None: ...
    def _read_thread(self) -> None: ...
    def _health_monitor(self) -> None: ...
    def _on_sidecar_death(self, returncode: int) -> None: ...
    def _log_sidecar_death_diagnostics(self, returncode: int) -> None: ...
    def _handle_worker_status(self, job_id: int, data: bytes) -> None: ...
    def quiesce(self) -> None: ...
    def wakeup(self) -> None: ...
    def shutdown(self) -> None: ...
    pickler: SubprocPickler
    kind: SubprocKind
    write_pipe: BufferedWriter[_BufferedWriterStream]
    read_pipe: BufferedReader[_BufferedReaderStream]
    log_file: TextIOWrapper[_WrappedBuffer] | None
    log_path: str | None
    process: Popen[bytes]
    write_lock: LockType
    read_thread: Thread
    health_thread: Thread
    futures_lock: LockType
    pending_futures: dict[int, Future[Any]]
    _job_compile_id: dict[int, Any]
    pending_waitcounters: dict[int, Any]
    job_id_count: count[int]
    running: bool
    running_waitcounter: _WaitCounterTracker
    quiesce_waitcounter: _WaitCounterTracker | None
    firstjob: bool
    firstjob_id: int | None
    firstjob_waitcounter: _WaitCounterTracker
    timer: Timer | None
class SubprocMain:
    def __init__(
        self,
        pickler: SubprocPickler,
        kind: SubprocKind,
        nprocs: int,
        read_pipe: IO[bytes],
        write_pipe: IO[bytes],
    ) -> None: ...
    def main(self) -> None: ...
    def _quiesce(self) -> None: ...
    def _shutdown(self) -> None: ...
    def _shutdown_pool(self, *, terminate_workers: bool) -> None: ...
    def submit(self, job_id: int, data: bytes) -> None: ...
    def _submit_inner(self, job_id: int, data: bytes) -> None: ...
    def _start_pool(self) -> None: ...
    def _start_watchdog(self) -> None: ...
    def _watchdog_loop(self, interval: float) -> None: ...
    def _report_status(
        self,
        job_id: int,
        elapsed: float,
        heartbeat: tuple[int, int, int] | None,
        now_ns: int,
    ) -> None: ...
    @staticmethod
    def do_job(pickler: SubprocPickler, job_id: int, data: bytes) -> bytes: ...
    pickler: SubprocPickler
    kind: SubprocKind
    read_pipe: IO[bytes]
    write_pipe: IO[bytes]
    write_lock: LockType
    nprocs: int
    pool: ProcessPoolExecutor | None
    pool_finalizer: Any | None
    running: bool
    _inflight: dict[int, float]
    _inflight_lock: LockType
    _watchdog_stop: Event
AnyPool = ProcessPoolExecutor | SubprocPool
def _get_process_pool_processes(pool: ProcessPoolExecutor) -> list[Any]: ...
def _terminate_process_pool(pool: ProcessPoolExecutor) -> None: ...
def _warm_process_pool(pool: ProcessPoolExecutor, n: int) -> None: ...
class TestException(RuntimeError): ...
def raise_testexc() -> Never: ...
def _test_signal_then_sleep(signal_path: str, seconds: float) -> None: ...
def _ignore_sigterm_and_sleep_for_test() -> None: ...
def _report_phase_and_sleep_for_test(phase: int, seconds: float) -> None: ...
