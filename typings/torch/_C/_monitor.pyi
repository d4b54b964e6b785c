# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from types import EllipsisType
from typing import cast
import datetime
from collections.abc import Callable
from enum import Enum
from types import TracebackType
class Aggregation(Enum):
    VALUE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    MEAN = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    COUNT = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    SUM = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    MAX = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    MIN = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class Stat:
    name: str
    count: int
    def __init__(
        self,
        name: str,
        aggregations: list[Aggregation],
        window_size: int,
        max_samples: int = -1,
    ) -> None: ...
    def add(self, v: float) -> None: ...
    def get(self) -> dict[Aggregation, float]: ...
class Event:
    name: str
    timestamp: datetime.datetime
    data: dict[str, int | float | bool | str]
    def __init__(
        self,
        name: str,
        timestamp: datetime.datetime,
        data: dict[str, int | float | bool | str],
    ) -> None: ...
def log_event(e: Event) -> None: ...
class EventHandlerHandle: ...
def register_event_handler(handler: Callable[[Event], None]) -> EventHandlerHandle: ...
def unregister_event_handler(handle: EventHandlerHandle) -> None: ...
class _WaitCounterTracker:
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None = None,
        exc_value: BaseException | None = None,
        traceback: TracebackType | None = None,
    ) -> None: ...
class _WaitCounter:
    def __init__(self, key: str) -> None: ...
    def guard(self) -> _WaitCounterTracker: ...
