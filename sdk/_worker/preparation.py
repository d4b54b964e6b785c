"""Render, tokenise and compile requests on threads of their own, while the engine steps."""

import concurrent.futures
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeAlias

from sdk._types.errors import SDKError
from sdk._types.request import Request
from sdk._worker import operations, wire
from sdk._worker.request_state import RequestState
from sdk._worker.startup import Loaded

Prepared: TypeAlias = RequestState | wire.Returned | wire.Failed

_THREADS = 4
# Most requests are ready within this, and so join the very next step, in their order.
_INLINE_SECONDS = 0.03
# An engine releases the GIL for every kernel. At Python's usual 5 ms, a step of a thousand
# kernels beside a thread that is rendering would take five seconds.
_SWITCH_INTERVAL = 2e-5


class Preparer:
    """For the worker's main thread. `wake` is called, on another, when a request is ready."""

    def __init__(self, model: Loaded, wake: Callable[[], None]) -> None:
        self._model = model
        self._wake = wake
        self._pool = ThreadPoolExecutor(_THREADS, thread_name_prefix="sdk-prepare")
        self._ids: dict[Future[Prepared], int | None] = {}
        """`None` for one that was cancelled, and still holds its thread."""
        self._usual_interval = sys.getswitchinterval()

    @property
    def has_room(self) -> bool:
        return len(self._ids) < _THREADS

    def begin(self, command: wire.Generate | wire.Run, called_at: float) -> None:
        work = self._pool.submit(self._prepare, command, called_at)
        self._ids[work] = command.id
        if concurrent.futures.wait([work], _INLINE_SECONDS).not_done:
            sys.setswitchinterval(_SWITCH_INTERVAL)
            work.add_done_callback(lambda _: self._wake())

    def cancel(self, id_: int) -> None:
        self._ids.update({work: None for work, owner in self._ids.items() if owner == id_})

    def finished(self) -> Iterator[Prepared]:
        for work in [work for work in self._ids if work.done()]:
            is_wanted = self._ids.pop(work) is not None
            if not self._ids:
                sys.setswitchinterval(self._usual_interval)
            if is_wanted:
                yield work.result()

    def _prepare(self, command: wire.Generate | wire.Run, called_at: float) -> Prepared:
        """An error here fails this request alone."""
        try:
            if isinstance(command, wire.Run):
                return wire.Returned(command.id, operations.run(command.operation, self._model))
            request = wire.unpack(command.request, Request)
            return RequestState(command.id, request, called_at, self._model)
        except SDKError as error:
            return wire.Failed.pack(command.id, error)
        except BaseException as error:  # A panic in a Rust library is no `Exception`.
            traceback.print_exc()
            failure = SDKError(f"the prompt could not be prepared: {error!r}")
            return wire.Failed.pack(command.id, failure)
