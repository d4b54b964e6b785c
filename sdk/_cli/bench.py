"""`sdk bench`."""

import asyncio
import functools
import statistics
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

import click
import msgspec

import sdk
from sdk._api.model import client_of
from sdk._backends.protocol import Backend
from sdk._batch.records import is_transient
from sdk._bench import capacity, closed_loop, open_loop, prompts, report, verdict
from sdk._bench.level import Level
from sdk._bench.targets import Targets
from sdk._bench.timing import time_request
from sdk._cli import bench_flags as parsing
from sdk._cli import flags as shared
from sdk._display.terminal import inert
from sdk._types.errors import SDKError, ServerError
from sdk._types.request import Request

_Source: TypeAlias = Callable[[], Iterator[Request]]

_TRIES = 3  # Of a request on its own.
_MOST_REFUSED = 50  # A file may have many rows that the model refuses.


@shared.with_flags(shared.JOB_FLAGS)
@click.command(context_settings={"show_default": True})
@click.option(
    "--concurrency", default="1,4,16", callback=parsing.read_levels, help="The levels to try."
)
@click.option(
    "--rate",
    callback=parsing.read_rates,
    help="Send requests on a schedule, this many a second: 1,2,4. `auto` finds the highest.",
)
@click.option(
    "--goodput",
    multiple=True,
    callback=parsing.read_targets,
    help="Targets in milliseconds, for the first token, each later one and the whole answer: "
    "ttft:500,tpot:50,e2el:5000.",
)
@click.option(
    "--attainment",
    default="99",
    metavar="PERCENT",
    callback=parsing.number_between(50, 99.99),
    help="Of a rate's requests, how many must succeed and meet the targets.",
)
@click.option(
    "--duration",
    default="30",
    metavar="SECONDS",
    callback=parsing.number_between(1, 86_400),
    help="The least time at each rate.",
)
@click.option(
    "--requests",
    type=click.IntRange(1),
    help="At each level.  [default: 3 per caller, or enough to judge the rate]",
)
@click.option("--prompt-tokens", type=click.IntRange(1, 10**7), default=64, help="Roughly.")
@click.option(
    "--prompts",
    "source",
    type=shared.EXISTING_FILE,
    help="A file of them, as `sdk batch` reads it.  [default: random words]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with times in seconds.")
@click.option(
    "--plot", type=click.Path(dir_okay=False, path_type=Path), help=", ".join(parsing.PLOTS)
)
def bench(
    concurrency: list[int],
    requests: int | None,
    prompt_tokens: int,
    *,
    rate: parsing.Rates | None,
    goodput: dict[str, float],
    attainment: float,
    duration: float,
    as_json: bool,
    plot: Path | None,
    **flags: object,
) -> None:
    """Measure throughput, latency and goodput as the load grows.

    \b
      sdk bench --url URL --concurrency 1,8,64
      sdk bench --url URL --prompts chats.jsonl --rate auto --goodput ttft:500,tpot:50

    Answers to random words have 64 tokens unless --max-tokens says otherwise. A server may end
    them sooner, unless it honours --ignore-eos. Answers to --prompts end as in `sdk batch`.
    """
    criteria = Targets(**goodput, attainment=round(attainment / 100, 6))
    fewest = verdict.fewest_requests(criteria)
    parsing.check_together(concurrency, rate, requests, duration, fewest, plot)
    options: dict[str, object] = {**shared.call_options(flags)}
    shared.model_opener(flags)  # Refuses wrong model flags before the file is read.
    rows = None
    if flags["source"] is not None:
        rows, flags["model"] = prompts.read_requests(flags, options)
    else:
        options = {"max_tokens": 64, **options} | ({} if flags["url"] else {"ignore_eos": True})
    targets = criteria if goodput or rate is not None else None

    with _open(flags, is_open_loop=rate is not None) as model:
        backend, info = client_of(model).backend, model.info
        is_chat = "chat" in backend.info.capabilities and not flags["raw"]
        source: _Source = (
            functools.partial(prompts.random_requests, prompt_tokens, options, is_chat=is_chat)
            if rows is None
            else functools.partial(prompts.file_requests, rows)
        )
        click.echo("Warming up", err=True)
        _latency_alone(backend, source(), 1)
        if rate is None:
            coming = _try_concurrencies(backend, source, concurrency, targets, requests)
        else:
            seed = msgspec.convert(flags["seed"] or 0, int)
            coming = _try_rates(backend, source, rate, criteria, requests, duration, seed)
        levels, cut_by = _until_cut_short(coming)
    if rate == "auto":
        levels.sort(key=lambda level: level.rate or 0)

    if as_json:
        best, _ = capacity.highest_met(levels)
        whole = {"model": info, "options": options, "levels": levels}
        added = {"targets": targets, "highest_rate": best and best.rate}
        click.echo(msgspec.json.format(msgspec.json.encode(whole | added)))
    else:
        click.echo(report.table(levels, has_goodput=targets is not None))
    for caution in report.cautions(levels):
        click.echo(caution, err=True)
    if rate is not None:
        click.echo(report.conclusion(levels, criteria), err=as_json)
    if plot is not None:
        try:
            report.plot(levels, inert(f"{info.name} ({info.engine})"), plot)
        except OSError as error:
            raise SDKError(f"{plot} could not be written ({error.strerror})") from error
    if cut_by is not None:
        raise cut_by
    if failure := next((level.first_error for level in levels if level.failed), None):
        click.echo(inert(f"Some requests failed, the first with: {failure}"), err=True)
        raise click.exceptions.Exit(shared.ROWS_FAILED)


def _until_cut_short(coming: Iterator[Level]) -> tuple[list[Level], BaseException | None]:
    """The levels that had ended by then are still reported."""
    levels: list[Level] = []
    try:
        levels.extend(coming)
    except (KeyboardInterrupt, SDKError) as error:
        if not levels:
            raise
        click.echo("Cut short. These levels had ended:", err=True)
        return levels, error
    return levels, None


def _try_concurrencies(
    backend: Backend,
    source: _Source,
    counts: list[int],
    targets: Targets | None,
    requests: int | None,
) -> Iterator[Level]:
    for callers in counts:
        count = requests or 3 * callers
        click.echo(f"{count:,} requests, {callers:,} at once", err=True)
        yield asyncio.run(closed_loop.run_level(backend, source(), callers, count, targets))


def _try_rates(
    backend: Backend,
    source: _Source,
    rates: parsing.Rates,
    targets: Targets,
    requests: int | None,
    duration: float,
    seed: int,
) -> Iterator[Level]:
    def run(rate: float, count: int) -> Level:
        click.echo(f"{count:,} requests, {rate:g} a second, for {count / rate:,.0f} s", err=True)
        level = asyncio.run(open_loop.run_level(backend, source(), rate, count, targets, seed))
        if level.failed > level.refused:
            _require_answer(backend, source(), rate)
        click.echo(f"  {report.verdict_of(level)}", err=True)
        return level

    def try_rate(rate: float) -> Level:
        if requests is not None:
            return run(rate, requests)
        seconds = max(duration, 2 * verdict.FEWEST_LATENCIES * alone)
        return capacity.run_long_enough(run, rate, seconds, verdict.fewest_requests(targets))

    alone = _latency_alone(backend, source(), 3)
    return capacity.search(try_rate, 1 / alone) if rates == "auto" else map(try_rate, rates)


def _require_answer(backend: Backend, source: Iterator[Request], rate: float) -> None:
    """A model that is down misses every rate, which would read as its capacity."""
    try:
        _latency_alone(backend, source, 1)
    except SDKError as error:
        if not (isinstance(error, ServerError) and error.status == 429):
            raise SDKError(
                f"at {rate:g} a second the model stopped answering, even one request at a time, "
                f"so its limit is unknown: {error}"
            ) from error


def _latency_alone(backend: Backend, source: Iterator[Request], count: int) -> float:
    """The median seconds of `count` requests, one at a time. Raises if the model answers none."""
    latencies: list[float] = []
    errors: list[SDKError] = []
    while len(latencies) < count and len(errors) < _MOST_REFUSED:
        if sum(map(is_transient, errors)) == _TRIES:
            break
        timing = asyncio.run(time_request(backend, next(source)))
        if timing.error is None:
            latencies.append(timing.latency)
        else:
            errors.append(timing.error)
    if not latencies:
        raise errors[0]
    return statistics.median(latencies)


def _open(flags: Mapping[str, object], *, is_open_loop: bool) -> sdk.Model:
    url, name = flags["url"], flags["model"]
    if is_open_loop and isinstance(url, str):  # A retry would hide a refusal, and add to the rate.
        return sdk.connect(url, None if name is None else str(name), retries=0)
    return shared.model_opener(flags)()
