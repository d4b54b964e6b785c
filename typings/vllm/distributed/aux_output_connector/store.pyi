# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mmap import mmap as _mmap_mmap
from queue import Queue
from threading import Thread
from vllm.logger import _VllmLogger
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass
logger: _VllmLogger
@dataclass(frozen=True, slots=True)
class BlockObject:
    key: str
    payload: bytes
class BlockObjectStoreError(RuntimeError): ...
class BackgroundBlockObjectStore:
    def __init__(self, store: BlockObjectStore, *, max_pending_batches: int) -> None: ...
    def _run(self) -> None: ...
    def _raise_if_failed(self) -> None: ...
    def put(
        self,
        objects: list[BlockObject],
        *,
        retain_keys: Iterable[str] = (),
        release_keys: Iterable[str] = (),
    ) -> None: ...
    def get_concatenated(self, keys: list[str]) -> bytes: ...
    def close(self) -> None: ...
    _store: BlockObjectStore
    _queue: Queue[tuple[list[BlockObject], tuple[str, ...], tuple[str, ...]] | None]
    _error: BaseException | None
    _closed: bool
    _thread: Thread
class BlockObjectStore:
    _UNALLOCATED_SLOT: int = ...
    def __init__(self, *, max_bytes: int, object_nbytes: int) -> None: ...
    def _evict_to_fit(self, protected: set[str]) -> None: ...
    def _allocate_slot(self) -> int: ...
    def put(
        self,
        objects: list[BlockObject],
        *,
        retain_keys: Iterable[str] = (),
        release_keys: Iterable[str] = (),
    ) -> None: ...
    def _retain(self, keys: Iterable[str]) -> None: ...
    def _release(self, keys: Iterable[str]) -> list[str]: ...
    def get_concatenated(self, keys: list[str]) -> bytes: ...
    def close(self) -> None: ...
    object_nbytes: int
    num_slots: int
    _slots: dict[str, int]
    _lru: OrderedDict[str, None]
    _references: dict[str, int]
    _free_slots: list[int]
    _next_slot: int
    _arena: _mmap_mmap | None
