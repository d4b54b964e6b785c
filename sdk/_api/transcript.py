"""Fold a request's updates into a reply, and work out its metrics. No I/O."""

from sdk._types.events import Event, ReasoningDelta, TextDelta, ToolCall
from sdk._types.measure import positive, rate
from sdk._types.reply import Metrics, Reply, TokenLogprobs, Usage
from sdk._types.request import Finished, Output, Started


class Transcript:
    def __init__(self) -> None:
        self.started: Started | None = None
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[ToolCall] = []
        self._token_ids: list[int] | None = None
        self._logprobs: list[TokenLogprobs] | None = None
        self._first_at: float | None = None
        self._last_at = 0.0

    @property
    def has_output(self) -> bool:
        return self._first_at is not None

    def add_tokens(self, output: Output) -> None:
        if self._first_at is None:
            self._first_at = output.elapsed
        self._last_at = output.elapsed
        if output.token_ids is not None:
            self._token_ids = self._token_ids or []
            self._token_ids += output.token_ids
        if output.logprobs is not None:
            self._logprobs = self._logprobs or []
            self._logprobs += output.logprobs

    def add_event(self, event: Event) -> None:
        if isinstance(event, TextDelta):
            self._text.append(event.text)
        elif isinstance(event, ReasoningDelta):
            self._reasoning.append(event.text)
        else:
            self._calls.append(event)

    def so_far(self, elapsed: float) -> Reply[None]:
        """The reply of a request that did not run to its end."""
        usage = Usage(
            prompt_tokens=self.started.prompt_tokens if self.started else None,
            completion_tokens=None if self._token_ids is None else len(self._token_ids),
        )
        return self.reply(Finished("cancelled", usage, elapsed))

    def reply(self, finished: Finished) -> Reply[None]:
        return Reply(
            text="".join(self._text),
            reasoning="".join(self._reasoning),
            tool_calls=list(self._calls),
            finish_reason=finished.reason,
            parsed=None,
            token_ids=self._token_ids,
            logprobs=self._logprobs,
            usage=finished.usage,
            metrics=self._metrics(finished),
        )

    def _metrics(self, finished: Finished) -> Metrics:
        usage = finished.usage
        queue_time = self.started.elapsed if self.started else None
        prompt_rate = generation_rate = None
        if self._first_at is not None:
            if usage.prompt_tokens is not None:
                computed = usage.prompt_tokens - (usage.cached_tokens or 0)
                prompt_rate = rate(computed, self._first_at - (queue_time or 0))
            if usage.completion_tokens is not None:
                generation_rate = rate(usage.completion_tokens - 1, self._last_at - self._first_at)
        return Metrics(
            time_to_first_token=positive(self._first_at),
            total_time=positive(finished.elapsed),
            queue_time=positive(queue_time),
            peak_memory=finished.peak_memory,
            prompt_tokens_per_second=prompt_rate,
            generation_tokens_per_second=generation_rate,
        )
