"""What biases, `min_tokens` and the answer's penalties add to a request's logits."""

import math

from sdk._engines.interface import TokenRequest
from sdk._engines.sequence_bias import summed


def biases(
    request: TokenRequest, tokens: list[int], num_answered: int, vocab_size: int
) -> dict[int, float]:
    """By token. `tokens` are the prompt and the answer so far, which only a sequence bias reads."""
    found = request.sampling.logit_bias
    if request.sequence_bias is not None:
        found = summed(found, request.sequence_bias.biases(tokens, is_first=not num_answered))
    if num_answered < request.sampling.min_tokens:
        found = found | dict.fromkeys(request.stop_tokens, -math.inf)
    return {id_: bias for id_, bias in found.items() if id_ < vocab_size}


class LogitOffsets:
    """For a sampler that sees each token before it chooses the next."""

    def __init__(self, request: TokenRequest) -> None:
        self._request = request
        self._count = 0
        self._tokens = list(request.prompt) if request.sequence_bias else []
        self.penalties: dict[int, float] = {}
        """By token, for frequency and presence. They come after the repetition penalty."""

    def biases(self, vocab_size: int) -> dict[int, float]:
        """They come before it."""
        return biases(self._request, self._tokens, self._count, vocab_size)

    def accept(self, token: int) -> None:
        self._count += 1
        self._tokens.append(token)
        sampling = self._request.sampling
        frequency, presence = sampling.frequency_penalty, sampling.presence_penalty
        if frequency or presence:
            self.penalties[token] = self.penalties.get(token, -presence) - frequency
