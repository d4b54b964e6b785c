"""Sort a job's rows into those that are done and those to run."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from sdk._batch.checkpoint import Checkpoint
from sdk._batch.job import Job, Row
from sdk._batch.records import SavedRow, unpack
from sdk._batch.results import Failure, Result
from sdk._types.errors import InvalidRequestError
from sdk._types.reply import T_co

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Done(Generic[T_co]):
    index: int
    result: Result[T_co]
    resumed: bool = False


def prepare(job: Job[_T], index: int, prompt: object) -> Row | Done[_T]:
    """A prompt that is refused here is never saved, so it can be mended before a resume."""
    try:
        return job.row(index, prompt)
    except InvalidRequestError as error:
        return Done(index, Failure(index, error.with_traceback(None)))


def plan(
    job: Job[_T],
    prompts: Iterable[object],
    checkpoint: Checkpoint | None,
    context_length: int | None,
) -> Iterator[Row | Done[_T]]:
    """Reads `prompts` once. Every saved row is checked against them before any row is given."""
    steps = (prepare(job, index, prompt) for index, prompt in enumerate(prompts))
    if checkpoint is not None:
        extent, seen = checkpoint.extent, 0
        gaps: dict[int, Row | Done[_T]] = {}
        for step in itertools.islice(steps, extent):
            seen += 1
            saved = _saved(checkpoint, step)
            if saved is None or isinstance(step, Done):
                gaps[step.index] = step
            elif saved.error is not None and _is_worth_retrying(saved, context_length):
                crashed = saved.error.kind == "EngineCrashError"
                gaps[step.index] = msgspec.structs.replace(step, crashed_before=crashed)
        if seen < extent:
            raise checkpoint.refusal(
                f"is for other prompts (it has row {extent - 1:,}, and there are only {seen:,})"
            )
        for index in range(extent):
            if index not in gaps and (saved := checkpoint.get(index)):
                yield Done(index, unpack(saved, job.validate), resumed=True)
        yield from gaps.values()
    yield from steps


def replay(job: Job[_T], prompts: Iterable[object], checkpoint: Checkpoint) -> Iterator[Result[_T]]:
    """The results of a job that has run to its end, in order."""
    for index, prompt in enumerate(prompts):
        step = prepare(job, index, prompt)
        saved = _saved(checkpoint, step)
        if isinstance(step, Done):
            yield step.result
        elif saved is not None:
            yield unpack(saved, job.validator(step))
        else:
            raise checkpoint.refusal(f"lacks row {index:,}", "run the job again")


def _saved(checkpoint: Checkpoint, step: Row | Done[object]) -> SavedRow | None:
    saved = checkpoint.get(step.index)
    if saved is not None and (isinstance(step, Done) or step.digest != saved.prompt):
        raise checkpoint.refusal(f"is for other prompts (row {step.index:,}, from 0, differs)")
    return saved


def _is_worth_retrying(saved: SavedRow, context_length: int | None) -> bool:
    assert saved.error is not None
    too_small = saved.error.context_length
    return saved.error.transient or (too_small is not None and (context_length or 0) > too_small)
