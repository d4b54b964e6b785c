"""A worker's pending requests, and what becomes of them when it dies. No I/O."""

import heapq
import itertools
import time
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from sdk._backends.mailbox import Mailbox
from sdk._backends.protocol import Purpose, timeout_error
from sdk._types import measure
from sdk._types.errors import EngineCrashError, ErrorCode, SDKError
from sdk._types.operations import Operation
from sdk._types.request import Output, Request, Rewound
from sdk._worker import wire

_T = TypeVar("_T")

_ids = itertools.count()
# How much of one group may wait in the worker, in front of a later call.
_AHEAD_REQUESTS, _AHEAD_BYTES = 8, 2**20


class PendingRequest(Generic[_T]):
    """A generation, whose mailbox gets updates, or an operation, whose mailbox gets its result."""

    def __init__(
        self, work: Request | Operation[_T], owner: object, purpose: Purpose = "reply"
    ) -> None:
        self.id = next(_ids)
        self.owner = owner
        self.purpose = purpose
        self.timeout = work.timeout
        self.is_generation = isinstance(work, Request)
        self.uses_engine = isinstance(work, Request) or work.uses_engine
        self.group = work.group
        self.mailbox: Mailbox[_T] = Mailbox(_has_events if purpose == "stream" else None)
        self.taken = False
        """The present worker has begun on it."""
        self.deadline: float | None = None
        self._called_at = measure.now()
        # A group's requests share their prompt or their options, until each is packed in its turn.
        self._work = wire.pack(work) if self.group is None else work
        if purpose != "row":
            self.start_clock()

    def start_clock(self) -> None:
        self.deadline = None if self.timeout is None else time.monotonic() + self.timeout

    def send(self, send: Callable[[wire.Command], None]) -> int:
        """Return its size in bytes."""
        packed = self._work if isinstance(self._work, bytes) else wire.pack(self._work)
        if self.is_generation:
            send(wire.Generate(self.id, packed, measure.now() - self._called_at))
        else:
            send(wire.RunOperation(self.id, packed, self.uses_engine))
        return len(packed)


# The worker answers each kind of request with its own kind of report.
AnyPending: TypeAlias = PendingRequest[Any]


def _has_events(update: object) -> bool:
    return isinstance(update, Output) and bool(update.events or update.call_delta)


class _Group:
    """The requests of one call, which are sent a few at a time."""

    def __init__(self) -> None:
        self.unsent: deque[int] = deque()
        self.ahead: dict[int, int] = {}
        """The size of each that has been sent, and that the engine has not begun."""

    @property
    def has_room(self) -> bool:
        return len(self.ahead) < _AHEAD_REQUESTS and sum(self.ahead.values()) < _AHEAD_BYTES


class RequestQueue:
    """Each request is in one of three queues, and leaves them exactly once."""

    def __init__(self, send: Callable[[wire.Command], None]) -> None:
        self._send = send
        self._waiting: dict[int, AnyPending] = {}
        self._to_isolate: dict[int, AnyPending] = {}
        """Were running when a worker died. Each now runs alone, before any other."""
        self._sent: dict[int, AnyPending] = {}
        self._groups: defaultdict[int | None, _Group] = defaultdict(_Group)
        """The requests with no group are under `None`, and none of them counts as ahead."""
        self._isolated: int | None = None
        self._deadlines: list[tuple[float, int]] = []

    @property
    def in_flight(self) -> bool:
        return bool(self._sent)

    def add(self, pending: AnyPending) -> None:
        self._waiting[pending.id] = pending
        self._groups[pending.group].unsent.append(pending.id)
        self._watch_deadline(pending)

    def dispatch(self) -> None:
        """Send what may run now to a worker that is ready."""
        if self._isolated in self._sent:
            return
        if self._to_isolate:
            self._isolated = next(iter(self._to_isolate))
            self._send_request(self._to_isolate.pop(self._isolated))
            return
        for key, group in list(self._groups.items()):
            while group.unsent and group.has_room:
                if pending := self._waiting.pop(group.unsent.popleft(), None):
                    self._send_request(pending)
            if not group.ahead:
                del self._groups[key]

    def deliver(self, report: wire.RequestReport) -> bool:
        """Return whether the engine has completed a request."""
        if report.id not in self._sent:
            return False  # It was cancelled while this report was on its way.
        pending = self._sent[report.id]
        if isinstance(report, wire.Taken):
            pending.taken = True
            return False
        if not isinstance(report, wire.Produced):
            self._groups[pending.group].ahead.pop(pending.id, None)
        if isinstance(report, wire.Began | wire.Produced):
            if isinstance(report, wire.Began) and pending.purpose == "row":
                pending.start_clock()
                self._watch_deadline(pending)
            # Waking a caller who only wants the whole reply would take time from the engine.
            if pending.is_generation:
                pending.mailbox.put(report.update, wake=pending.purpose == "stream")
            return False
        del self._sent[pending.id]
        pending.mailbox.put(report.error() if isinstance(report, wire.Failed) else report.update)
        return pending.uses_engine and not isinstance(report, wire.Failed)

    def fail(self, id_: int, error: SDKError) -> None:
        """End a request early, if it has not ended."""
        if pending := self._sent.pop(id_, None):
            self._groups[pending.group].ahead.pop(id_, None)
            self._send(wire.Cancel(id_))
        if pending := pending or self._waiting.pop(id_, None) or self._to_isolate.pop(id_, None):
            pending.mailbox.put(error)

    def fail_all(self, error: Callable[[], SDKError], owner: object = None) -> None:
        for pending in self._all():
            if owner is None or pending.owner is owner:
                self.fail(pending.id, error())

    def expire(self) -> float | None:
        """Fail the requests that are overdue, and return the seconds until the next is."""
        while self._deadlines:
            deadline, id_ = self._deadlines[0]
            pending = self._sent.get(id_) or self._waiting.get(id_) or self._to_isolate.get(id_)
            if pending is not None and pending.deadline == deadline:
                if (left := deadline - time.monotonic()) > 0:
                    return left
                late = timeout_error(
                    pending.timeout, pending.purpose, is_generation=pending.is_generation
                )
                self.fail(id_, late)
            heapq.heappop(self._deadlines)
        return None

    def worker_died(self, cause: str, log: str, code: ErrorCode | None) -> None:
        lost, self._sent = self._sent, {}
        untouched: dict[int, AnyPending] = {}
        for pending in lost.values():
            if not pending.taken:
                (self._to_isolate if pending.id == self._isolated else untouched)[pending.id] = (
                    pending
                )
            elif pending.id == self._isolated:
                pending.mailbox.put(
                    EngineCrashError(
                        f"the engine {cause} while it ran this request alone, and had died with "
                        f"it before, so it is not tried again{log}",
                        code=code,
                    )
                )
            elif pending.mailbox.take_back():
                if pending.is_generation:
                    pending.mailbox.put(Rewound(), wake=False)
                if pending.purpose == "row":
                    pending.deadline = None
                self._to_isolate[pending.id] = pending
            else:
                pending.mailbox.put(
                    EngineCrashError(
                        f"the engine {cause} in the middle of this stream; "
                        f"the reply so far is in .partial{log}",
                        code=code,
                    )
                )
            pending.taken = False
        self._waiting = untouched | self._waiting
        self._groups.clear()
        for pending in self._waiting.values():
            self._groups[pending.group].unsent.append(pending.id)

    def _send_request(self, pending: AnyPending) -> None:
        self._sent[pending.id] = pending
        try:
            size = pending.send(self._send)
        except SDKError as error:
            self.fail(pending.id, error)
        except MemoryError:
            self.fail(pending.id, SDKError("memory ran out for this request; try it again"))
        else:
            if pending.group is not None:
                self._groups[pending.group].ahead[pending.id] = size

    def _watch_deadline(self, pending: AnyPending) -> None:
        if pending.deadline is not None:
            heapq.heappush(self._deadlines, (pending.deadline, pending.id))

    def _all(self) -> list[AnyPending]:
        return [*self._sent.values(), *self._to_isolate.values(), *self._waiting.values()]
