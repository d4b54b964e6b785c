"""A model's running totals, in constant memory."""

import math
import threading
from collections import Counter

from sdk._types import measure
from sdk._types.info import Percentiles, Stats
from sdk._types.reply import Reply

_GROWTH = 1.02  # The middle of a bucket is then within 1% of anything in it.
_SHORTEST, _LONGEST = 1e-6, 1e7


class Histogram:
    """Counts durations in at most 1,512 buckets."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()

    def add(self, seconds: float | None) -> None:
        if seconds is not None:
            bounded = min(max(seconds, _SHORTEST), _LONGEST)
            self._counts[math.floor(math.log(bounded, _GROWTH))] += 1

    def percentiles(self) -> Percentiles | None:
        buckets = sorted(self._counts.copy().items())
        if not buckets:
            return None

        def at(share: float) -> float:
            left = share * sum(count for _, count in buckets)
            bucket = next(b for b, count in buckets if (left := left - count) <= 1e-9)
            return float(_GROWTH ** (bucket + 0.5))

        return Percentiles(p50=at(0.5), p90=at(0.9), p99=at(0.99))


class Tally:
    def __init__(self) -> None:
        # Re-entrant, because the garbage collector may end a dropped stream at any point.
        self._lock = threading.RLock()
        self._totals: Counter[str] = Counter()
        self._first_token = Histogram()
        self._latency = Histogram()
        self._running = 0
        self._busy = 0.0
        self._counted_until = 0.0

    def begin(self) -> None:
        with self._lock:
            self._count_busy_time()
            self._running += 1

    def end(self, reply: Reply[object], *, failed: bool) -> None:
        cancelled = not failed and reply.finish_reason == "cancelled"
        with self._lock:
            self._count_busy_time()
            self._running -= 1
            self._totals.update(
                requests=1,
                failed=int(failed),
                cancelled=int(cancelled),
                prompt_tokens=reply.usage.prompt_tokens or 0,
                completion_tokens=reply.usage.completion_tokens or 0,
            )
            self._first_token.add(reply.metrics.time_to_first_token)
            if not failed and not cancelled:
                self._latency.add(reply.metrics.total_time)

    def stats(self, restarts: int) -> Stats:
        with self._lock:
            totals = self._totals
            return Stats(
                requests=totals["requests"],
                failed=totals["failed"],
                cancelled=totals["cancelled"],
                restarts=restarts,
                prompt_tokens=totals["prompt_tokens"],
                completion_tokens=totals["completion_tokens"],
                tokens_per_second=measure.rate(totals["completion_tokens"], self._busy),
                time_to_first_token=self._first_token.percentiles(),
                latency=self._latency.percentiles(),
            )

    def _count_busy_time(self) -> None:
        now = measure.now()
        if self._running:
            self._busy += now - self._counted_until
        self._counted_until = now
