# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._C._monitor import _WaitCounterTracker
from types import TracebackType
from typing_extensions import Self
from filelock import FileLock as base_FileLock  # type: ignore[attr-defined, import-not-found, import-untyped]
class FileLock(base_FileLock):
    def __enter__(self) -> Self: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        traceback: TracebackType | None,
    ) -> None: ...
    region_counter: _WaitCounterTracker
