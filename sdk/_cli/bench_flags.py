"""Read and check the flags of `sdk bench`, before any file is read or model loaded."""

import importlib.util
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

import click
from click.core import ParameterSource

from sdk._bench.capacity import HIGHEST_RATE, LOWEST_RATE, MOST_REQUESTS

Rates: TypeAlias = list[float] | Literal["auto"]

PLOTS = (".png", ".svg", ".pdf")
_TARGETS = {"ttft": "time_to_first_token", "tpot": "time_per_output_token", "e2el": "latency"}
_OF_A_FILE = ("--column", "--template", "--system", "--schema", "--format", "--encoding", "--sheet")
_NEEDS = {
    "--duration": "--rate",
    "--attainment": "--rate",
    **dict.fromkeys(_OF_A_FILE, "--prompts"),
}
_CLASHES = {
    "--concurrency": "--rate",
    "--duration": "--requests",
    "--prompt-tokens": "--prompts",
    "--raw": "--system",
}


def read_levels(context: click.Context, option: click.Parameter, text: str) -> list[int]:
    levels = [int(part) if re.fullmatch(r" *\d{1,4} *", part) else 0 for part in text.split(",")]
    if not all(levels):
        raise click.BadParameter(f"give numbers from 1 to 9999, such as 1,4,16, not {text!r}")
    return levels


def _number(text: str, low: float, high: float) -> float:
    try:
        if low <= (number := float(text)) <= high:
            return number
    except ValueError:
        pass
    raise click.BadParameter(f"give a number from {low:,} to {high:,}, not {text!r}")


def number_between(
    low: float, high: float
) -> Callable[[click.Context, click.Parameter, str], float]:
    """`click.FloatRange` lets NaN through."""
    return lambda context, option, text: _number(text, low, high)


def read_rates(context: click.Context, option: click.Parameter, text: str | None) -> Rates | None:
    if text is None:
        return None
    if text == "auto":
        return "auto"
    return [_number(part, LOWEST_RATE, HIGHEST_RATE) for part in text.split(",")]


def read_targets(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, float]:
    limits: dict[str, float] = {}
    for part in (part for text in texts for part in text.split(",")):
        name, _, milliseconds = part.strip().partition(":")
        if name not in _TARGETS or _TARGETS[name] in limits:
            raise click.BadParameter(
                f"give each of {', '.join(_TARGETS)} at most once, in milliseconds, "
                f"such as ttft:500,tpot:50, not {part!r}"
            )
        limits[_TARGETS[name]] = _number(milliseconds, 1, 86_400_000) / 1000
    return limits


def check_together(
    concurrency: list[int],
    rates: Rates | None,
    requests: int | None,
    duration: float,
    fewest: int,
    plot: Path | None,
) -> None:
    """`fewest` is how many requests it takes to show that a rate is met."""
    context = click.get_current_context()
    given = {
        option.opts[0]
        for option in context.command.params
        if context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
    }
    for flag in sorted(given):
        if flag in _NEEDS and _NEEDS[flag] not in given:
            raise click.UsageError(f"{flag} needs {_NEEDS[flag]}")
        if _CLASHES.get(flag) in given:
            raise click.UsageError(f"give {flag} or {_CLASHES[flag]}, not both")
    if rates is None and requests is not None and requests < max(concurrency):
        raise click.UsageError(f"--requests {requests} cannot keep {max(concurrency)} in flight")
    if rates == "auto" and requests is not None and requests < fewest:
        raise click.UsageError(
            f"--requests {requests} cannot show that a rate is met, so --rate auto would find "
            f"none; give {fewest:,} or more"
        )
    most = requests or (math.ceil(max(rates) * duration) if isinstance(rates, list) else 0)
    if rates is not None and most > MOST_REQUESTS:
        raise click.UsageError(
            f"that is {most:,} requests at one rate, and the limit is {MOST_REQUESTS:,}; "
            f"lower {'--requests' if requests else '--duration'}"
        )
    if plot is not None:
        _check_plot(plot)


def _check_plot(path: Path) -> None:
    if path.suffix.lower() not in PLOTS or not path.absolute().parent.is_dir():
        raise click.UsageError(f"--plot must end in {', '.join(PLOTS)}, in a folder that exists")
    if importlib.util.find_spec("matplotlib") is None:
        raise click.UsageError("--plot needs matplotlib; install the `plot` extra")
