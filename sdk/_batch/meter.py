"""Count a job's rows and tokens, and show them as a bar."""

import sys
from collections import Counter
from typing import TYPE_CHECKING, NoReturn, Self

from sdk._batch.plan import Done
from sdk._batch.results import BatchMetrics, Failure
from sdk._display.progress import is_watched
from sdk._display.terminal import in_notebook
from sdk._types import measure

if TYPE_CHECKING:
    from tqdm import tqdm


class Meter:
    def __init__(self, total: int | None, *, show: bool | None) -> None:
        self._total = total
        self._show = is_watched() if show is None else show
        self._counts: Counter[str] = Counter()
        self._began = measure.now()
        self._bar: tqdm[NoReturn] | None = None

    def __enter__(self) -> Self:
        self._began = measure.now()
        if self._show:
            from tqdm import tqdm

            self._bar = tqdm(
                total=self._total,
                unit="row",
                # Rows end in bursts, so the time left comes from the average of the whole run.
                smoothing=0,
                miniters=1,
                mininterval=0.25,
                dynamic_ncols=True,
                file=sys.stdout if in_notebook() else sys.stderr,
            )
        return self

    def __exit__(self, *exc_info: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def add(self, done: Done[object]) -> None:
        counts, result = self._counts, done.result
        counts["rows"] += 1
        counts["failed"] += isinstance(result, Failure)
        counts["resumed"] += done.resumed
        if reply := result.error.partial if isinstance(result, Failure) else result:
            if reply.usage.prompt_tokens is not None:
                counts["prompt_tokens"] += reply.usage.prompt_tokens
            if reply.usage.completion_tokens is not None:
                counts["completion_tokens"] += reply.usage.completion_tokens
                counts["new_tokens"] += 0 if done.resumed else reply.usage.completion_tokens
        if self._bar is not None:
            self._draw(self._bar, resumed=done.resumed)

    def metrics(self) -> BatchMetrics:
        counts, elapsed = self._counts, measure.now() - self._began
        return BatchMetrics(
            rows=counts["rows"],
            failed=counts["failed"],
            resumed=counts["resumed"],
            prompt_tokens=counts.get("prompt_tokens"),
            completion_tokens=counts.get("completion_tokens"),
            total_time=measure.positive(elapsed),
            tokens_per_second=measure.rate(counts["new_tokens"], elapsed),
        )

    def _draw(self, bar: "tqdm[NoReturn]", *, resumed: bool) -> None:
        metrics = self.metrics()
        figures = [(metrics.tokens_per_second, "{:,.1f} tokens/s"), (metrics.failed, "{:,} failed")]
        bar.set_postfix_str(", ".join(form.format(n) for n, form in figures if n), refresh=False)
        bar.initial += resumed  # tqdm leaves these out of the rate, and so of the time left.
        bar.update()
