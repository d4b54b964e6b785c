"""Render, tokenise and compile requests on threads of their own, while the engine steps."""

import concurrent.futures
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeAlias, TypeVar

from sdk._types.errors import SDKError
from sdk._types.operations import AnyOutcome
from sdk._worker import wire

Work: TypeAlias = wire.Generate | wire.RunOperation

_Job = TypeVar("_Job")
Prepare: TypeAlias = Callable[[int, Any, float], _Job | AnyOutcome]
"""Takes an id, a request or an operation, and the call's time. It must not touch the engine."""
_Prepared: TypeAlias = _Job | wire.Returned | wire.Failed

_THREADS = 4
# Most requests are ready within this, and so join the very next step, in their order.
_INLINE_SECONDS = 0.03
# An engine releases the GIL for every kernel. At Python's usual 5 ms, a step of a thousand
# kernels beside a thread that is rendering would take five seconds.
_SWITCH_INTERVAL = 2e-5


class Preparer(Generic[_Job]):
    """For the worker's main thread. `wake` is called, on another, when a request is ready."""

    def __init__(self, make: Prepare[_Job], wake: Callable[[], None]) -> None:
        self._make = make
        self._wake = wake
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="sdk-prepare")
        self._ids: dict[Future[_Prepared[_Job]], int | None] = {}
        """`None` for one that was cancelled, and still holds its thread."""
        self._usual_interval = sys.getswitchinterval()

    @property
    def has_room(self) -> bool:
        return len(self._ids) < _THREADS

    def begin(self, command: Work, called_at: float) -> None:
        work = self._pool.submit(self._prepare, command, called_at)
        self._ids[work] = command.id
        if concurrent.futures.wait([work], _INLINE_SECONDS).not_done:
            sys.setswitchinterval(_SWITCH_INTERVAL)
            work.add_done_callback(lambda _: self._wake())

    def cancel(self, id_: int) -> None:
        self._ids.update({work: None for work, owner in self._ids.items() if owner == id_})

    def finished(self) -> Iterator[tuple[int, _Prepared[_Job]]]:
        for work in [work for work in self._ids if work.done()]:
            id_ = self._ids.pop(work)
            if not self._ids:
                sys.setswitchinterval(self._usual_interval)
            if id_ is not None:
                yield id_, work.result()

    def _prepare(self, command: Work, called_at: float) -> _Prepared[_Job]:
        """An error here fails this request alone."""
        try:
            made = self._make(command.id, wire.unpack(command), called_at)
            return wire.Returned(command.id, made) if isinstance(made, AnyOutcome) else made
        except SDKError as error:
            return wire.Failed.pack(command.id, error)
        except BaseException as error:  # A panic in a Rust library is no `Exception`.
            traceback.print_exc()
            failure = SDKError(f"the prompt could not be prepared: {error!r}")
            return wire.Failed.pack(command.id, failure)
