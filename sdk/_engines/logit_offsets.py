"""What biases, `min_tokens` and the answer's penalties add to a request's logits."""

import math

from sdk._engines.interface import TokenRequest
from sdk._engines.sequence_bias import summed


class LogitOffsets:
    def __init__(self, request: TokenRequest) -> None:
        self._sampling = request.sampling
        self._barred = dict.fromkeys(request.stop_tokens, -math.inf)
        self._count = 0
        self._sequence_bias = request.sequence_bias
        self._tokens = list(request.prompt) if request.sequence_bias else []
        self.penalties: dict[int, float] = {}
        """By token, for frequency and presence. They come after the repetition penalty."""

    def biases(self, vocab_size: int) -> dict[int, float]:
        """By token. They come before it."""
        biases = self._sampling.logit_bias
        if self._sequence_bias is not None:
            more = self._sequence_bias.biases(self._tokens, is_first=not self._count)
            biases = summed(biases, more)
        barred = self._barred if self._count < self._sampling.min_tokens else {}
        return {id_: bias for id_, bias in (biases | barred).items() if id_ < vocab_size}

    def accept(self, token: int) -> None:
        self._count += 1
        self._tokens.append(token)
        frequency, presence = self._sampling.frequency_penalty, self._sampling.presence_penalty
        if frequency or presence:
            self.penalties[token] = self.penalties.get(token, -presence) - frequency
