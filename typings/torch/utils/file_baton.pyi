# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
class FileBaton:
    def __init__(
        self,
        lock_file_path: Any,
        wait_seconds: Any = 0.1,
        warn_after_seconds: Any = None,
    ) -> None: ...
    def try_acquire(self) -> bool | None: ...
    def wait(self) -> None: ...
    def release(self) -> None: ...
    lock_file_path: Any
    wait_seconds: Any
    fd: int | None
    warn_after_seconds: Any
