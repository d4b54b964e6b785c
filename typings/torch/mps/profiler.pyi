# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import contextlib
from collections.abc import Iterator
from typing import Literal
ProfilerMode = Literal['interval', 'event', 'interval,event']
def start(mode: ProfilerMode = 'interval', wait_until_completed: bool = False) -> None: ...
def stop() -> None: ...
@contextlib.contextmanager
def profile(
    mode: ProfilerMode = 'interval',
    wait_until_completed: bool = False,
) -> Iterator[None]: ...
def is_metal_capture_enabled() -> bool: ...
def is_capturing_metal() -> bool: ...
@contextlib.contextmanager
def metal_capture(fname: str) -> Iterator[None]: ...
__all__ = [
    'start',
    'stop',
    'profile',
    'metal_capture',
    'is_metal_capture_enabled',
    'is_capturing_metal',
]
