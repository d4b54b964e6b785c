# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from collections.abc import Callable
from threading import Thread
class Timer:
    def __init__(self, duration: int | float, call: Callable[[], None]) -> None: ...
    def record_call(self) -> None: ...
    def quit(self) -> None: ...
    def check(self) -> None: ...
    background_thread: Thread | None
    last_called: float | None
    duration: int | float
    sleep_time: float
    call: Callable[[], None]
    exit: bool
    lock: LockType
