"""The requests that a worker owes an answer, and what becomes of them when it dies. No I/O."""

import heapq
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from sdk._backends.mailbox import Mailbox
from sdk._types import measure
from sdk._types.errors import EngineCrashError, RequestTimeoutError, SDKError
from sdk._types.request import Output, Request, Rewound, Update
from sdk._worker import wire

_ids = itertools.count()


@dataclass(eq=False)
class PendingRequest:
    request: Request
    owner: object
    streamed: bool = False
    only_count: bool = False
    id: int = field(default_factory=_ids.__next__)
    called_at: float = field(default_factory=lambda: measure.now())
    taken: bool = False
    """The present worker has begun on it."""

    def __post_init__(self) -> None:
        self.mailbox: Mailbox[Update | int] = Mailbox(_has_events if self.streamed else None)
        self._packed = wire.pack_request(self.request)
        timeout = self.request.timeout
        self.deadline = None if timeout is None else time.monotonic() + timeout

    def command(self) -> wire.Command:
        if self.only_count:
            return wire.CountTokens(self.id, self._packed)
        return wire.Generate(self.id, self._packed, measure.now() - self.called_at)


def _has_events(update: Update | int) -> bool:
    return isinstance(update, Output) and bool(update.events)


class RequestQueue:
    """Each job is in one of three queues, and leaves them exactly once."""

    def __init__(self, send: Callable[[wire.Command], None]) -> None:
        self._send = send
        self._waiting: dict[int, PendingRequest] = {}
        self._suspects: dict[int, PendingRequest] = {}
        """Were running when a worker died. Each now runs alone, before any other."""
        self._sent: dict[int, PendingRequest] = {}
        self._on_trial: int | None = None
        self._deadlines: list[tuple[float, int]] = []

    @property
    def in_flight(self) -> bool:
        return bool(self._sent)

    def add(self, job: PendingRequest) -> None:
        self._waiting[job.id] = job
        if job.deadline is not None:
            heapq.heappush(self._deadlines, (job.deadline, job.id))

    def dispatch(self) -> None:
        """Send what may run now to a worker that is ready."""
        if self._on_trial in self._sent:
            return
        if self._suspects:
            self._on_trial = next(iter(self._suspects))
            due = [self._suspects.pop(self._on_trial)]
        else:
            due = list(self._waiting.values())
            self._waiting.clear()
        for job in due:
            self._sent[job.id] = job
            self._send(job.command())

    def deliver(self, report: wire.Report) -> None:
        if isinstance(report, wire.Progress | wire.Ready) or report.id not in self._sent:
            return  # It was cancelled while this report was on its way.
        job = self._sent[report.id]
        if isinstance(report, wire.Taken):
            job.taken = True
        elif isinstance(report, wire.Began | wire.Produced):
            # Waking a caller who only wants the whole reply would take time from the engine.
            job.mailbox.put(report.update, wake=job.streamed)
        else:
            del self._sent[job.id]
            if isinstance(report, wire.Failed):
                job.mailbox.put(report.error())
            else:
                job.mailbox.put(report.update if isinstance(report, wire.Ended) else report.count)

    def fail(self, id_: int, error: SDKError) -> None:
        """End a job early, if it has not ended."""
        if job := self._sent.pop(id_, None):
            self._send(wire.Cancel(id_))
        if job := job or self._waiting.pop(id_, None) or self._suspects.pop(id_, None):
            job.mailbox.put(error)

    def fail_all(self, error: Callable[[], SDKError], owner: object = None) -> None:
        for job in self._all():
            if owner is None or job.owner is owner:
                self.fail(job.id, error())

    def expire(self) -> float | None:
        """Fail the jobs that are overdue, and return the seconds until the next is."""
        while self._deadlines:
            deadline, id_ = self._deadlines[0]
            job = self._sent.get(id_) or self._waiting.get(id_) or self._suspects.get(id_)
            if job is not None:
                if (left := deadline - time.monotonic()) > 0:
                    return left
                message = (
                    f"the call did not finish within timeout={job.request.timeout:g} s; "
                    "raise timeout or lower max_tokens"
                )
                self.fail(id_, RequestTimeoutError(message))
            heapq.heappop(self._deadlines)
        return None

    def worker_died(self, cause: str, log: str) -> None:
        lost, self._sent = self._sent, {}
        untouched: dict[int, PendingRequest] = {}
        for job in lost.values():
            if not job.taken:
                (self._suspects if job.id == self._on_trial else untouched)[job.id] = job
            elif job.id == self._on_trial:
                job.mailbox.put(
                    EngineCrashError(
                        f"the engine {cause} while it ran this request alone, and had died with "
                        f"it before, so it is not tried again{log}"
                    )
                )
            elif job.mailbox.take_back():
                job.mailbox.put(Rewound(), wake=False)
                self._suspects[job.id] = job
            else:
                job.mailbox.put(
                    EngineCrashError(
                        f"the engine {cause} in the middle of this stream; "
                        f"the reply so far is in .partial{log}"
                    )
                )
            job.taken = False
        self._waiting = untouched | self._waiting

    def _all(self) -> list[PendingRequest]:
        return [*self._sent.values(), *self._suspects.values(), *self._waiting.values()]
