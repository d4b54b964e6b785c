"""What a batch returns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, overload

from sdk._types.errors import SDKError
from sdk._types.lazy import LazyModule
from sdk._types.reply import Reply, T_co

if TYPE_CHECKING:
    import pandas
else:
    pandas = LazyModule("pandas")


@dataclass(frozen=True, slots=True)
class Failure:
    """A row that has no reply."""

    index: int
    """The row's place in the input, from 0."""
    error: SDKError
    """What `chat` would have raised. Any text so far is in its `.partial`."""

    def __str__(self) -> str:
        return f"{type(self.error).__name__}: {self.error}"


Result: TypeAlias = Reply[T_co] | Failure


@dataclass(frozen=True, slots=True, kw_only=True)
class BatchMetrics:
    """Totals over a job's rows."""

    rows: int
    failed: int
    resumed: int
    """The rows that were read from the checkpoint."""
    prompt_tokens: int | None
    completion_tokens: int | None
    total_time: float | None
    """Seconds that this run took."""
    tokens_per_second: float | None
    """Completion tokens of this run, over its time after the resumed rows were read.

    It and `completion_tokens` are `None` if a whole reply has no count.
    """

    def __str__(self) -> str:
        figures = [
            (self.rows, "{:,} row" + "s" * (self.rows != 1)),
            (self.failed, "{:,} failed"),
            (self.resumed or None, "{:,} resumed"),
            (self.completion_tokens, "{:,} token" + "s" * (self.completion_tokens != 1)),
            (self.tokens_per_second, "{:,.1f} tokens/s"),
            (self.total_time, "{:,.1f} s"),
        ]
        return ", ".join(form.format(value) for value, form in figures if value is not None)


class BatchResults(Sequence[Reply[T_co] | Failure], Generic[T_co]):
    """A `Reply` or a `Failure` for each prompt, in the prompts' order."""

    def __init__(
        self,
        results: Sequence[Result[T_co]],
        metrics: BatchMetrics,
        columns: Sequence[str],
        labels: "pandas.Index | None" = None,
    ) -> None:
        self._results = results
        self._metrics = metrics
        self._columns = columns
        self._labels = labels

    @property
    def metrics(self) -> BatchMetrics:
        """Rows, tokens and speed."""
        return self._metrics

    @property
    def failures(self) -> list[Failure]:
        """The rows that failed."""
        return [result for result in self if isinstance(result, Failure)]

    def to_pandas(self) -> "pandas.DataFrame":
        """A row for each result. If the prompts were a pandas column, it has the same index."""
        from sdk._batch.views import data_frame

        return data_frame(self, self._columns, self._labels)

    def __len__(self) -> int:
        return len(self._results)

    def __iter__(self) -> Iterator[Result[T_co]]:
        return iter(self._results)

    @overload
    def __getitem__(self, index: int) -> Result[T_co]: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Result[T_co]]: ...
    def __getitem__(self, index: int | slice) -> Result[T_co] | Sequence[Result[T_co]]:
        return self._results[index]

    def __repr__(self) -> str:
        return f"<BatchResults: {self._metrics}>"

    def _repr_html_(self) -> str:
        from sdk._batch.views import results_html

        return results_html(self)
