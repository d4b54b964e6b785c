"""The figures of one concurrency or one rate. No I/O."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from sdk._batch.records import is_transient
from sdk._bench.targets import Targets
from sdk._bench.timing import Timing
from sdk._types import measure

Verdict: TypeAlias = Literal[
    "met", "missed", "queue_grew", "too_short", "client_behind", "unmeasured"
]

# If more of the requests than this could not be judged, goodput is unknown.
_MOST_UNJUDGED = 0.01


@dataclass(frozen=True)
class Ranks:
    """Percentiles. One that falls on a failed request is `None`."""

    p50: float | None
    p90: float | None
    p99: float | None


@dataclass(frozen=True, kw_only=True)
class Level:
    """Times are in seconds. A figure that could not be measured is `None`."""

    concurrency: int | None = None
    rate: float | None = None
    requests: int
    failed: int
    first_error: str | None
    duration: float
    prompt_tokens: int | None
    cached_tokens: int | None
    completion_tokens: int | None
    tokens_per_second: float | None
    requests_per_second: float | None
    time_to_first_token: Ranks | None
    time_between_tokens: Ranks | None
    time_per_output_token: Ranks | None
    latency: Ranks | None
    goodput: float | None
    attainment: float | None
    refused: int = 0
    """Those of `failed` that would be at any load, such as a prompt that is too long."""
    over_target: dict[str, int] = field(default_factory=dict)
    send_lag: Ranks | None = None
    client_behind: bool | None = None
    queue_growth: float | None = None
    verdict: Verdict | None = None


def summarize(
    timings: Sequence[Timing],
    targets: Targets | None,
    *,
    duration: float,
    throughput_seconds: float,
    ranks_failures: bool,
) -> Level:
    answered = [timing for timing in timings if timing.error is None]
    errors = [timing.error for timing in timings if timing.error is not None]
    slowest = len(errors) if ranks_failures else 0
    tokens = _total([timing.usage.completion_tokens for timing in answered])
    good, over = None, {}
    if targets is not None:
        judged = [targets.are_met(timing) for timing in timings]
        good = judged.count(True) if judged.count(None) <= _MOST_UNJUDGED * len(judged) else None
        for name, alone in targets.each_alone().items():
            over[name] = [alone.are_met(timing) for timing in answered].count(False)
    return Level(
        requests=len(timings),
        failed=len(errors),
        refused=sum(not is_transient(error) for error in errors),
        over_target={name: count for name, count in over.items() if count},
        first_error=str(errors[0]) if errors else None,
        duration=duration,
        prompt_tokens=_total([timing.usage.prompt_tokens for timing in answered]),
        cached_tokens=_total([timing.usage.cached_tokens for timing in answered]),
        completion_tokens=tokens,
        tokens_per_second=measure.rate(tokens, throughput_seconds),
        requests_per_second=measure.rate(len(answered), throughput_seconds),
        time_to_first_token=percentiles((each.time_to_first_token for each in answered), slowest),
        time_between_tokens=percentiles(gap for each in answered for gap in each.token_gaps),
        time_per_output_token=percentiles(
            (each.time_per_output_token for each in answered), slowest
        ),
        latency=percentiles((each.latency for each in answered), slowest),
        goodput=0.0 if good == 0 else measure.rate(good, duration),
        attainment=None if good is None else good / len(timings),
    )


def percentiles(values: Iterable[float | None], failures: int = 0) -> Ranks | None:
    """By nearest rank, so each is a value that was seen. Failures rank after every value."""
    if not (ordered := sorted(value for value in values if value is not None)):
        return None
    ranks = (math.ceil(p * (len(ordered) + failures) / 100) for p in (50, 90, 99))
    return Ranks(*(ordered[rank - 1] if rank <= len(ordered) else None for rank in ranks))


def _total(counts: list[int | None]) -> int | None:
    return None if None in counts or not counts else sum(filter(None, counts))
