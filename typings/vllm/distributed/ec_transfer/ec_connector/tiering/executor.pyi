# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from vllm.v1.kv_offload.tiering.fs.thread_pool import DualQueueThreadPool
ECFileIOOperation = Literal['read', 'write', 'delete']
@dataclass(frozen=True)
class ECFileIOCompletion:
    job_id: int
    operation: ECFileIOOperation
    cache_key: str
    success: bool
    file_size_bytes: int
    submit_time: float
    queue_time: float
    transfer_time: float
    error: str | None = None
@dataclass(frozen=True)
class ECFileIOStats:
    pending_read_jobs: int
    pending_read_bytes: int
    pending_write_jobs: int
    pending_write_bytes: int
    pending_delete_jobs: int
    pending_delete_bytes: int
    oldest_read_queue_age: float
    oldest_write_queue_age: float
    oldest_delete_queue_age: float
@dataclass
class _PendingJob:
    operation: ECFileIOOperation
    cache_key: str
    file_size_bytes: int
    submit_time: float
    start_time: float | None = None
    transfer_time: float = 0.0
    error: str | None = None
class ECFileIOExecutor:
    def __init__(self, n_read_threads: int, n_write_threads: int) -> None: ...
    def submit_read(
        self,
        cache_key: str,
        entry_path: Path,
        destinations: Sequence[memoryview],
        file_size_bytes: int,
    ) -> int | None: ...
    def submit_write(
        self,
        cache_key: str,
        entry_path: Path,
        temporary_path: Path,
        sources: Sequence[memoryview],
        file_size_bytes: int,
        *,
        fsync: bool = False,
    ) -> int | None: ...
    def submit_delete(
        self,
        cache_key: str,
        entry_path: Path,
        file_size_bytes: int,
    ) -> int | None: ...
    def _submit(
        self,
        operation: ECFileIOOperation,
        cache_key: str,
        file_size_bytes: int,
        task_factory: Callable[[], None],
    ) -> int | None: ...
    def poll_completed(self) -> list[ECFileIOCompletion]: ...
    def stats(self) -> ECFileIOStats: ...
    def drain(self) -> None: ...
    def shutdown(self) -> None: ...
    def _collect_completed(self) -> None: ...
    def _increment_pending(self, operation: ECFileIOOperation, file_size_bytes: int) -> None: ...
    def _decrement_pending(self, operation: ECFileIOOperation, file_size_bytes: int) -> None: ...
    def _oldest_queue_age(self, operation: ECFileIOOperation, now: float) -> float: ...
    _pool: DualQueueThreadPool
    _lock: LockType
    _next_job_id: int
    _accepting: bool
    _shutdown: bool
    _pending: dict[int, _PendingJob]
    _completed: deque[ECFileIOCompletion]
    _pending_read_jobs: int
    _pending_read_bytes: int
    _pending_write_jobs: int
    _pending_write_bytes: int
    _pending_delete_jobs: int
    _pending_delete_bytes: int
