"""Timings that are given, or worked out from a queueing model of a server."""

import heapq
import math

from sdk._bench.timing import Timing
from sdk._types.errors import SDKError
from sdk._types.reply import Usage


def answered(due=0.0, *, first=0.1, pace=0.01, latency=0.2, lag=0.0, tokens=11):
    return Timing(
        due_at=due,
        sent_at=due + lag,
        ended_at=due + latency,
        usage=Usage(prompt_tokens=5, completion_tokens=tokens),
        time_to_first_token=first,
        time_per_output_token=pace,
    )


def failed(due=0.0, *, was_sent=True):
    return Timing(due_at=due, sent_at=due, ended_at=due, error=SDKError("no"), was_sent=was_sent)


def with_slots(arrivals, slots, seconds):
    """In order, `slots` at once. The capacity is `slots / seconds`."""
    free = [0.0] * slots
    for due in arrivals:
        start = max(due, heapq.heappop(free))
        heapq.heappush(free, start + seconds)
        yield answered(due, first=start - due + 0.01, latency=start - due + seconds)


def in_one_batch(arrivals, alone, each):
    """All at once, and each slows the others. The capacity is `1 / each`."""
    now, progress, running = 0.0, 0.0, []
    for due in [*arrivals, math.inf]:
        while running:
            seconds = alone + each * len(running)
            if (end := now + (running[0][0] - progress) * seconds) > due:
                progress += (due - now) / seconds
                break
            (progress, began), now = running.pop(0), end
            yield answered(began, first=0.01, latency=end - began)
        now = due
        running.append((progress + 1, due))
