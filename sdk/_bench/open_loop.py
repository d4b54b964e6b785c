"""Send requests on a schedule, whether or not the earlier ones have been answered."""

import asyncio
import contextlib
import dataclasses
import itertools
import random
import sys
from collections.abc import Iterator, Sequence

from sdk._backends.protocol import Backend
from sdk._bench import verdict
from sdk._bench.level import Level, percentiles, summarize
from sdk._bench.targets import Targets
from sdk._bench.timing import Timing, time_request
from sdk._types import measure
from sdk._types.errors import SDKError
from sdk._types.request import Request

MOST_IN_FLIGHT = 10_000
_SPARE_FILES = 128


def arrivals(rate: float, count: int, seed: int) -> list[float]:
    """Seconds from the start: a Poisson process, given that it has exactly this mean rate."""
    draw = random.Random(seed)
    *times, end = itertools.accumulate(draw.expovariate(1) for _ in range(count + 1))
    return [time / end * count / rate for time in times]


async def run_level(
    backend: Backend,
    source: Iterator[Request],
    rate: float,
    count: int,
    targets: Targets,
    seed: int,
) -> Level:
    """It ends when every request has, so the next level finds no queue."""
    schedule, room = arrivals(rate, count, seed), _allow_connections()
    unsent = SDKError(f"it was not sent: {room:,} were in flight, which is this client's limit")
    timings: list[Timing] = []

    async def send(request: Request, due_at: float) -> None:
        timings.append(await time_request(backend, request, due_at))

    began_at = measure.now()
    async with asyncio.TaskGroup() as group:
        # Each request is made before the wait for its time, and a late one delays no other's time.
        for begun, (offset, request) in enumerate(zip(schedule, source, strict=False)):
            due_at = began_at + offset
            await asyncio.sleep(due_at - measure.now())
            if begun - len(timings) < room:
                group.create_task(send(request, due_at))
                await asyncio.sleep(0)  # It leaves before the next is made.
            else:
                timings.append(
                    Timing(
                        due_at=due_at, sent_at=due_at, ended_at=due_at, error=unsent, was_sent=False
                    )
                )

    return level_of(timings, rate, began_at, targets)


def level_of(timings: Sequence[Timing], rate: float, began_at: float, targets: Targets) -> Level:
    """The figures and the verdict of a schedule that began at `began_at`."""
    timings, count = sorted(timings, key=lambda timing: timing.due_at), len(timings)
    duration = max(count / rate, max(timing.ended_at for timing in timings) - began_at)
    level = summarize(
        timings, targets, duration=duration, throughput_seconds=duration, ranks_failures=True
    )
    return dataclasses.replace(
        level,
        rate=rate,
        send_lag=percentiles(timing.send_lag for timing in timings if timing.was_sent),
        client_behind=verdict.is_behind(timings),
        queue_growth=verdict.queue_growth(timings),
        verdict=verdict.judge(timings, count / rate, targets),
    )


def _allow_connections() -> int:
    """How many requests may be in flight. Each needs a socket, and shells often allow 256."""
    if sys.platform == "win32":
        return MOST_IN_FLIGHT
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_IN_FLIGHT + _SPARE_FILES
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MOST_IN_FLIGHT
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    return max(soft - _SPARE_FILES, 1)
