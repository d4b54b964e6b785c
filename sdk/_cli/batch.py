"""`sdk batch`."""

import contextlib
import functools
import json
import logging
import os
import typing
from collections.abc import Callable, Generator, Iterable
from pathlib import Path

import click

import sdk
from sdk._batch.checkpoint import Checkpoint
from sdk._batch.columns import beside, cells, result_columns
from sdk._batch.concurrency import run_rows
from sdk._batch.identity import model_identity, options_identity
from sdk._batch.job import Job, make_job
from sdk._batch.meter import Meter
from sdk._batch.resume import Done, plan, prepare, replay
from sdk._batch.row_runner import RowRunner
from sdk._batch.tables.headers import AmbiguousHeader
from sdk._batch.tables.json_values import unique_keys
from sdk._batch.tables.output import check_replaceable, publish
from sdk._batch.tables.prompts import PromptSource
from sdk._batch.tables.reading import read_table
from sdk._batch.tables.request_files import RequestFile, is_request_file
from sdk._batch.tables.snapshot import Snapshot
from sdk._batch.tables.table import Format
from sdk._batch.tables.text import TextFile
from sdk._batch.tables.writing import writer_for
from sdk._cli.flags import call_options, model_opener, with_model_flags
from sdk._core.output_type import OutputType, schema_type
from sdk._display.terminal import inert
from sdk._types.errors import InvalidRequestError

log = logging.getLogger("sdk")

ROWS_FAILED = 3
_FAILURES_SHOWN = 3

_FILE = click.Path(dir_okay=False, path_type=Path)
_EXISTING = click.Path(exists=True, dir_okay=False, path_type=Path)


@with_model_flags
@click.command()
@click.argument("source", metavar="IN", type=_EXISTING)
@click.option("--out", "-o", required=True, type=_FILE, help="A .jsonl, .csv, .tsv or .parquet.")
@click.option("--column", help="The prompts' column.  [default: prompt or messages]")
@click.option("--template", help='Make each prompt from columns: "Summarise: {body}".')
@click.option("--system", help="A system message for every row.")
@click.option("--schema", type=_EXISTING, help="A JSON schema that each answer must follow.")
@click.option("--raw", is_flag=True, help="Complete plain text, with no chat template.")
@click.option("--concurrency", type=int, help="The most rows in flight.")
@click.option("--format", "kind", type=click.Choice(typing.get_args(Format)), help="Of IN.")
@click.option("--encoding", help="Of IN.  [default: detected]")
@click.option("--sheet", help="Of a workbook.  [default: the one that has the prompts]")
@click.option("--ray", "address", metavar="ADDRESS", help="Run on this Ray cluster, or on `auto`.")
@click.option("--replicas", type=click.IntRange(1), help="With --ray, copies of the model.")
@click.option("--gpus-per-replica", type=click.FloatRange(0), help="With --ray.  [default: 0]")
def batch(
    source: Path,
    out: Path,
    *,
    column: str | None,
    template: str | None,
    system: str | None,
    schema: Path | None,
    raw: bool,
    concurrency: int | None,
    kind: Format | None,
    encoding: str | None,
    sheet: str | None,
    address: str | None,
    replicas: int | None,
    gpus_per_replica: float | None,
    **flags: object,
) -> None:
    """Answer each row of IN, and write the table with its answers to OUT.

    IN is CSV, TSV, JSON, text or an OpenAI Batch API request file, gzipped or not; or else
    Parquet or an Excel workbook.

    Rows are kept in OUT.checkpoint as they finish, so the same command resumes the job.
    The exit status is 3 if some rows failed.
    """
    if raw and system is not None:
        raise click.UsageError("--raw uses no chat template, so it cannot take --system")
    if address is None and (replicas, gpus_per_replica) != (None, None):
        raise click.UsageError("--replicas and --gpus-per-replica need --ray")
    options = {**call_options(flags), "raw": raw, "concurrency": concurrency}
    job: Job[object] = make_job(_read_schema(schema) if schema else None, options)
    opener = model_opener(flags)
    write = writer_for(out)
    saved_at = out.with_name(f"{out.name}.checkpoint")
    _check_apart(source, out, saved_at)
    maker = PromptSource(column, template, system)
    folder = out.absolute().parent
    if not os.path.isdir(folder):  # noqa: PTH112  (pathlib's may raise)
        raise InvalidRequestError(f"{out.parent} is not a folder; give another --out")
    read = functools.partial(
        read_table, source, maker, kind=kind, encoding=encoding, sheet=sheet, folder=folder
    )
    try:
        table, doubt = read(), None
    except AmbiguousHeader as error:
        if not os.path.isfile(saved_at):  # noqa: PTH113  (pathlib's may raise)
            raise
        # Saved rows settle it: the rehearsal refuses a reading that they do not match.
        table, doubt = read(trust_header=True), error
    prompts: Callable[[], Iterable[object]] = functools.partial(maker.prompts, table)
    columns = result_columns(job.example)
    if is_request_file(table, maker):
        if schema is not None:
            raise InvalidRequestError(f"{source} holds requests; give each its own response_format")
        requests = RequestFile(table, call_options(flags), system, is_local=flags["url"] is None)
        if raw and not requests.is_raw:
            raise InvalidRequestError(f"{source} holds chat requests, so it cannot take --raw")
        job = make_job(None, options | {"raw": requests.is_raw})
        opener = model_opener(flags | {"model": requests.model(flags["model"])})
        prompts, columns = requests.prompts, requests.columns

    with Checkpoint(saved_at, options_identity(job)) as checkpoint:
        if doubt is not None and not checkpoint.extent:
            raise doubt
        check_replaceable(out, checkpoint)
        _rehearse(job, prompts, checkpoint)

        meter = Meter(table.length, show=None)
        if address is None:
            finished = _run_here(opener, job, prompts(), checkpoint, meter)
        else:
            from sdk._batch.ray.files import run_on_ray

            resources = (replicas or 1, gpus_per_replica or 0)
            finished = run_on_ray(address, resources, opener, job, prompts(), checkpoint, meter)
        _follow(finished, meter)

        added = beside(table.columns, columns)
        results = (cells(r, columns) for r in replay(job, prompts(), checkpoint))
        publish(out, checkpoint, lambda file: write(file, table, added, results))
    if table.source.is_outdated():
        log.warning("%s changed during the job; %s has its rows as they were before", source, out)
    if meter.metrics().failed:
        raise click.exceptions.Exit(ROWS_FAILED)


def _rehearse(
    job: Job[object], prompts: Callable[[], Iterable[object]], checkpoint: Checkpoint
) -> None:
    """Find what would stop the job now, before a model has been loaded."""
    refusal, has_prompt = None, False
    for index, prompt in enumerate(prompts()):
        if not has_prompt and isinstance(step := prepare(job, index, prompt), Done):
            refusal = refusal or step.result
        else:
            has_prompt = True
    if not has_prompt:
        raise InvalidRequestError(f"no row has a prompt that can be run; the first gives {refusal}")
    next(plan(job, prompts(), checkpoint, None), None)


def _run_here(
    opener: Callable[[], sdk.Model],
    job: Job[object],
    prompts: Iterable[object],
    checkpoint: Checkpoint,
    meter: Meter,
) -> Generator[Done[object], None, None]:
    with opener() as model:
        checkpoint.claim(model_identity(model._backend))
        steps = plan(job, prompts, checkpoint, model.info.context_length)
        with meter:
            yield from run_rows(steps, RowRunner(model._backend, model._stats, job, checkpoint))


def _follow(finished: Generator[Done[object], None, None], meter: Meter) -> None:
    failures: list[sdk.Failure] = []
    try:
        with contextlib.closing(finished):
            for done in finished:
                meter.add(done)
                if isinstance(done.result, sdk.Failure) and len(failures) < _FAILURES_SHOWN:
                    failures.append(done.result)
    except BaseException:
        if meter.metrics().rows > meter.metrics().failed:
            click.echo("Stopped. Run the same command to go on from here.", err=True)
        raise
    for failure in failures:
        click.echo(inert(f"Row {failure.index + 1:,} failed: {failure}"[:500]), err=True)
    click.echo(meter.metrics(), err=True)


def _read_schema(path: Path) -> OutputType[object]:
    text = "".join(TextFile(Snapshot(path), None).lines())
    try:
        if not isinstance(schema := json.loads(text, object_pairs_hook=unique_keys), dict):
            raise ValueError("a schema must be a JSON object")
        return schema_type(schema)
    except (ValueError, RecursionError) as error:
        raise InvalidRequestError(f"--schema {path}: {error}") from None


def _check_apart(source: Path, *written: Path) -> None:
    for path in written:
        if os.path.exists(path) and path.samefile(source):  # noqa: PTH110  (pathlib's may raise)
            raise InvalidRequestError(f"{path} is the input; give another --out")
