"""Count a job's tokens on a twin, and find the rows that its model would refuse."""

from collections.abc import Iterable, Iterator

from sdk._batch.job import BatchJob, Row
from sdk._batch.resume import Done
from sdk._testing.profile import FakeProfile
from sdk._types.errors import SDKError
from sdk._types.request import Request
from sdk._types.rows import Failure
from sdk._worker import wire
from sdk._worker.request_state import RequestState
from sdk._worker.scoring import Scoring


class DryRun:
    def __init__(self, job: BatchJob[object], twin: FakeProfile) -> None:
        self._job, self._model, self._name = job, twin.require_language(), twin.info.name
        self.rows = self.failed = 0
        self._prompt_tokens = self._longest = self._answer_tokens = self._cramped = 0
        self._tightest: int | None = None
        """The least room that a typed answer has."""
        try:
            self._count(job.example)
        except SDKError as error:
            self._refusal_of_options: str | None = str(error)
        else:
            self._refusal_of_options = None

    def failures(self, steps: Iterable[Row | Done[object]]) -> Iterator[Failure]:
        """As a real job does, it raises an error that every row would meet."""
        for step in steps:
            self.rows += 1
            failure = self._add(step) if isinstance(step, Row) else step.result
            if isinstance(failure, Failure):
                self.failed += 1
                yield failure

    def summary(self) -> str:
        lines = [
            f"{self.rows:,} row{'s' * (self.rows != 1)}, of which {self.failed:,} would fail on "
            f"{self._name}, with a context of {self._model.context.length:,} tokens",
            f"Prompt tokens: {self._prompt_tokens:,} (the longest has {self._longest:,})",
        ]
        if self._job.labels is None:
            lines.append(f"Answer tokens: at most {self._answer_tokens:,}")
        if self._cramped:
            lines.append(f"Rows whose context has no room for all of max_tokens: {self._cramped:,}")
        if self._tightest is not None:
            lines.append(
                "A typed answer also fails if it outgrows its limit, which is as low as "
                f"{self._tightest:,} tokens"
            )
        lines.append("Not checked: a checkpoint, and what one engine or server alone refuses")
        return "\n".join(lines)

    def _add(self, row: Row) -> Failure | None:
        try:
            prompt, answer = self._count(row.request)
        except SDKError as error:
            if str(error) == self._refusal_of_options:
                raise
            return Failure(row.index, error)
        self._prompt_tokens += prompt
        self._longest = max(self._longest, prompt)
        self._answer_tokens += answer
        self._cramped += answer < (row.request.max_tokens or 0)
        if row.request.output_schema is not None or row.request.output_regex is not None:
            self._tightest = min(answer, self._tightest or answer)
        return None

    def _count(self, request: Request) -> tuple[int, int]:
        """The prompt's tokens, and the most that the answer could have."""
        wire.pack(request)
        if (labels := self._job.labels) is not None:
            return Scoring(0, labels.operation(request), self._model).split.seams[0], 0
        state = RequestState(0, request, 0, self._model)
        return state.prompt_tokens, state.request.max_tokens
