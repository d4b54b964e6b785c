"""Say an answer token by token, through the worker's own limits and stop strings."""

import codecs
import itertools
import string
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from sdk._engines.interface import Token, TokenScores
from sdk._formats.writing import AnswerParts, Markup
from sdk._prompting.language_model import LanguageModel
from sdk._testing.stand_in import FakeProfile
from sdk._types import measure
from sdk._types.events import Event, ReasoningDelta, TextDelta, ToolCall, new_call
from sdk._types.reply import Usage
from sdk._types.request import Finished, Request, Started, Update
from sdk._worker.request_state import RequestState

_FILLER = " and so on"
_LIKELY = -0.1


class FakeGeneration:
    def __init__(self, request: Request, model: FakeProfile, language: LanguageModel) -> None:
        """Raises whatever the real model would, before it generates."""
        self._request, self._model = request, model
        self._bytes_of = language.encoder.vocabulary.bytes_of
        self._replay = _Replay()
        self._state = RequestState(0, request, measure.now(), language, self._replay)
        self.started = Started(self._state.prompt_tokens, self._state.elapsed())
        self.is_greedy = not self._state.request.sampling.temperature

    def updates(self, said: AnswerParts, delay: float, *, breaks_off: bool) -> Iterator[Update]:
        state, count = self._state, self._request.logprobs
        for token in self._tokens(self._within_limit(said), breaks_off=breaks_off):
            scores = None if count is None else made_up_scores(self._model, token, _LIKELY, count)
            output = state.advance(Token(0, token, scores)).update
            yield replace(output, elapsed=output.elapsed + delay)
            if state.finish_reason is not None:
                usage = Usage(state.prompt_tokens, state.count, 0)
                yield Finished(state.finish_reason, usage, state.elapsed() + delay)
                return

    def _within_limit(self, said: AnswerParts) -> AnswerParts:
        tokens, most = self._model.tokenise(said.reasoning), self._request.max_reasoning_tokens
        if most is None or len(tokens) <= most:
            return said
        size = sum(len(self._bytes_of(token)) for token in tokens[:most])
        return said._replace(reasoning=said.reasoning.encode()[:size].decode(errors="ignore"))

    def _tokens(self, said: AnswerParts, *, breaks_off: bool) -> Iterator[int]:
        state, replay = self._state, self._replay
        markup = state.markup(said) if state.markup else Markup()
        yield from self._spoken(
            [
                _Part(markup.before_reasoning, None),
                _Part(said.reasoning, ReasoningDelta),
                _Part(markup.before_text, None),
                _Part(said.text, TextDelta),
                _Part(markup.after_text, None),
                *map(_Part, markup.calls, said.calls),
            ]
        )
        if breaks_off:
            return
        stops = state.request.stop_tokens
        while not stops or state.count < state.request.sampling.min_tokens:
            yield from self._spoken([_Part(_FILLER, TextDelta)])
        replay.begin([])
        named = stops.intersection(self._model.tokenise(markup.stop))
        yield min(named or stops & {self._model.eos} or stops)

    def _spoken(self, parts: "list[_Part]") -> Iterator[int]:
        """Before each token, the replay is told how far into the text it reaches."""
        whole, stops = "".join(part.text for part in parts), self._state.request.stop_tokens
        tokens: list[int] = []
        for token in self._model.tokenise(whole):
            if token in stops:  # A text that spells a stop token is still text.
                tokens += [
                    t for c in self._bytes_of(token).decode() for t in self._model.tokenise(c)
                ]
            else:
                tokens.append(token)
        data, sizes = whole.encode(), [len(self._bytes_of(token)) for token in tokens]
        # A tokenizer may add a space, or normalise the text. The last token ends it in any case.
        ends = [max(end + len(data) - sum(sizes), 0) for end in itertools.accumulate(sizes)]
        decode = codecs.getincrementaldecoder("utf-8")().decode
        self._replay.begin(parts)
        for token, start, end in zip(tokens, [0, *ends], ends, strict=False):
            self._replay.reached += len(decode(data[start:end]))
            yield token


def made_up_scores(model: FakeProfile, token: int, logprob: float, count: int) -> TokenScores:
    """The alternatives are letters, each less likely than the one before."""
    letters = dict.fromkeys(model.tokenise(" ".join(string.ascii_letters))) if count > 1 else ()
    others = (other for other in letters if other != token)
    top = [(token, logprob), *((other, logprob - 3 - n) for n, other in enumerate(others))]
    return TokenScores(logprob, top[:count])


class _Part(NamedTuple):
    text: str
    meaning: type[TextDelta] | type[ReasoningDelta] | ToolCall | None


class _Replay:
    """A `Parser` that knows beforehand what each character means."""

    is_reasoning = False

    def __init__(self) -> None:
        self.begin([])

    def begin(self, parts: list[_Part]) -> None:
        starts = itertools.accumulate((len(part.text) for part in parts), initial=0)
        self._parts = list(zip(starts, parts, strict=False))
        self._read = self.reached = 0

    def feed(self, token: int) -> list[Event]:
        events: list[Event] = []
        for start, (text, meaning) in self._parts:
            piece = text[max(self._read - start, 0) : max(self.reached - start, 0)]
            if piece and isinstance(meaning, type):
                events.append(meaning(piece))
            elif piece and isinstance(meaning, ToolCall) and self.reached >= start + len(text):
                events.append(meaning)
        self._read = self.reached
        return events

    def finish(self) -> list[Event]:
        """A call that a limit has cut short."""
        for start, (text, call) in self._parts:
            if isinstance(call, ToolCall) and start < self._read < start + len(text):
                raw = call.raw_arguments
                begins = text.rfind(raw) if raw in text else len(text) - len(raw)
                if (size := self._read - start - begins) > 0:
                    return [new_call(call.name, raw[:size], call.id)]
        return []
