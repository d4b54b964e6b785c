# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from multiprocessing.shared_memory import SharedMemory
from torch._C import _TensorMeta  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import pickle
import weakref
from unittest.mock import patch
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_ARENA_SLOTS: int
_ARENA_SLOT_BYTES: int
_ARENA_MIN_BYTES: int
_TENSOR_ARENAS: weakref.WeakValueDictionary[str, ShmTensorArena]
class ShmTensorArena:
    def __init__(
        self,
        n_reader: int,
        slot_bytes: int = ...,
        n_slots: int = ...,
        name: str | None = None,
        reader_rank: int = -1,
    ) -> None: ...
    def handle(self) -> tuple[int, int, int, Any]: ...
    def _meta(self, idx: int) -> memoryview: ...
    def _slot(self, idx: int, nbytes: int) -> memoryview: ...
    def write_tensor(self, t: torch.Tensor) -> int | None: ...
    def _ensure_pinned(self) -> None: ...
    def _unpin(self) -> None: ...
    def get_tensor(
        self,
        idx: int,
        nbytes: int,
        dtype: torch.dtype,
        shape: tuple[int, ...],
    ) -> torch.Tensor: ...
    def _mark_released(self, idxs: list[int]) -> None: ...
    def _record_release_event(self) -> Any: ...
    def flush_releases(self) -> None: ...
    def __del__(self) -> None: ...
    n_reader: int
    slot_bytes: int
    n_slots: int
    reader_rank: int
    metadata_size: int
    metadata_offset: int
    total_bytes: int
    _next_slot: int
    _fallbacks: int
    _pin_attempted: bool
    _pinned: bool
    _pinned_ptr: int
    _pending_release: list[int]
    _deferred_releases: list[tuple[Event, list[int]]]
    is_creator: bool
    shared_memory: SharedMemory
def _rebuild_arena_tensor(
    arena_name: Any,
    slot_idx: Any,
    nbytes: Any,
    dtype_str: Any,
    shape: Any,
) -> Any: ...
def _rebuild_arena_parameter(
    arena_name: Any,
    slot_idx: Any,
    nbytes: Any,
    dtype_str: Any,
    shape: Any,
) -> Any: ...
_ARENA_REBUILD_FNS: dict[_TensorMeta, Callable[..., Any]]
class _ArenaPickler(pickle.Pickler):
    def __init__(self, file: Any, arena: ShmTensorArena, buffer_callback: Any = None) -> None: ...
    def reducer_override(self, obj: Any) -> Any: ...
    arena: ShmTensorArena
