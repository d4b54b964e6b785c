"""A request's updates as OpenAI's JSON: chunks of a stream, or one document. No I/O."""

import secrets
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from sdk._openai import responses
from sdk._openai.extension import ChoiceExtension
from sdk._serve.choices import Echo, Item
from sdk._serve.requests import CompletionRequest
from sdk._types import limits
from sdk._types.errors import InvalidRequestError
from sdk._types.events import Event, TextDelta, ToolCall
from sdk._types.reply import TokenLogprobs, Usage
from sdk._types.request import Finished, Output, Started

Json = dict[str, object]


@dataclass
class _Part:
    """Of one choice: a chunk's worth, or all of it."""

    events: list[Event] = field(default_factory=list)
    token_ids: list[int] = field(default_factory=list)
    logprobs: list[TokenLogprobs] = field(default_factory=list)
    first_token: str | None = None

    def add(self, item: Echo | Output) -> "_Part":
        if isinstance(item, Output):
            self.events += item.events
            self.token_ids += item.token_ids or ()
            self.logprobs += item.logprobs or ()
        else:
            self.events.append(TextDelta(item.text))
            if item.scores is not None:
                self.first_token = item.scores.first_token
                self.logprobs += (token for score in item.scores.scores for token in score.tokens)
        return self


class CompletionWriter:
    def __init__(self, body: CompletionRequest, model: str) -> None:
        self._body, count = body, len(body.requests)
        kind = "chat.completion" + ".chunk" * body.is_streamed
        self._head: Json = {
            "id": f"{'chatcmpl' if body.is_chat else 'cmpl'}-{secrets.token_hex(12)}",
            "object": kind if body.is_chat else "text_completion",
            "created": int(time.time()),
            "model": model,
        }
        if body.is_streamed and body.wants_usage:
            self._head["usage"] = None  # Until the last chunk.
        self._finished: dict[int, Finished] = {}
        self._parts = defaultdict[int, _Part](_Part)
        self._written: dict[int, msgspec.Raw] = {}
        self._size = 0
        self._calls, self._offsets = [0] * count, [responses.Offsets() for _ in range(count)]

    def add(self, index: int, item: Item) -> int:
        """For `whole`. A choice that ends is kept as JSON. Return the bytes that are kept."""
        if isinstance(item, Echo | Output):
            self._parts[index].add(item)
        if not isinstance(item, Finished):
            return self._size
        self._finished[index], part = item, self._parts.pop(index, _Part())
        message = responses.write_answer(part.events)
        said: Json = {"message": message} if self._body.is_chat else {"text": message["content"]}
        written = msgspec.json.encode(self._choice(index, said, part, item.reason))
        self._written[index] = msgspec.Raw(written)
        self._size += len(written)
        if self._size > limits.ANSWER_BYTES:
            raise InvalidRequestError(
                f"the answer is over the limit of {limits.ANSWER_BYTES:,} bytes; "
                "stream it, or ask for fewer choices or log-probabilities"
            )
        return self._size

    def whole(self) -> Json:
        choices = [self._written[index] for index in range(len(self._written))]
        return {**self._head, "choices": choices, "usage": self._usage()}

    def chunks(self, index: int, item: Item, now: float) -> Iterator[Json]:
        if isinstance(item, Started):
            opening = self._choice(index, self._said({"role": "assistant", "content": ""}))
            measured = ChoiceExtension(
                elapsed=item.elapsed, sent_at=now, prompt_tokens=item.prompt_tokens
            )
            if self._body.is_chat or self._body.sdk:
                yield self._chunk([opening], measured)
        elif isinstance(item, Finished):
            self._finished[index] = item
            measured = ChoiceExtension(elapsed=item.elapsed, peak_memory=item.peak_memory)
            yield self._chunk([self._choice(index, self._said({}), None, item.reason)], measured)
            if self._body.wants_usage and len(self._finished) == len(self._body.requests):
                yield self._chunk([], measured) | {"usage": self._usage()}
        else:
            yield from self._output(index, _Part().add(item), getattr(item, "elapsed", now))

    def _output(self, index: int, part: _Part, elapsed: float) -> Iterator[Json]:
        """A chunk for each event, since one that held several would lose their order."""
        deltas = []
        for event in part.events:
            deltas.append(responses.write_delta(event, self._calls[index]))
            self._calls[index] += isinstance(event, ToolCall)
        if not deltas and (self._body.wants_ids or part.logprobs):
            deltas.append({})
        for left, delta in enumerate(deltas, 1 - len(deltas)):
            choice = self._choice(index, self._said(delta), None if left else part)
            yield self._chunk([choice], ChoiceExtension(elapsed=elapsed))

    def _said(self, delta: Json) -> Json:
        return {"delta": delta} if self._body.is_chat else {"text": delta.get("content", "")}

    def _choice(
        self, index: int, said: Json, part: _Part | None = None, reason: str | None = None
    ) -> Json:
        body = self._body
        choice: Json = {"index": index, **said, "logprobs": None, "finish_reason": reason}
        if part is not None and body.wants_ids:
            choice["token_ids"] = part.token_ids
        if part is None or body.requests[index].logprobs is None:
            return choice
        if body.is_chat or body.sdk:
            choice["logprobs"] = responses.write_logprobs(part.logprobs, is_exact=bool(body.sdk))
        else:
            offsets, first = self._offsets[index], part.first_token
            choice["logprobs"] = responses.write_text_logprobs(part.logprobs, offsets, first)
        return choice

    def _chunk(self, choices: list[Json], measured: ChoiceExtension) -> Json:
        return {**self._head, "choices": choices, **({"sdk": measured} if self._body.sdk else {})}

    def _usage(self) -> Json:
        """A prompt counts once, however many samples it has."""
        usages = [self._finished[index].usage for index in range(len(self._finished))]
        firsts = usages[:: self._body.samples]
        cached = [usage.cached_tokens for usage in firsts if usage.cached_tokens is not None]
        return responses.write_usage(
            Usage(
                sum(usage.prompt_tokens or 0 for usage in firsts),
                sum(usage.completion_tokens or 0 for usage in usages),
                sum(cached) if len(cached) == len(firsts) else None,
            )
        )
