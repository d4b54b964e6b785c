# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
import multiprocessing.connection
from concurrent.futures import as_completed, ThreadPoolExecutor
ENV_VAR_PARALLEL_START: str
log: Logger
class ProcessException(Exception):
    __slots__ = ['error_index', 'error_pid']
    def __init__(self, msg: str, error_index: int, error_pid: int) -> None: ...
    def __reduce__(self) -> Any: ...
    msg: str
    error_index: int
    error_pid: int
class ProcessRaisedException(ProcessException): ...
class ProcessExitedException(ProcessException):
    __slots__ = ['exit_code']
    def __init__(
        self,
        msg: str,
        error_index: int,
        error_pid: int,
        exit_code: int,
        signal_name: str | None = None,
    ) -> None: ...
    def __reduce__(self) -> tuple[Any, tuple[str, int, int, int, Any]]: ...
    exit_code: int
    signal_name: str | None
def _wrap(fn: Any, i: Any, args: Any, error_file: Any) -> None: ...
class ProcessContext:
    def __init__(self, processes: Any, error_files: Any) -> None: ...
    def pids(self) -> list[Any]: ...
    def _join_procs_with_timeout(self, timeout: float) -> None: ...
    def join(self, timeout: float | None = None, grace_period: float | None = None) -> Any: ...
    error_files: Any
    processes: Any
    sentinels: dict[Any, int]
class SpawnContext(ProcessContext):
    def __init__(self, processes: Any, error_files: Any) -> None: ...
def start_processes(
    fn: Any,
    args: Any = (),
    nprocs: Any = 1,
    join: Any = True,
    daemon: Any = False,
    start_method: Any = 'spawn',
) -> Any: ...
def spawn(
    fn: Any,
    args: Any = (),
    nprocs: Any = 1,
    join: Any = True,
    daemon: Any = False,
    start_method: Any = 'spawn',
) -> Any: ...
__all__ = [
    'ProcessContext',
    'ProcessException',
    'ProcessExitedException',
    'ProcessRaisedException',
    'spawn',
    'SpawnContext',
    'start_processes',
]
