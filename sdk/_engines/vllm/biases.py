"""A `SequenceBias` on vLLM, whose biases are fixed for a request.

A request is given those of its next token. When they change, it is submitted again with its answer
so far, which the prefix cache has. vLLM's custom logits processors would not do: its runners have
different ones, and one ignores them.
"""

from dataclasses import dataclass, field

from msgspec.structs import replace

from sdk._engines.interface import NOT_A_NUMBER, Engine, Token, TokenRequest
from sdk._engines.sequence_bias import summed
from sdk._types import measure
from sdk._types.errors import InvalidRequestError


@dataclass
class _Running:
    request: TokenRequest
    answer: list[int] = field(default_factory=list)
    cached_tokens: list[int | None] = field(default_factory=list)
    """By submission."""

    def next_biases(self) -> dict[int, float]:
        assert self.request.sequence_bias is not None
        tokens = self.request.prompt + self.answer
        return self.request.sequence_bias.biases(tokens, is_first=not self.answer)


class ResubmittingEngine:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._running: dict[int, _Running] = {}
        self._submitted: dict[int, dict[int, float]] = {}
        """The biases of those that the engine has."""
        self.facts, self.has_room = engine.facts, engine.has_room
        self.peak_memory, self.close = engine.peak_memory, engine.close

    def add(self, request: TokenRequest) -> None:
        if request.sequence_bias is None:
            return self._engine.add(request)
        sampling = request.sampling
        if request.constraint or sampling.frequency_penalty or sampling.presence_penalty:
            raise InvalidRequestError(
                "this model's generation config bans or biases tokens by those before them, which "
                "vLLM cannot do with output=, an enforced tool_choice, or a frequency or presence "
                'penalty; leave that out, or use engine="torch"'
            )
        running = _Running(request)
        self._submit(running)
        self._running[request.id] = running
        return None

    def step(self) -> list[Token]:
        tokens, stale = [], dict[int, _Running]()
        for token in self._engine.step():
            id_ = token.request_id
            if id_ in stale:
                continue
            tokens.append(token)
            if (running := self._running.get(id_)) and token.id != NOT_A_NUMBER:
                running.answer.append(token.id)
                if running.next_biases() != self._submitted[id_]:
                    stale[id_] = running
        for id_, running in stale.items():
            request = running.request
            if len(running.answer) < request.max_tokens:
                running.cached_tokens.append(measure.read_count(lambda: self.cached_tokens(id_)))  # noqa: B023
                self._engine.remove(id_)
                del self._submitted[id_]
                try:
                    self._submit(running)
                except InvalidRequestError as error:
                    tokens.append(Token(id_, NOT_A_NUMBER, failure=str(error)))
        return tokens

    def remove(self, request_id: int) -> None:
        is_ours = self._running.pop(request_id, None) is not None
        if self._submitted.pop(request_id, None) is not None or not is_ours:
            self._engine.remove(request_id)

    def cached_tokens(self, request_id: int) -> object:
        running = self._running.get(request_id)
        if running is not None and running.cached_tokens:
            return running.cached_tokens[0]
        return self._engine.cached_tokens(request_id)

    def _submit(self, running: _Running) -> None:
        request, count, biases = running.request, len(running.answer), running.next_biases()
        sampling = replace(
            request.sampling,
            logit_bias=summed(request.sampling.logit_bias, biases),
            min_tokens=max(request.sampling.min_tokens - count, 0),
            seed=(request.sampling.seed + (count << 40)) % 2**63,  # Or its draws would repeat.
        )
        prompt, left = request.prompt + running.answer, request.max_tokens - count
        self._engine.add(replace(request, prompt=prompt, max_tokens=left, sampling=sampling))
        self._submitted[request.id] = biases
