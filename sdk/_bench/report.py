"""The levels as a table, a conclusion and a plot."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from sdk._bench.capacity import highest_met
from sdk._bench.level import Level, Ranks, Verdict
from sdk._bench.targets import Targets
from sdk._bench.verdict import FEWEST_LATENCIES, fewest_requests

_RANKS = ("p50", "p90", "p99")
_FEWEST_FOR_P99 = 100


def table(levels: Sequence[Level], *, has_goodput: bool) -> str:
    is_open_loop = levels[0].rate is not None
    columns: dict[str, Callable[[Level], str]] = {
        "rate" if is_open_loop else "concurrency": _load,
        "tokens/s": lambda level: _number(level.tokens_per_second),
        "requests/s": lambda level: _number(level.requests_per_second),
        "first token ms p50/p90/p99": lambda level: _milliseconds(level.time_to_first_token),
    }
    if has_goodput:  # The times that can have targets.
        columns["ms/token p50/p90/p99"] = lambda level: _milliseconds(level.time_per_output_token)
        columns["total ms p99"] = lambda level: _milliseconds(level.latency, ["p99"])
        columns["goodput/s"] = lambda level: _number(level.goodput)
        columns["good"] = lambda level: _percent(level.attainment)
    else:
        between = "between tokens ms p50/p90/p99"
        columns[between] = lambda level: _milliseconds(level.time_between_tokens)
    columns["failed"] = lambda level: f"{level.failed} of {level.requests}"
    if is_open_loop:
        columns["verdict"] = verdict_of
    rows = [list(columns), *([cell(level) for cell in columns.values()] for level in levels)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)


def verdict_of(level: Level) -> str:
    return (level.verdict or "-").replace("_", " ")


def cautions(levels: Sequence[Level]) -> Iterator[str]:
    """What would make a figure mislead."""
    if few := [_load(level) for level in levels if level.requests < _FEWEST_FOR_P99]:
        yield (
            f"At {', '.join(few)}, fewer than {_FEWEST_FOR_P99} requests ran, so a p99 of theirs "
            "is only the slowest one; raise --requests."
        )
    for level in levels:
        if level.client_behind and level.send_lag and level.send_lag.p90:
            yield (
                f"At {_load(level)}, this client sent a tenth of the requests "
                f"{_number(1000 * level.send_lag.p90)} ms or more late, and the times include that."
            )


def conclusion(levels: Sequence[Level], targets: Targets) -> str:
    best, above = highest_met(levels)
    found = "No rate was met." if best is None else f"Highest rate met: {_load(best)} requests/s."
    if best is None and any(level.verdict == "met" for level in levels):
        found = "No rate counts as met, since a lower one was not."
    if above is None or above.verdict is None:
        return f"{found} No higher rate was tried, so the limit may be higher."
    misses = {f"over {name}": count for name, count in above.over_target.items()}
    misses |= {
        "refused as invalid, at any rate": above.refused,
        "failed": above.failed - above.refused,
    }
    why = "; ".join(f"{count:,} {what}" for what, count in misses.items() if count)
    reasons: dict[Verdict, str] = {
        "missed": f"under {100 * targets.attainment:g}% of the requests were good ({why})",
        "queue_grew": "the queue kept growing",
        "too_short": f"the run was too short to tell: it needs {fewest_requests(targets):,} "
        f"requests and {FEWEST_LATENCIES} times their latency, so raise --requests or --duration",
        "client_behind": "this client fell behind its schedule, so the model's limit is unknown; "
        "run it with a free CPU core, or from several machines",
        "unmeasured": "the server's stream does not show the time that a target needs; "
        "use e2el in place of tpot or ttft",
    }
    return f"{found} At {_load(above)}, {reasons[above.verdict]}."


def plot(levels: Sequence[Level], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    speeds = {"tokens per second": [level.tokens_per_second for level in levels]}
    if any(level.goodput is not None for level in levels):
        speeds["good requests per second"] = [level.goodput for level in levels]
    times = {
        "ms to the first token": [level.time_to_first_token for level in levels],
        "ms between tokens": [level.time_between_tokens for level in levels],
    }
    if len(speeds) > 1:  # As in the table.
        del times["ms between tokens"]
        times["ms a token"] = [level.time_per_output_token for level in levels]
    labels, steps = [*speeds, *times], [_load(level) for level in levels]
    figure = Figure(figsize=(4 * len(labels), 3.8), layout="constrained")
    figure.suptitle(title, parse_math=False)
    load = "requests at once" if levels[0].rate is None else "requests sent per second"
    for place, label in enumerate(labels, 1):
        axes = figure.add_subplot(1, len(labels), place)
        if label in speeds:
            values = [math.nan if speed is None else speed for speed in speeds[label]]
            axes.plot(steps, values, marker="o")
        else:
            for rank in _RANKS:
                values = [1000 * (getattr(each, rank, None) or math.nan) for each in times[label]]
                axes.plot(steps, values, marker="o", label=rank)
            axes.legend()
        axes.set(xlabel=load, ylabel=label, ylim=(0, 1.08 * axes.get_ylim()[1]))
    figure.savefig(path)


def _load(level: Level) -> str:
    return str(level.concurrency) if level.rate is None else f"{level.rate:g}"


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f}"


def _percent(share: float | None) -> str:
    """Rounded down, so that a share just short of the attainment never reads as reaching it."""
    return "-" if share is None else f"{math.floor(round(share * 10_000, 6)) / 100:g}%"


def _milliseconds(times: Ranks | None, ranks: Sequence[str] = _RANKS) -> str:
    if times is None:
        return "-"
    values = (getattr(times, rank) for rank in ranks)
    return " / ".join("failed" if value is None else _number(1000 * value) for value in values)
