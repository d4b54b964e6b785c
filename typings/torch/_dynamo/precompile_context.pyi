# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from torch._dynamo.package import _BackendId, _DynamoCacheEntry, PrecompileCacheEntry
T = TypeVar('T')
logger: Logger
@dataclass
class BackendCacheArtifact(Generic[T]):
    key: str
    content: Any
    @abstractmethod
    def after_deserialization(self) -> T: ...
    def edit_contents(self, edit_fn: Callable[..., Any]) -> None: ...
class EagerCacheArtifact(BackendCacheArtifact[Any]):
    def after_deserialization(self) -> Any: ...
class BypassDynamoCacheEntry(Exception): ...
class PrecompileContext:
    _backend_artifacts_by_key: dict[_BackendId, BackendCacheArtifact[Any]] = {}
    _dynamo_cache_entries: dict[str, _DynamoCacheEntry] = {}
    @classmethod
    def clear(cls) -> None: ...
    @classmethod
    def record_artifact(cls, artifact: BackendCacheArtifact[Any]) -> None: ...
    @classmethod
    def record_dynamo_cache_entry(cls, cache_entry: _DynamoCacheEntry, key: str) -> None: ...
    @classmethod
    def edit_artifact(cls, key: str, edit_fn: Callable[..., Any]) -> None: ...
    @classmethod
    def serialize_artifact_by_key(cls, key: str) -> BackendCacheArtifact[Any] | None: ...
    @staticmethod
    def dump_debug_info(
        dynamo_entries: dict[str, _DynamoCacheEntry],
        backend_artifacts: dict[_BackendId, BackendCacheArtifact[Any]],
    ) -> dict[str, Any]: ...
    @classmethod
    def save_to_dynamo_cache(cls) -> dict[str, Any]: ...
    @classmethod
    def create_cache_entries(cls) -> tuple[dict[str, PrecompileCacheEntry], dict[str, Any]]: ...
