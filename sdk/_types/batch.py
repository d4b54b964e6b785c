"""A batch job's failed rows and totals."""

from dataclasses import dataclass
from typing import TypeAlias

from sdk._types.errors import SDKError
from sdk._types.reply import Reply, T_co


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
