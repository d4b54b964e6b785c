"""An `Engine` that gives scripted tokens, for the worker's own loop to run."""

import itertools
import string
from collections.abc import Callable, Iterator

from sdk._engines.interface import NOT_A_NUMBER, Token, TokenRequest, TokenScores
from sdk._prompting.chat_format import EncodedPrompt
from sdk._testing.profile import FakeProfile, facts_for

_FILLER = " and so on"
_LIKELY = -0.1

TokenScript = Callable[[TokenRequest], Iterator[tuple[int, float]]]
"""A request's tokens, each with its log-probability. If they run out, the request fails."""


class ScriptedEngine:
    facts = facts_for(0)  # The loop asks only whether it verifies drafts.

    def __init__(self, model: FakeProfile, script: TokenScript) -> None:
        self._model, self._script = model, script
        self._running: dict[int, Iterator[Token]] = {}

    def has_room(self, request: TokenRequest) -> bool:
        return True

    def add(self, request: TokenRequest) -> None:
        self._running[request.id] = self._tokens(request)

    def step(self) -> list[Token]:
        return [next(tokens) for tokens in self._running.values()]

    def remove(self, request_id: int) -> None:
        del self._running[request_id]

    def cached_tokens(self, request_id: int) -> int:
        return 0

    def peak_memory(self) -> None:
        return None

    def close(self) -> None:
        pass

    def _tokens(self, request: TokenRequest) -> Iterator[Token]:
        """The alternatives are letters, each less likely than the one before."""
        count = request.logprobs
        letters = self._model.tokenize(" ".join(string.ascii_letters)) if (count or 0) > 1 else []
        for token, logprob in self._script(request):
            others = (other for other in dict.fromkeys(letters) if other != token)
            top = [(token, logprob), *((other, logprob - 3 - n) for n, other in enumerate(others))]
            yield Token(
                request.id, token, None if count is None else TokenScores(logprob, top[:count])
            )
        yield Token(request.id, NOT_A_NUMBER, failure="the script breaks off")


def answering(
    tokens: list[int], prompt: EncodedPrompt, model: FakeProfile, *, breaks_off: bool
) -> TokenScript:
    """Say what `model.write` gave, and go on for as long as the request forbids an end."""
    *body, stop = tokens
    unsaid, spelt = iter(body), bytearray()
    bytes_of = model.require_language().encoder.vocabulary.bytes_of

    def script(request: TokenRequest) -> Iterator[tuple[int, float]]:
        if prompt.after_reasoning and len(request.prompt) > len(prompt.tokens):
            # The loop has closed the reasoning, so the rest of that is left out.
            close = b"".join(map(bytes_of, prompt.after_reasoning.tokens)).strip()
            for token in unsaid:
                spelt.extend(bytes_of(token))
                if close in spelt[-len(close) - len(bytes_of(token)) :]:
                    break
        count = 0
        for token in unsaid:
            count += 1
            spelt.extend(bytes_of(token))
            yield token, _LIKELY
        if breaks_off:
            return
        while not request.stop_tokens or count < request.sampling.min_tokens:
            count += len(filler := model.tokenize(_FILLER))
            yield from zip(filler, itertools.repeat(_LIKELY))
        yield stop, _LIKELY

    return script
