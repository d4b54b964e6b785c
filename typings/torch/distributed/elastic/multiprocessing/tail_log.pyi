# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
from collections.abc import Callable
from concurrent.futures.thread import ThreadPoolExecutor
from threading import Event
from typing import TextIO
from concurrent.futures._base import Future
logger: Logger
def tail_logfile(
    header: str,
    file: str,
    dst: TextIO,
    finished: Event,
    interval_sec: float,
    log_line_filter: Callable[[str], bool] | None = None,
) -> None: ...
class TailLog:
    def __init__(
        self,
        name: str,
        log_files: dict[int, str],
        dst: TextIO,
        log_line_prefixes: dict[int, str] | None = None,
        interval_sec: float = 0.1,
        log_line_filter: Callable[[str], bool] = ...,
    ) -> None: ...
    def start(self) -> TailLog: ...
    def stop(self) -> None: ...
    def stopped(self) -> bool: ...
    _threadpool: ThreadPoolExecutor | None
    _name: str
    _dst: TextIO
    _log_files: dict[int, str]
    _log_line_prefixes: dict[int, str] | None
    _log_line_filter: Callable[[str], bool]
    _finished_events: dict[int, Event]
    _futs: list[Future[Any]]
    _interval_sec: float
    _stopped: bool
__all__ = ['tail_logfile', 'TailLog']
