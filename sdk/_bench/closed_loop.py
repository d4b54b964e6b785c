"""Keep a number of requests in flight."""

import asyncio
import dataclasses
import itertools
from collections.abc import Iterator

from sdk._backends.protocol import Backend
from sdk._bench.level import Level, summarize
from sdk._bench.targets import Targets
from sdk._bench.timing import Timing, time_request
from sdk._core.throughput import Throughput
from sdk._types.request import Request


async def run_level(
    backend: Backend,
    source: Iterator[Request],
    concurrency: int,
    count: int,
    targets: Targets | None = None,
) -> Level:
    """Raises if every request fails."""
    pending = itertools.islice(source, count)
    timings: list[Timing] = []

    async def caller() -> None:
        for request in pending:
            timings.append(await time_request(backend, request))

    await asyncio.gather(*(caller() for _ in range(concurrency)))
    spans = sorted((each.sent_at, each.ended_at) for each in timings if each.error is None)
    if not spans and timings[0].error is not None:
        raise timings[0].error
    busy = Throughput()  # Failed requests add neither tokens nor time.
    for span in spans:
        busy.add(*span, 0)
    duration = max(each.ended_at for each in timings) - min(each.due_at for each in timings)
    level = summarize(
        timings, targets, duration=duration, throughput_seconds=busy.seconds, ranks_failures=False
    )
    return dataclasses.replace(level, concurrency=concurrency)
