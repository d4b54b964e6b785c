"""The SDK's sampling in NumPy, on llama.cpp's logits."""

import math
import random

import numpy as np

from sdk._engines.interface import NOT_A_NUMBER, Sampling, Token, TokenRequest, TokenScores
from sdk._engines.llamacpp.context import Logits
from sdk._engines.logit_offsets import LogitOffsets


class LlamaCppSampler:
    """One request's. Each token takes one random number, so a batch does not change a draw."""

    def __init__(self, request: TokenRequest) -> None:
        self._request = request
        self._offsets = LogitOffsets(request)
        self._random = random.Random(request.sampling.seed)
        self._seen = set(request.prompt) if request.sampling.repetition_penalty != 1 else None

    def sample(self, raw: Logits) -> Token:
        """If the logits are not finite, no state changes."""
        request = self._request
        token = int(raw.argmax())  # The first NaN, if there is one.
        highest = float(raw[token])
        if not math.isfinite(highest):
            return Token(request.id, NOT_A_NUMBER)

        logits = _offset(raw, self._offsets.biases(len(raw)))
        if self._seen is not None:
            seen, penalty = np.fromiter(self._seen, np.intp), request.sampling.repetition_penalty
            logits, values = logits.copy(), logits[seen]
            logits[seen] = np.where(values > 0, values / penalty, values * penalty)
        logits = _offset(logits, self._offsets.penalties)
        ids = None
        if request.constraint is not None:
            bits = np.frombuffer(request.constraint.allowed(len(raw)), np.uint8)
            ids = np.flatnonzero(np.unpackbits(bits, count=len(raw), bitorder="little").view(bool))
            if not len(ids):  # The grammar has failed, which the worker is about to see.
                ids = np.array([token])
            logits = logits[ids]
        if request.sampling.temperature > 0:
            token = _draw(logits, request.sampling, self._random.random())
        elif logits is not raw:
            token = int(logits.argmax())
        if ids is not None:
            token = int(ids[token])

        self._offsets.accept(token)
        if self._seen is not None:
            self._seen.add(token)
        if request.constraint is not None:
            request.constraint.accept(token)
        count = request.logprobs
        scores = None if count is None else _scores(raw - highest, token, count)
        return Token(request.id, token, scores)

    def score(self, raw: Logits, token: int) -> TokenScores | None:
        highest = float(raw.max())
        top = self._request.logprobs or 0
        return _scores(raw - highest, token, top) if math.isfinite(highest) else None


def _offset(logits: Logits, offsets: dict[int, float]) -> Logits:
    if offsets:
        logits = logits.copy()
        logits[list(offsets)] += np.fromiter(offsets.values(), np.float32)
    return logits


def _draw(logits: Logits, sampling: Sampling, uniform: float) -> int:
    """By the inverse of the cumulative distribution. A filter keeps all that tie with its last."""
    weights = np.exp((logits - logits.max()) / np.float32(sampling.temperature))
    floor = max(sampling.min_p, float(np.finfo(np.float32).tiny))
    if 0 < sampling.top_k < len(weights):
        floor = max(floor, float(np.partition(weights, -sampling.top_k)[-sampling.top_k]))
    ids = np.flatnonzero(weights >= floor)
    weights = weights[ids]
    if sampling.top_p < 1:
        ordered = np.sort(weights)
        tail = ordered.cumsum(dtype=np.float64)
        dropped = np.searchsorted(tail, (1 - sampling.top_p) * tail[-1], side="right")
        kept = weights >= ordered[min(int(dropped), len(ordered) - 1)]
        ids, weights = ids[kept], weights[kept]
    cumulative = weights.cumsum(dtype=np.float64)
    return int(ids[np.searchsorted(cumulative, uniform * cumulative[-1])])


def _scores(shifted: Logits, token: int, count: int) -> TokenScores:
    total = math.log(np.exp(shifted).sum(dtype=np.float64))
    count = min(count, len(shifted))
    best = np.argpartition(shifted, -count)[-count:].tolist() if count else []
    best.sort(key=lambda id_: (-shifted[id_], id_))
    return TokenScores(
        float(shifted[token]) - total, [(i, float(shifted[i]) - total) for i in best]
    )
