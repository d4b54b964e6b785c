"""Turn the bytes of a server's answer into updates. No I/O."""

import codecs
from collections.abc import Iterator

from sdk._backends.remote import bodies, mlx_logprobs, profiles
from sdk._backends.remote.call_assembler import CallAssembler
from sdk._backends.remote.content import Content
from sdk._backends.remote.sse import EventDecoder, ServerEvent
from sdk._openai import chunks
from sdk._types.errors import OutputError, ServerError, TransportError
from sdk._types.events import Event, TextDelta, ToolCall
from sdk._types.reply import FinishReason
from sdk._types.request import Finished, Output, Request

_LENGTH = ("length", "max_tokens", "model_length")
_FAILED = ("abort", "error", "content_filter", "repetition")
_BLANK = b" \t\r\n" + codecs.BOM_UTF8
_LARGE_BYTES = 2**18


class CompletionReader:
    """Feed it until `is_over` or the body ends. Then call `flush`, and then `finish`.

    Times are seconds since the call. After an error, `salvage` gives what was held back.
    """

    def __init__(self, request: Request, redact: bodies.Redact, *, sent_at: float = 0) -> None:
        self._sent_at = sent_at
        self._streams_all = False
        self._request = request
        self._redact = redact
        self._decoder = EventDecoder()
        self._is_stream: bool | None = None
        self._body = bytearray()
        self._content = Content(request.stop, is_chat=not isinstance(request.prompt, str))
        self._assembler = CallAssembler()
        self._called: list[str] = []
        self._usage: dict[str, object] = {}
        self._reason: str | None = None
        self._last_at: float | None = None
        self._has_text = self._has_logprobs = False
        self.is_done = False
        """The server has said that nothing more will come."""

    @property
    def has_output(self) -> bool:
        return self._last_at is not None

    @property
    def is_over(self) -> bool:
        return self.is_done or self._content.stopped

    @property
    def is_whole(self) -> bool:
        """At most the usage is still to come."""
        return self.is_over or self._reason is not None

    @property
    def is_large_document(self) -> bool:
        """`flush` has much to do, and shares nothing with `salvage`."""
        return len(self._body) > _LARGE_BYTES

    def feed(self, piece: bytes, elapsed: float) -> Iterator[Output]:
        # The first byte tells a stream from a document more truly than the content type does.
        if self._is_stream is None and (first := piece.lstrip(_BLANK)[:1]):
            self._is_stream = first not in b"{[<"
        if self._is_stream is False:
            self._body += piece if self._body else piece.lstrip(_BLANK)
        else:
            for event in self._decoder.feed(piece):
                if output := self._read_event(event, elapsed):
                    yield output
                if self.is_over:
                    return

    def flush(self, elapsed: float) -> Iterator[Output]:
        if self._is_stream is False:
            if output := self._read_chunk(self._body.decode(errors="replace"), elapsed):
                yield output
        elif not self.is_whole:
            raise TransportError("the server's answer broke off: it ended with no finish reason")
        if not self.has_output:
            said = bodies.summary(self._body.decode(errors="replace"), self._redact)
            raise ServerError(f"the server's answer has no choices: {said}", 200)
        cut_short = self._is_at_limit() or self._reason in _FAILED
        calls = self._assembler.finish(cut_short=cut_short or self._content.stopped)
        yield from self._release([*self._content.finish(cut_short=cut_short), *calls])

    def salvage(self) -> Iterator[Output]:
        if self._is_stream is False:
            return
        calls = [c for c in self._assembler.finish(cut_short=True) if c.arguments is not None]
        yield from self._release([*self._content.finish(cut_short=True), *calls])

    def finish(self, elapsed: float) -> Finished:
        reason: FinishReason = "tool_calls" if self._called else "stop"
        if not self._content.stopped:
            if self._reason in _FAILED:
                raise ServerError(f"the server ended the answer early: {self._reason}", 200)
            if self._is_at_limit():
                reason = "length"
        self._check_tool_choice(reason)
        if self._request.logprobs is not None and self._has_text and not self._has_logprobs:
            message = "the server ignored logprobs; the answer is in .partial"
            raise ServerError(message, 200, code="no_logprobs")
        reasoning, uncounted = chunks.read_reasoning_tokens(self._usage)
        return Finished(
            reason,
            chunks.read_usage(self._usage),
            elapsed,
            reasoning_tokens=reasoning,
            uncounted_tokens=uncounted,
            streams_all=self._streams_all,
        )

    def _read_event(self, event: ServerEvent, elapsed: float) -> Output | None:
        if event.kind == "error":
            raise bodies.error_from(200, event.data, self._redact)
        if (data := event.data.strip()) == "[DONE]":
            self.is_done = True
        elif data and (event.kind == "message" or '"choices"' in data):
            return self._read_chunk(data, elapsed)
        return None

    def _read_chunk(self, text: str, elapsed: float) -> Output | None:
        bodies.check_size(text)
        chunk = chunks.read_ordinary(text)
        if chunk is None:  # The next chunk may bring the other half of a surrogate pair.
            chunk = bodies.decode(text, chunks.Chunk, self._redact, keep_surrogates=True)
        if self._last_at is None:
            self._streams_all |= profiles.by_fingerprint(chunk.system_fingerprint).streams_all
        so_far = None
        if isinstance(chunk.usage, dict):
            so_far = chunks.read_usage(chunk.usage).completion_tokens
            for name, count in chunk.usage.items():
                if count is not None:
                    self._usage[name] = count
        if not chunk.choices:
            return None
        choice = chunk.choices[0]
        delta = choice.delta or choice.message or chunks.Delta(content=choice.text)
        thought, said = delta.texts()
        events = self._content.think(thought) if thought else []
        events += self._content.say(said)
        size = len(thought) + len(said)
        for piece in delta.tool_calls or []:
            size += self._assembler.feed(piece)
        token_ids = chunks.read_token_ids(choice.token_ids)
        logprobs = None
        if self._request.logprobs is not None:
            logprobs = chunks.read_logprobs(choice.logprobs, token_ids, self._request.logprobs)
            if logprobs and profiles.by_fingerprint(chunk.system_fingerprint).has_raw_logprobs:
                logprobs = mlx_logprobs.corrected(logprobs, self._request)
            self._has_logprobs |= logprobs is not None
        is_end = bool(choice.finish_reason) and self._reason is None
        self._reason = self._reason or choice.finish_reason or None
        # A chunk with only the role may come long before the first token.
        if thought or said or delta.tool_calls or token_ids or logprobs or is_end:
            self._last_at = elapsed
            is_reasoning = 0 < size == len(thought)
            timing = (size, is_reasoning, self._sent_at, so_far)
            return Output(self._noted(events), elapsed, token_ids, logprobs, *timing)
        return None

    def _release(self, events: list[Event]) -> Iterator[Output]:
        if events and self._last_at is not None:
            yield Output(self._noted(events), self._last_at)

    def _noted(self, events: list[Event]) -> list[Event]:
        for event in events:
            if isinstance(event, ToolCall):
                self._called.append(event.name)
            elif isinstance(event, TextDelta) and event.text.strip():
                self._has_text = True
        return events

    def _is_at_limit(self) -> bool:
        if self._reason is not None:
            return self._reason in _LENGTH
        limit = self._request.max_tokens
        used = chunks.read_usage(self._usage).completion_tokens
        return limit is not None and (used or 0) >= limit

    def _check_tool_choice(self, reason: FinishReason) -> None:
        choice, called = self._request.tool_choice, self._called
        if choice == "auto":
            if self._reason == "tool_calls" and reason == "stop":
                raise OutputError("the server reported a tool call, but sent none")
            return
        if choice == "none":
            is_honoured = not called
        elif called:
            is_honoured = choice == "required" or set(called) == {choice}
        else:
            is_honoured = reason == "length" and not self._has_text  # Cut while it reasoned.
        if not is_honoured:
            raise OutputError(
                f"the server did not honour tool_choice={choice!r}: its answer, which is in "
                f".partial, calls {self._redact(', '.join(called)) or 'no tool'}"
            )
