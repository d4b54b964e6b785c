"""A sweep as a table, and as a plot."""

from collections.abc import Sequence
from pathlib import Path

from sdk._cli.bench.sweep import Level
from sdk._types.info import Percentiles

_RANKS = ("p50", "p90", "p99")


def table(levels: Sequence[Level]) -> str:
    head = ["concurrency", "tokens/s", "requests/s"]
    head += ["first token ms p50/p90/p99", "between tokens ms p50/p90/p99", "failed"]
    rows = [
        [
            str(level.concurrency),
            _number(level.tokens_per_second),
            _number(level.requests_per_second),
            _milliseconds(level.time_to_first_token),
            _milliseconds(level.time_between_tokens),
            f"{level.failed} of {level.requests}",
        ]
        for level in levels
    ]
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in [head, *rows])


def plot(levels: Sequence[Level], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 3.8), layout="constrained")
    figure.suptitle(title, parse_math=False)
    speed, first, between = (figure.add_subplot(1, 3, place) for place in (1, 2, 3))
    steps = [str(level.concurrency) for level in levels]
    speed.plot(steps, [level.tokens_per_second or float("nan") for level in levels], marker="o")
    for axes, times in (
        (first, [level.time_to_first_token for level in levels]),
        (between, [level.time_between_tokens for level in levels]),
    ):
        for rank in _RANKS:
            values = [1000 * getattr(each, rank, float("nan")) for each in times]
            axes.plot(steps, values, marker="o", label=rank)
        axes.legend()
    labels = ("tokens per second", "ms to the first token", "ms between tokens")
    for axes, label in zip((speed, first, between), labels, strict=True):
        axes.set(xlabel="requests at once", ylabel=label, ylim=(0, 1.08 * axes.get_ylim()[1]))
    figure.savefig(path)


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f}"


def _milliseconds(times: Percentiles | None) -> str:
    if times is None:
        return "-"
    return " / ".join(_number(1000 * getattr(times, rank)) for rank in _RANKS)
