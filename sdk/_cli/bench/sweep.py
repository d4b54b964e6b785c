"""Keep a number of requests in flight, and time their tokens."""

import asyncio
import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sdk._backends.protocol import Backend
from sdk._core.arguments import chat_request, completion_request
from sdk._core.throughput import Throughput
from sdk._core.timeline import Timeline
from sdk._types import measure
from sdk._types.errors import SDKError
from sdk._types.info import Percentiles
from sdk._types.reply import Usage
from sdk._types.request import Finished, Output, Request, Rewound, Started

# Each is one token in most vocabularies.
_WORDS = [
    "time",
    "year",
    "people",
    "way",
    "day",
    "man",
    "thing",
    "life",
    "child",
    "world",
    "school",
    "state",
    "family",
    "house",
]


@dataclass(frozen=True, kw_only=True)
class Level:
    """Times are in seconds. A figure that could not be measured is `None`."""

    concurrency: int
    requests: int
    failed: int
    first_error: str | None
    prompt_tokens: int | None
    completion_tokens: int | None
    tokens_per_second: float | None
    requests_per_second: float | None
    time_to_first_token: Percentiles | None
    time_between_tokens: Percentiles | None


@dataclass(frozen=True)
class _Timing:
    usage: Usage
    span: tuple[float, float]
    """When the attempt that succeeded began and ended."""
    time_to_first_token: float | None
    token_gaps: list[float]


def requests(words: int, options: Mapping[str, object], *, is_chat: bool) -> Iterator[Request]:
    """No two prompts begin alike, even between runs, so that a cache cannot flatter the result."""
    make = chat_request if is_chat else completion_request
    draw = random.Random()
    while True:
        yield make(" ".join(draw.choices(_WORDS, k=words)), options)


async def run_level(
    backend: Backend, source: Iterator[Request], concurrency: int, count: int
) -> Level:
    """Raises if every request fails."""
    pending = itertools.islice(source, count)
    timings: list[_Timing] = []
    errors: list[SDKError] = []

    async def caller() -> None:
        for request in pending:
            try:
                timings.append(await _time(backend, request))
            except SDKError as error:
                errors.append(error)

    await asyncio.gather(*(caller() for _ in range(concurrency)))
    if not timings:
        raise errors[0]
    tokens = _total([timing.usage.completion_tokens for timing in timings])
    throughput = Throughput()  # Failed requests add neither tokens nor time.
    for timing in sorted(timings, key=lambda timing: timing.span):
        throughput.add(*timing.span, timing.usage.completion_tokens or 0)
    first_times = [timing.time_to_first_token for timing in timings]
    return Level(
        concurrency=concurrency,
        requests=count,
        failed=len(errors),
        first_error=str(errors[0]) if errors else None,
        prompt_tokens=_total([timing.usage.prompt_tokens for timing in timings]),
        completion_tokens=tokens,
        tokens_per_second=None if tokens is None else throughput.tokens_per_second,
        requests_per_second=measure.rate(len(timings), throughput.seconds),
        time_to_first_token=percentiles([time for time in first_times if time is not None]),
        time_between_tokens=percentiles([gap for timing in timings for gap in timing.token_gaps]),
    )


def percentiles(values: Sequence[float]) -> Percentiles | None:
    """By nearest rank, so each is a value that was seen."""
    if not (ordered := sorted(values)):
        return None
    p50, p90, p99 = (ordered[math.ceil(p * len(ordered) / 100) - 1] for p in (50, 90, 99))
    return Percentiles(p50=p50, p90=p90, p99=p99)


async def _time(backend: Backend, request: Request) -> _Timing:
    called_at, timeline = measure.now(), Timeline()
    exchange = backend.open(request, "stream")
    try:
        while not isinstance(update := await exchange.areceive(), Finished):
            match update:
                case Output():
                    timeline.add(update)
                case Started():
                    timeline.is_local = True
                case Rewound():
                    timeline = Timeline()
    finally:
        exchange.close()
    span = called_at + timeline.sent_at, called_at + update.elapsed
    first_at = measure.positive(timeline.first_at)
    return _Timing(update.usage, span, first_at, timeline.token_gaps(update))


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))
