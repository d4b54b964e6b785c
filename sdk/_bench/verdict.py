"""Whether a rate was sustained, and if not, whether the run can blame the model. No I/O.

`docs/bench.md` states these rules. Timings are in the order in which they were due.
"""

import statistics
from collections.abc import Sequence

from sdk._bench.level import Verdict
from sdk._bench.targets import Targets
from sdk._bench.timing import Timing

FEWEST_REQUESTS = 20
FEWEST_LATENCIES = 10
"""In a shorter run, too many requests meet a server that is still filling or already draining."""

# Seconds of waiting gained each second. A queue served in order gains 0.02 at 2% over capacity.
_GROWING = 0.02
# The client is behind if it sends later than these seconds, and than this share of the first wait.
_LAG_SECONDS, _LAG_SHARE = 0.02, 0.1


def judge(timings: Sequence[Timing], seconds: float, targets: Targets) -> Verdict:
    """`seconds` is the length of the schedule."""
    allowed = targets.allowed_misses(len(timings))
    sent = [timing for timing in timings if timing.was_sent]
    if len(sent) < len(timings) and sum(each.error is not None for each in timings) > allowed:
        # A model that falls behind fills the client too, so those that were sent say whose fault.
        found = judge(sent, seconds, targets)
        return found if found in ("missed", "queue_grew") else "client_behind"
    answered = [timing for timing in timings if timing.error is None]
    if len(timings) - len(answered) > allowed:
        return "missed"
    judged = [targets.are_met(timing) for timing in timings]
    if judged.count(False) > allowed:
        if_on_time = [targets.are_met(timing, excused=timing.send_lag) for timing in timings]
        is_clients = if_on_time.count(False) <= allowed or is_behind(timings)
        return "client_behind" if is_clients else "missed"
    if (queue_growth(timings) or 0) > _GROWING:
        return "client_behind" if is_behind(timings) else "queue_grew"
    if len(timings) - judged.count(True) > allowed:
        return "unmeasured"
    latency = statistics.median(timing.latency for timing in answered)
    is_short = len(timings) < fewest_requests(targets) or seconds < FEWEST_LATENCIES * latency
    return "too_short" if is_short else "met"


def fewest_requests(targets: Targets) -> int:
    return max(FEWEST_REQUESTS, targets.fewest_requests)


def queue_growth(timings: Sequence[Timing]) -> float | None:
    """The seconds of waiting gained each second, from the first fifth of a run to the last.

    It compares lower quartiles, which a burst of arrivals or a few long answers do not move. A
    queue shows before the first token, and a batch that keeps growing shows only after it.
    """
    answered = [timing for timing in timings if timing.error is None]
    if len(answered) < FEWEST_REQUESTS:
        return None
    size = len(answered) // 5
    early, late = answered[:size], answered[-size:]
    gains = (after - before for before, after in zip(_waits(early), _waits(late), strict=True))
    return max(gains) / (late[size // 2].due_at - early[size // 2].due_at)


def _waits(timings: Sequence[Timing]) -> tuple[float, float]:
    latencies = [timing.latency for timing in timings]
    return statistics.quantiles(_first_waits(timings))[0], statistics.quantiles(latencies)[0]


def _first_waits(timings: Sequence[Timing]) -> list[float]:
    return [timing.time_to_first_token or timing.latency for timing in timings]


def is_behind(timings: Sequence[Timing]) -> bool:
    """A client that is late to send is also late to read, which makes every time too long."""
    if not (answered := [timing for timing in timings if timing.error is None]):
        return False
    lag = _p90([timing.send_lag for timing in answered])
    return lag > max(_LAG_SECONDS, _LAG_SHARE * _p90(_first_waits(answered)))


def _p90(values: list[float]) -> float:
    return sorted(values)[len(values) * 9 // 10]
