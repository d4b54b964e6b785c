"""Choose the rates to try and the length of each, and name the highest that was met. No I/O."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from sdk._bench.level import Level
from sdk._bench.verdict import FEWEST_LATENCIES

LOWEST_RATE, HIGHEST_RATE = 0.001, 10_000
MOST_REQUESTS = 1_000_000

_PRECISION = 1.05
_MOST_HALVINGS = 3  # From a rate at which requests seldom overlap, so going lower helps little.
# A batch that is still filling, or a burst, gains less than this. Over a longer run it fades.
_PLAIN_GROWTH, _LONGER = 0.25, 4

Run: TypeAlias = Callable[[float, int], Level]
"""Sends a number of requests at a rate."""


def run_long_enough(run: Run, rate: float, seconds: float, fewest: int) -> Level:
    """Once more, and longer, if `seconds` cannot tell whether a queue grows or only settles."""

    def run_for(seconds: float) -> Level:
        return run(rate, min(max(fewest, math.ceil(rate * seconds)), MOST_REQUESTS))

    level = run_for(seconds)
    if level.verdict == "too_short" and level.latency and level.latency.p50:
        return run_for(2 * FEWEST_LATENCIES * level.latency.p50)
    if level.verdict == "queue_grew" and (level.queue_growth or 0) < _PLAIN_GROWTH:
        return run_for(_LONGER * level.requests / rate)
    return level


def search(try_rate: Callable[[float], Level], start: float) -> Iterator[Level]:
    """Double or halve the rate until one is met and one is not, and then bisect."""
    met, unmet, rate = 0.0, math.inf, _rounded(start)
    lowest = rate / 2**_MOST_HALVINGS
    while met < rate < unmet:
        yield (level := try_rate(rate))
        met, unmet = (rate, unmet) if level.verdict == "met" else (met, rate)
        is_hopeless = not met and (level.verdict == "unmeasured" or rate < 1.5 * lowest)
        is_hopeless |= not met and 0 < level.refused == level.failed and not level.over_target
        if is_hopeless or unmet <= _PRECISION * met:
            return
        rate = _rounded(2 * met if unmet == math.inf else math.sqrt(met * unmet) or unmet / 2)


def highest_met(levels: Sequence[Level]) -> tuple[Level | None, Level | None]:
    """The highest rate that was met with no lower one missed, and the next that was tried."""
    ordered = sorted(levels, key=lambda level: (level.rate or 0, level.verdict == "met"))
    best = None
    for level in ordered:
        if level.verdict in ("missed", "queue_grew"):
            break
        best = level if level.verdict == "met" else best
    floor = (best and best.rate) or 0
    return best, next((level for level in ordered if (level.rate or 0) > floor), None)


def _rounded(rate: float) -> float:
    return float(f"{min(max(rate, LOWEST_RATE), HIGHEST_RATE):.3g}")
