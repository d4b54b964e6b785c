# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._inductor.runtime.caching.implementations import _InMemoryCacheImpl, _OnDiskCacheImpl
from typing import Any
from weakref import WeakValueDictionary
import functools
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Generic, Protocol, TypedDict
from typing_extensions import ParamSpec, TypeVar
logger: Logger
_P = ParamSpec('_P')
_R = TypeVar('_R')
_EncodedR = TypeVar('_EncodedR')
class CacheDumpEntry(TypedDict):
    params: object
    result: object
class CacheDump(TypedDict):
    collections: dict[str | None, dict[str, CacheDumpEntry]]
    cache_size: int
@dataclass
class CacheEntry:
    encoded_params: object
    encoded_result: object
@dataclass
class InterimResult(Generic[_R]):
    value: _R
@dataclass
class DeferredRecording(Generic[_R, _EncodedR]):
    _callbacks: list[Callable[[_EncodedR], None]] | None = field(default_factory=list)
    _encoded_result: _EncodedR | None = field(default=None)
    _lock: threading.Lock = field(default_factory=threading.Lock)
    make_interim_result: Callable[[], _R] | None = field(default=None)
    def finalize(self, encoded_result: _EncodedR) -> None: ...
    def register_callback(self, callback: Callable[[_EncodedR], None]) -> None: ...
    def get_interim_result(self) -> InterimResult[_R] | None: ...
class ResultEncoderFactory(Protocol[_P, _R, _EncodedR]):  # type: ignore[misc]
    def __call__(
        self,
        fn: Callable[_P, _R],
    ) -> Callable[_P, Callable[[_R], _EncodedR | DeferredRecording[_R, _EncodedR]]]: ...
class ResultDecoderFactory(Protocol[_P, _R, _EncodedR]):  # type: ignore[misc]
    def __call__(self, fn: Callable[_P, _R]) -> Callable[_P, Callable[[_EncodedR], _R]]: ...
class _BaseMemoizer:
    @staticmethod
    def _make_key(
        custom_params_encoder: Callable[..., object] | None,
        *args: object,
        **kwargs: object,
    ) -> str: ...
    def record(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_encoder: ResultEncoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
    def replay(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_decoder: ResultDecoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
    def memoize(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_encoder: ResultEncoderFactory[_P, _R, _EncodedR] | None = None,
        custom_result_decoder: ResultDecoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
class Memoizer(_BaseMemoizer):
    def __init__(self, sub_key: str | None = None) -> None: ...
    def cache_clear(self) -> None: ...
    def _finalize_deferred_recording(
        self,
        cache_key: str,
        encoded_params: object,
        encoded_result: _EncodedR,
    ) -> None: ...
    @functools.cached_property
    def _shared_cache_filepath(self) -> Path: ...
    @functools.cached_property
    def _shared_cache_lockfile(self) -> Path: ...
    def _read_dump_from_disk(self, filepath: Path | None = None) -> CacheDump | None: ...
    def _write_dump_to_disk(self, dump: CacheDump) -> None: ...
    def _prepare_dump(self, existing_dump: CacheDump | None) -> CacheDump: ...
    def _dump_to_disk(self) -> None: ...
    def _maybe_prepopulate_from_dump(self) -> None: ...
    def _extract_entries_from_dump(self, dump: CacheDump) -> dict[str, CacheDumpEntry]: ...
    def _populate_cache_from_entries(self, entries: dict[str, CacheDumpEntry]) -> None: ...
    def record(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_encoder: ResultEncoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
    def replay(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_decoder: ResultDecoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
    _cache: _InMemoryCacheImpl[CacheEntry]
    _sub_key: str | None
    _pending_deferred: WeakValueDictionary[str, DeferredRecording[Any, Any]]
class PersistentMemoizer(_BaseMemoizer):
    def __init__(self, sub_dir: PathLike[str] | None = None) -> None: ...
    def cache_clear(self) -> None: ...
    def record(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_encoder: ResultEncoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
    def _persist_to_disk(self, cache_key: str, _callback_result: object = None) -> None: ...
    def replay(
        self,
        custom_params_encoder: Callable[_P, object] | None = None,
        custom_result_decoder: ResultDecoderFactory[_P, _R, _EncodedR] | None = None,
    ) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
    _memoizer: Memoizer
    _disk_cache: _OnDiskCacheImpl
