# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections import Counter, OrderedDict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, runtime_checkable
from vllm.distributed.ec_transfer.ec_connector.tiering.config import ECFileSystemBackpressureConfig
from vllm.distributed.ec_transfer.ec_connector.tiering.lookup import ECFileLookup
from vllm.v1.kv_offload.tiering.backpressure import BackpressureDetector
from vllm.distributed.ec_transfer.ec_connector.tiering.executor import (
    ECFileIOCompletion,
    ECFileIOStats,
)
logger: _VllmLogger
_OWNER: Any
_TEMPORARY: Any
def _iter_entry_files(namespace_path: Path) -> Iterator[Path]: ...
@dataclass(frozen=True)
class ECFileEntry:
    cache_key: str
    path: Path
    file_size_bytes: int
@dataclass(frozen=True)
class ECReadResult:
    cache_key: str
    success: bool
    file_size_bytes: int = 0
    queue_time: float = 0.0
    transfer_time: float = 0.0
    error: str | None = None
@dataclass(frozen=True)
class ECWriteResult:
    cache_key: str
    success: bool
    file_size_bytes: int = 0
    queue_time: float = 0.0
    transfer_time: float = 0.0
    error: str | None = None
class _ECFileIOExecutor(Protocol):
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
    def poll_completed(self) -> list[ECFileIOCompletion]: ...
    def stats(self) -> ECFileIOStats: ...
    def drain(self) -> None: ...
    def shutdown(self) -> None: ...
class ECTemporaryFileOwner:
    def __init__(self, namespace_path: Path) -> None: ...
    @staticmethod
    def _try_lock(path: Path, *, create: bool = False) -> int | None: ...
    def _release(self, owner: str, *, remove: bool, strict: bool = False) -> None: ...
    def close(self, remaining: dict[Path, int]) -> None: ...
    _directory: Path
    _temporary_directory: Path
    _locks: dict[str, int]
    orphaned: dict[Path, int]
    owner_id: str
class ECFileSystemTierManager:
    def __init__(
        self,
        root_dir: Path,
        namespace_digest: str,
        capacity_bytes: int,
        n_read_threads: int,
        n_write_threads: int,
        *,
        fsync: bool = False,
        backpressure: ECFileSystemBackpressureConfig | None = None,
        executor: _ECFileIOExecutor | None = None,
    ) -> None: ...
    @property
    def used_bytes(self) -> int: ...
    @property
    def capacity_bytes(self) -> int: ...
    def io_stats(self) -> ECFileIOStats: ...
    def contains(self, cache_key: str) -> bool: ...
    def lookup(self, cache_key: str, file_size_bytes: int, request_id: str) -> bool | None: ...
    def release_request(self, request_id: str) -> None: ...
    def submit_read(self, cache_key: str, destinations: Sequence[memoryview]) -> bool: ...
    def submit_write(
        self,
        cache_key: str,
        sources: Sequence[memoryview],
        file_size_bytes: int,
    ) -> bool: ...
    def poll_completed_reads(self) -> list[ECReadResult]: ...
    def poll_completed_writes(self) -> list[ECWriteResult]: ...
    def drain(self) -> None: ...
    def shutdown(self) -> None: ...
    def _collect_executor_completions(self) -> None: ...
    def _complete_read(self, completion: ECFileIOCompletion) -> None: ...
    def _complete_write(self, completion: ECFileIOCompletion) -> None: ...
    def _retry_temporary_cleanup(self) -> None: ...
    def _complete_delete(self, completion: ECFileIOCompletion) -> None: ...
    def _recover_index(self) -> None: ...
    def _evict_to_capacity(self, required_bytes: int = 0) -> bool: ...
    _root_dir: Path
    _namespace_digest: str
    _capacity_bytes: int
    _used_bytes: int
    _reserved_write_bytes: int
    _pending_delete_bytes: int
    _fsync: bool
    _executor: _ECFileIOExecutor
    _temporary_owner: ECTemporaryFileOwner
    _temporary_cleanup: dict[Path, int]
    _temporary_cleanup_bytes: int
    _pending_temporary_deletes: dict[int, Path]
    _write_temporary: dict[int, Path]
    _backpressure_detector: BackpressureDetector | None
    _accepting: bool
    _shutdown: bool
    _entries: OrderedDict[str, ECFileEntry]
    _invalid_keys: set[str]
    _pending_reads: dict[int, ECFileEntry]
    _pending_writes: dict[int, ECFileEntry]
    _pending_write_keys: set[str]
    _pending_deletes: dict[int, ECFileEntry]
    _deleting_keys: set[str]
    _read_pins: Counter[str]
    _completed_reads: deque[ECReadResult]
    _completed_writes: deque[ECWriteResult]
    _lookup: ECFileLookup
@runtime_checkable
class ECFileSystemTier(Protocol):
    def contains(self, cache_key: str) -> bool: ...
    def lookup(self, cache_key: str, file_size_bytes: int, request_id: str) -> bool | None: ...
    def release_request(self, request_id: str) -> None: ...
    def submit_read(self, cache_key: str, destinations: Sequence[memoryview]) -> bool: ...
    def submit_write(
        self,
        cache_key: str,
        sources: Sequence[memoryview],
        file_size_bytes: int,
    ) -> bool: ...
    def poll_completed_reads(self) -> list[ECReadResult]: ...
    def poll_completed_writes(self) -> list[ECWriteResult]: ...
    def shutdown(self) -> None: ...
