"""Fold a request's updates into a reply, and work out its metrics. No I/O."""

from sdk._core.timeline import Timeline
from sdk._types.events import Event, ReasoningDelta, TextDelta, ToolCall
from sdk._types.measure import positive, rate
from sdk._types.reply import Metrics, Reply, TokenLogprobs, Usage
from sdk._types.request import Finished, Output, Started


class ReplyBuilder:
    def __init__(self, *, is_rerun: bool = False) -> None:
        self.timeline = Timeline()
        self._is_rerun = is_rerun
        self._started: Started | None = None
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[ToolCall] = []
        self._token_ids: list[int] | None = None
        self._logprobs: list[TokenLogprobs] | None = None
        self._first_at: float | None = None

    @property
    def has_output(self) -> bool:
        return self._first_at is not None

    @property
    def started(self) -> Started | None:
        return self._started

    @started.setter
    def started(self, started: Started) -> None:
        self._started = started
        self.timeline.is_local = True
        if self._is_rerun:
            self.timeline.sent_at = started.elapsed

    def add_tokens(self, output: Output) -> None:
        if self._first_at is None:
            self._first_at = output.elapsed
        self.timeline.add(output)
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
            prompt_tokens=self._started.prompt_tokens if self._started else None,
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
        queue_time = self._started.elapsed if self._started else None
        return Metrics(
            time_to_first_token=positive(self._first_at),
            total_time=positive(finished.elapsed),
            queue_time=positive(queue_time),
            peak_memory=finished.peak_memory,
            prompt_tokens_per_second=self._prompt_rate(finished),
            generation_tokens_per_second=self.timeline.generation_rate(finished),
        )

    def _prompt_rate(self, finished: Finished) -> float | None:
        usage, end = finished.usage, self.timeline.prefill_end(finished)
        if end is None or usage.prompt_tokens is None:
            return None
        # Most servers cache prompts whether or not they say so, and no count has come yet for a
        # call that was cut off.
        if usage.cached_tokens is None and (not self._started or finished.reason == "cancelled"):
            return None
        began = self._started.elapsed if self._started else self.timeline.sent_at
        return rate(usage.prompt_tokens - (usage.cached_tokens or 0), end - began)
