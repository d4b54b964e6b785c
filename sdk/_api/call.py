"""One call's life, which the sync and async forms share."""

from collections import deque

from sdk._api.tally import Tally
from sdk._api.transcript import Transcript
from sdk._types import measure
from sdk._types.backend import Backend
from sdk._types.errors import SDKError
from sdk._types.events import Event
from sdk._types.reply import Reply
from sdk._types.request import Finished, Output, Request, Rewound, Started, Update


class Call:
    """Ends exactly once: with a reply, with an error, or cancelled. Dropping it cancels it."""

    _open = False

    def __init__(
        self, backend: Backend, request: Request, tally: Tally, *, streamed: bool = False
    ) -> None:
        self._backend = backend  # A model lives as long as any of its calls.
        self._tally = tally
        self._transcript = Transcript()
        self._events: deque[Event] = deque()
        self._called_at = measure.now()
        self._reply: Reply[None] | None = None
        self._error: SDKError | None = None
        self._exchange = backend.open(request, streamed=streamed)
        tally.begin()
        self._open = True

    def __del__(self) -> None:
        self.cancel()

    @property
    def is_open(self) -> bool:
        return self._open

    def next_event(self) -> Event | None:
        """The next event, or `None` at the end."""
        try:
            while self._open and not self._events:
                self._apply(self._exchange.receive())
        except BaseException as error:
            self._exchange.close()
            if self._interrupt(error):
                raise
        return self._hand_over()

    async def anext_event(self) -> Event | None:
        try:
            while self._open and not self._events:
                self._apply(await self._exchange.areceive())
        except BaseException as error:
            must_raise = self._interrupt(error)
            await self._exchange.aclose()
            if must_raise:
                raise
        return self._hand_over()

    def result(self) -> Reply[None]:
        try:
            while self.next_event() is not None:
                pass
        finally:
            self.cancel()
        return self.reply()

    async def aresult(self) -> Reply[None]:
        while await self.anext_event() is not None:
            pass
        return self.reply()

    def reply(self) -> Reply[None]:
        """The reply of a call that has ended, or else the reply so far."""
        if self._error is not None:
            raise self._error
        return self._reply or self._transcript.so_far(measure.now() - self._called_at)

    def cancel(self) -> None:
        if self._open:
            self._end(self.reply())
            self._exchange.close()

    async def acancel(self) -> None:
        if self._open:
            self._end(self.reply())
            await self._exchange.aclose()

    def _apply(self, update: Update) -> None:
        if not self._open:  # Another thread has cancelled it.
            return
        match update:
            case Output():
                self._transcript.add_tokens(update)
                self._events += update.events
            case Started():
                self._transcript.started = update
            case Rewound():
                self._transcript = Transcript()
            case Finished():
                self._end(self._transcript.reply(update))

    def _hand_over(self) -> Event | None:
        if not self._open:
            return None
        event = self._events.popleft()
        self._transcript.add_event(event)
        return event

    def _interrupt(self, error: BaseException) -> bool:
        """End the call because of `error`, and say whether the user should see that error."""
        if not self._open:
            return not isinstance(error, SDKError)
        so_far = self.reply()
        if isinstance(error, SDKError):
            error.partial = so_far if self._transcript.has_output else None
            self._error = error
        self._end(so_far)
        return True

    def _end(self, reply: Reply[None]) -> None:
        self._open = False
        self._reply = reply
        self._tally.end(reply, failed=self._error is not None)
