"""Tokens a second over many calls, which may overlap and be reported in any order. No I/O."""

import bisect
import math
from collections import deque

from sdk._types import measure

_MOST_SPANS = 4096


class Throughput:
    """Divides by the time during which any of the calls that it was given was running."""

    def __init__(self) -> None:
        self._tokens = 0
        self._spans: list[tuple[float, float]] = []
        """In order, and apart."""
        self._settled_seconds = 0.0
        self._settled_until = -math.inf
        self._pending: deque[tuple[float, float, int]] = deque()
        self._is_merging = False

    @property
    def seconds(self) -> float:
        return self._settled_seconds + sum(end - start for start, end in self._spans)

    @property
    def tokens_per_second(self) -> float | None:
        return measure.rate(self._tokens, self.seconds)

    def add(self, start: float, end: float, tokens: int) -> None:
        """Count a call whose `tokens` were all made between `start` and `end`."""
        self._pending.append((start, end, tokens))
        if self._is_merging:  # The garbage collector has ended a stream in the middle of a merge.
            return
        try:
            self._is_merging = True
            while self._pending:
                self._merge(*self._pending.popleft())
        finally:
            self._is_merging = False

    def _merge(self, start: float, end: float, tokens: int) -> None:
        # A call from the settled past is left out whole, since its overlap is no longer known.
        if measure.positive(end - start) is None or start < self._settled_until:
            return
        spans = self._spans
        first = bisect.bisect_left(spans, start, key=lambda span: span[1])
        last = bisect.bisect_right(spans, end, key=lambda span: span[0])
        if first < last:
            start, end = min(start, spans[first][0]), max(end, spans[last - 1][1])
        spans[first:last] = [(start, end)]
        self._tokens += tokens
        if len(spans) > _MOST_SPANS:
            start, self._settled_until = spans.pop(0)
            self._settled_seconds += self._settled_until - start
