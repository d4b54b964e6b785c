# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from threading import Event, Thread
from collections.abc import Callable, Iterable
from queue import Queue
from typing import overload
from typing_extensions import TypeVarTuple, Unpack
from torch._lazy.device_context import DeviceContext
_Ts = TypeVarTuple('_Ts')
class ClosureHandler:
    def __init__(self) -> None: ...
    def run(self, closure: Callable[[], object]) -> None: ...
    def __call__(self, closures: Iterable[Callable[[], object]]) -> None: ...
class AsyncClosureHandler(ClosureHandler):
    def __init__(self, max_queue_size: int = 100) -> None: ...
    def start_event_loop(self) -> None: ...
    def run(self, closure: Callable[[], object]) -> None: ...
    _closure_queue: Queue[Callable[[], object]]
    _closure_exception: Queue[Exception]
    _closure_lock: LockType
    _closure_event_loop_finished: Event
    _closure_event_loop: Thread | None
@overload
def add_step_closure(
    closure: Callable[[], object],
    args: tuple[()] = (),
    run_async: bool = False,
) -> None: ...
@overload
def add_step_closure(
    closure: Callable[[Unpack[_Ts]], object],
    args: tuple[Unpack[_Ts]],
    run_async: bool = False,
) -> None: ...
def run_step_closures() -> DeviceContext: ...
