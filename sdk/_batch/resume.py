"""Sort a job's rows into those that are done and those to run."""

import itertools
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

from sdk._batch.checkpoint import BatchCheckpoint
from sdk._batch.job import BatchJob, Row
from sdk._batch.records import SavedRow, unpack
from sdk._core.arguments import SEEDS
from sdk._types.errors import InvalidRequestError
from sdk._types.reply import Reply, T_co
from sdk._types.rows import Failure, Result

_SEED_STRIDE = 1_000_000_007  # Beyond any job's rows, and odd, for servers that keep 32 bits.

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Done(Generic[T_co]):
    index: int
    result: Result[T_co]
    resumed: bool = False
    refused: Sequence[Reply[None]] = ()
    """With `retries`, the attempts before the result."""


def prepare(job: BatchJob[_T], index: int, prompt: object) -> Row | Done[_T]:
    """A prompt that is refused here is never saved, so it can be corrected before a resume."""
    try:
        return job.row(index, prompt)
    except InvalidRequestError as error:
        return Done(index, Failure(index, error.with_traceback(None)))


def prepare_all(job: BatchJob[_T], prompts: Iterable[object]) -> Iterator[Row | Done[_T]]:
    return (prepare(job, index, prompt) for index, prompt in enumerate(prompts))


class ResumePlan(Generic[_T]):
    """Reads `prompts` once: those that are saved now, to check them, and the rest when iterated."""

    def __init__(
        self,
        job: BatchJob[_T],
        prompts: Iterable[object],
        checkpoint: BatchCheckpoint | None,
        context_length: int | None,
        *,
        retry_failed: bool,
    ) -> None:
        self._retry_failed = retry_failed
        self._job = job
        self._checkpoint = checkpoint
        self._extent = 0 if checkpoint is None else checkpoint.extent
        self._steps = prepare_all(job, prompts)
        self._gaps: dict[int, Row | Done[_T]] = {}
        self._exceeded: set[int] = set()
        """The context lengths that were too small for rows which stay failed."""
        if checkpoint is not None:
            self._check(checkpoint, context_length or 0)

    def holds_for(self, context_length: int | None) -> bool:
        """False if this context could hold a prompt that the plan leaves failed as too long."""
        return all((context_length or 0) <= exceeded for exceeded in self._exceeded)

    def __iter__(self) -> Iterator[Row | Done[_T]]:
        if self._checkpoint is not None:
            for index in range(self._extent):
                if index not in self._gaps and (saved := self._checkpoint.get(index)):
                    result = unpack(index, saved, self._job.validate, self._job.labels)
                    yield Done(index, result, resumed=True)
        for step in itertools.chain(self._gaps.values(), self._steps):
            yield self._with_unused_seed(step) if isinstance(step, Row) else step

    def _with_unused_seed(self, row: Row) -> Row:
        """A repeated prompt must not draw the very answer that has moved to another row."""
        seed, first = row.request.seed, self._job.example.seed
        if self._checkpoint is None or first is None or seed != first + row.index:
            return row
        seed = (seed + _SEED_STRIDE * self._checkpoint.moved_away(row.index, row.digest)) % SEEDS
        return msgspec.structs.replace(row, request=msgspec.structs.replace(row.request, seed=seed))

    def _runs_again(self, row: Row, saved: SavedRow, checkpoint: BatchCheckpoint) -> bool:
        is_cut = saved.reply is not None and saved.reply.finish_reason == "length"
        if is_cut and checkpoint.had_smaller_limit(row.index):
            return True
        if not self._retry_failed:
            return False
        result = unpack(row.index, saved, self._job.validator(row), self._job.labels)
        return isinstance(result, Failure) or result.from_spare

    def _check(self, checkpoint: BatchCheckpoint, context_length: int) -> None:
        extent, seen = self._extent, 0
        for step in itertools.islice(self._steps, extent):
            seen += 1
            if (saved := _saved(checkpoint, step)) is None or isinstance(step, Done):
                self._gaps[step.index] = step
            elif saved.error is not None and saved.error.transient:
                crashed = saved.error.kind == "EngineCrashError"
                self._gaps[step.index] = msgspec.structs.replace(step, crashed_before=crashed)
            elif self._runs_again(step, saved, checkpoint):
                self._gaps[step.index] = step
            elif saved.error is not None and (exceeded := saved.error.context_length) is not None:
                if context_length > exceeded:
                    self._gaps[step.index] = step
                else:
                    self._exceeded.add(exceeded)
        if seen < extent:
            raise _changed(checkpoint, f"it has row {extent - 1:,}, and there are only {seen:,}")


def save_row(job: BatchJob[_T], row: SavedRow, checkpoint: BatchCheckpoint) -> Done[_T] | None:
    """A failure never replaces an answer. If the row keeps the one that it had, that is given."""
    if row.error is not None and (saved := checkpoint.get(row.index)):
        answer = unpack(row.index, saved, job.validate, job.labels)
        if isinstance(answer, Reply):
            message = "Row %d, from 0, failed when it ran again, so it keeps its answer: %r"
            logging.getLogger("sdk").warning(message, row.index, row.error.message[:500])
            return Done(row.index, answer, resumed=True)
    checkpoint.save(row)
    return None


def final_result(
    job: BatchJob[_T], index: int, prompt: object, checkpoint: BatchCheckpoint
) -> Result[_T]:
    """A row's result, in a job that has run to its end."""
    if isinstance(step := prepare(job, index, prompt), Done):
        return step.result
    if (saved := checkpoint.get(index)) is None:
        raise checkpoint.refusal(f"lacks row {index:,}", "run the job again")
    return unpack(index, saved, job.validator(step), job.labels)


def _saved(checkpoint: BatchCheckpoint, step: Row | Done[object]) -> SavedRow | None:
    saved = checkpoint.get(step.index)
    if saved is not None and (isinstance(step, Done) or saved.prompt != step.digest):
        now = f": {step.result}" if isinstance(step, Done) else ""
        raise _changed(checkpoint, f"row {step.index:,}, from 0, differs{now}")
    return saved


def _changed(checkpoint: BatchCheckpoint, how: str) -> InvalidRequestError:
    return checkpoint.refusal(
        f"is for other prompts ({how})",
        "give those that it began with (for a file, with the same images and --encoding), "
        "use another path, or delete it to start again; or, to run only the new prompts, give "
        'on_change="rerun" (--on-change rerun)',
    )
