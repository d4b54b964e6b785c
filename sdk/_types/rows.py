"""A batch job's failed rows and totals."""

from dataclasses import dataclass
from typing import TypeAlias

from sdk._types.errors import SDKError
from sdk._types.reply import Reply, T_co


@dataclass(frozen=True, slots=True)
class Failure:
    """A batch's row that has no reply.

    Attributes:
        index: The row's place in the input, from 0.
        error: What `chat` would have raised. Any text so far is in its `.partial`.
    """

    index: int
    error: SDKError

    def __str__(self) -> str:
        return f"{type(self.error).__name__}: {self.error}"


Result: TypeAlias = Reply[T_co] | Failure


@dataclass(frozen=True, slots=True, kw_only=True)
class BatchMetrics:
    """Totals over a job's rows. A token figure is `None` if a whole reply lacks its count.

    Attributes:
        rows: All of them, the failed and the resumed included.
        failed: The rows that are a `Failure`.
        resumed: The rows that were read from the checkpoint.
        prompt_tokens: The sum over all rows.
        completion_tokens: The sum over all rows.
        total_time: Seconds that this run took.
        tokens_per_second: This run's completion tokens, over its time after the resumed rows.
    """

    rows: int
    failed: int
    resumed: int
    prompt_tokens: int | None
    completion_tokens: int | None
    total_time: float | None
    tokens_per_second: float | None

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
