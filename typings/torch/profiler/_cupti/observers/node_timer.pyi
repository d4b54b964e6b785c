# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from typing import Any
from torch.profiler._cupti.observers.base import CuptiMonitorObserver, ObserverAnnotationSettings
from collections.abc import Iterable
_TIMED_FIELDS: dict[int, tuple[int, int, int, int]]
_EXTERNAL: int
class NodeTimerObserver(CuptiMonitorObserver):
    def __init__(
        self,
        kinds: Iterable[int] | None = None,
        *,
        annotations: ObserverAnnotationSettings | None = None,
    ) -> None: ...
    def _on_activities(self, columns: dict[Any, dict[int, Any]]) -> None: ...
    def _resolve_named_ancestor(self, eid_col: Any) -> Any: ...
    def _take(self) -> tuple[list[Any], list[Any]]: ...
    def drain(self, flush: bool = False) -> tuple[Any, Any, Any, Any]: ...
    def drain_annotated(self, flush: bool = False) -> dict[str, list[tuple[int, int]]]: ...
    _kinds: tuple[int, ...]
    _lock: LockType
    _chunks: list[tuple[Any, Any, Any, Any, Any]]
    _ext_chunks: list[tuple[Any, Any]]
