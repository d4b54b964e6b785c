# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from logging import Logger
import atexit
import dataclasses
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing.context import BaseContext
from typing import Any, TypeVar
from typing_extensions import ParamSpec
_P = ParamSpec('_P')
_R = TypeVar('_R')
log: Logger
@dataclass
class _QueueStats:
    pending: dict[int, float] = dataclasses.field(default_factory=dict)
    timing: list[float] = dataclasses.field(default_factory=list)
    enqueue_count: int = 0
    dequeue_count: int = 0
    max_queue_depth: int = 0
    pool_count: int = 0
_queue_stats: _QueueStats
_queue_stats_lock: LockType
class TrackedProcessPoolExecutor(ProcessPoolExecutor):
    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: BaseContext | None = None,
        initializer: Callable[[], object] | None = None,
    ) -> None: ...
    def _record_dequeue(self, f: Future[Any]) -> None: ...
    def _record_enqueue(self, f: Future[Any]) -> None: ...
    def submit(
        self,
        fn: Callable[_P, _R],
        /,
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> Future[_R]: ...
@atexit.register
def _queue_stats_report() -> None: ...
