"""The SDK's sampling in MLX.

mlx-lm's own sampler filters before temperature, penalises only the last 20 tokens, takes
log-probabilities after penalties, and draws from a global generator.
"""

from collections import deque

import mlx.core as mx
import numpy as np

from sdk._engines import logit_offsets
from sdk._engines.interface import NOT_A_NUMBER, Sampling, TokenRequest, TokenScores


class MlxSampler:
    """One request's logits processor and sampler."""

    def __init__(self, request: TokenRequest) -> None:
        self._request, self._sampling = request, request.sampling
        self._top = request.logprobs
        self._constraint = request.constraint
        self._prompt_length = len(request.prompt)
        self._key = mx.random.key(request.sampling.seed)
        self._logits = mx.array([])
        # `BatchGenerator` samples one token ahead of the one that it returns.
        self._raw_logprobs: deque[mx.array] = deque()

    @staticmethod
    def is_needed(request: TokenRequest) -> bool:
        """If not, `greedy` over the whole batch is the same, and quicker."""
        sampling = request.sampling
        is_greedy = sampling.temperature == 0 and sampling.repetition_penalty == 1
        penalises = sampling.frequency_penalty or sampling.presence_penalty
        if penalises or sampling.logit_bias or sampling.min_tokens or request.sequence_bias:
            return True
        return not is_greedy or request.logprobs is not None or request.constraint is not None

    def process_logits(self, context: mx.array, logits: mx.array) -> mx.array:
        row = logits[0].astype(mx.float32)
        if self._top is not None:
            self._raw_logprobs.append(row - mx.logsumexp(row))
        sampling, answer = self._sampling, context[self._prompt_length :]
        # Reading the tokens waits for the device.
        tokens: list[int] = np.array(context).tolist() if self._request.sequence_bias else []
        if biases := logit_offsets.biases(self._request, tokens, answer.size, row.size):
            row = row.at[mx.array(list(biases))].add(mx.array(list(biases.values()), mx.float32))
        if (penalty := sampling.repetition_penalty) != 1:
            seen = mx.zeros(row.shape, dtype=mx.bool_)
            seen[context] = True
            row = mx.where(seen, mx.where(row > 0, row / penalty, row * penalty), row)
        if answer.size and (sampling.frequency_penalty or sampling.presence_penalty):
            counts = mx.zeros(row.shape).at[answer].add(1)  # On the device, which runs ahead.
            row = (
                row - sampling.frequency_penalty * counts - sampling.presence_penalty * (counts > 0)
            )
        if self._constraint is not None:
            if context.size > self._prompt_length and (last := int(context[-1])) != NOT_A_NUMBER:
                self._constraint.accept(last)
            bits = np.frombuffer(self._constraint.allowed(row.size), dtype=np.uint8)
            allowed = np.unpackbits(bits, count=row.size, bitorder="little")
            row = mx.where(mx.array(allowed) != 0, row, -mx.inf)
        self._logits = row
        return logits

    def sample(self, logprobs: mx.array) -> mx.array:
        # `logprobs` was rounded to the model's dtype, so those from `process_logits` replace it.
        if self._sampling.temperature == 0:
            return _flag_nan(mx.argmax(self._logits)[None], logprobs)
        keys = mx.random.split(self._key)
        self._key = keys[0]
        logits = _filter(self._logits / self._sampling.temperature, self._sampling)
        return _flag_nan(mx.random.categorical(logits[None], key=keys[1]), logprobs)

    def scores(self, token: int) -> TokenScores | None:
        """The scores for the next token that `BatchGenerator` has returned."""
        if self._top is None:
            return None
        return scores_of(self._raw_logprobs.popleft(), token, self._top)


def scores_of(logprobs: mx.array, token: int, count: int) -> TokenScores:
    best = mx.argpartition(-logprobs, count)[:count] if count else ()
    top = [(int(id_), float(logprobs[id_])) for id_ in best]
    return TokenScores(float(logprobs[token]), sorted(top, key=lambda pair: -pair[1]))


def greedy(logprobs: mx.array) -> mx.array:
    """For all the requests that need no `MlxSampler`, together."""
    return _flag_nan(mx.argmax(logprobs, axis=-1), logprobs)


def _flag_nan(tokens: mx.array, logprobs: mx.array) -> mx.array:
    """On the device, so that reading the token tells all. It is a valid index: the last."""
    is_finite = mx.isfinite(logprobs).any(axis=-1)
    return mx.where(is_finite, tokens.astype(mx.int32), NOT_A_NUMBER)


def _filter(logits: mx.array, sampling: Sampling) -> mx.array:
    def drop_below(floor: mx.array) -> mx.array:
        return mx.where(logits < floor, -mx.inf, logits)

    if sampling.min_p > 0:
        logits = drop_below(logits.max() + mx.log(mx.array(sampling.min_p)))
    if 0 < sampling.top_k < logits.size:
        logits = drop_below(mx.topk(logits, sampling.top_k).min())
    if sampling.top_p < 1:
        ordered = mx.sort(logits)
        in_tail = mx.cumsum(mx.softmax(ordered)) <= 1 - sampling.top_p
        logits = drop_below(ordered[mx.minimum(in_tail.sum(), logits.size - 1)])
    return logits
