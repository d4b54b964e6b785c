"""Send one request, and time it from when it was due."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from sdk._backends.protocol import Backend
from sdk._core.timeline import Timeline
from sdk._types import measure
from sdk._types.errors import SDKError, ServerError
from sdk._types.reply import Usage
from sdk._types.request import Finished, Output, Request, Rewound, Started


@dataclass(frozen=True, kw_only=True)
class Timing:
    due_at: float
    sent_at: float
    """When the attempt that succeeded began."""
    ended_at: float
    error: SDKError | None = None
    was_sent: bool = True
    """False if the client had no room for it."""
    usage: Usage = field(default_factory=Usage)
    time_to_first_token: float | None = None
    time_per_output_token: float | None = None
    token_gaps: list[float] = field(default_factory=list)

    @property
    def latency(self) -> float:
        return self.ended_at - self.due_at

    @property
    def send_lag(self) -> float:
        return max(self.sent_at - self.due_at, 0.0)


async def time_request(backend: Backend, request: Request, due_at: float | None = None) -> Timing:
    called_at, timeline = measure.now(), Timeline()
    due_at = called_at if due_at is None else due_at
    is_relayed = False
    try:
        exchange = backend.open(request, "stream")
        try:
            while not isinstance(update := await exchange.areceive(), Finished):
                match update:
                    case Output() if is_relayed:
                        timeline.add(replace(update, elapsed=measure.now() - called_at))
                    case Output():
                        timeline.add(update)
                    case Started():
                        # `sdk serve` sends its engine's times, which leave out a slow delivery.
                        is_relayed = backend.url is not None
                        timeline.is_local = not is_relayed
                    case Rewound():
                        timeline = Timeline()
        finally:
            exchange.close()
        if timeline.first_at is None and not update.usage.completion_tokens:
            raise ServerError("the answer has no tokens", 200)
    except SDKError as error:
        failure = error.with_traceback(None)
        return Timing(due_at=due_at, sent_at=called_at, ended_at=measure.now(), error=failure)
    if is_relayed:
        update = replace(update, elapsed=measure.now() - called_at)
    first_at = measure.positive(timeline.first_at)
    return Timing(
        due_at=due_at,
        sent_at=called_at + timeline.sent_at,
        ended_at=called_at + update.elapsed,
        usage=update.usage,
        time_to_first_token=None if first_at is None else called_at - due_at + first_at,
        time_per_output_token=measure.rate(1, timeline.generation_rate(update)),
        token_gaps=timeline.token_gaps(update),
    )
