"""Score given tokens on MLX, a chunk in each step, beside the requests that generate."""

import mlx.core as mx
import mlx.nn as nn

from sdk._engines.interface import NOT_A_NUMBER, Token, TokenRequest
from sdk._engines.mlx import caches
from sdk._engines.mlx.lora import Loras
from sdk._engines.mlx.model_runner import MlxSequence
from sdk._engines.mlx.prefix_store import PrefixStore
from sdk._engines.mlx.sampler import scores_of


class Scorer:
    def __init__(
        self, model: nn.Module, loras: Loras, prefixes: PrefixStore, chunk_size: int
    ) -> None:
        self._model, self._loras = model, loras
        self._prefixes = prefixes
        self._chunk_size = chunk_size
        self.running: dict[int, tuple[TokenRequest, MlxSequence]] = {}

    def step(self) -> list[Token]:
        """The requests take turns."""
        id_ = next(iter(self.running))
        request, sequence = self.running[id_] = self.running.pop(id_)
        state, stops = sequence.start, sequence.snapshot_positions
        tokens, start = request.prompt + request.forced, len(state.tokens)
        end = min(start + self._chunk_size, len(tokens) - 1, *(n for n in stops if n > start))
        self._loras.use(request.adapter)
        cache = caches.shifted(state.cache, sequence.position_shift)
        logits = self._model(mx.array([tokens[start:end]]), cache=cache)[0]
        state.tokens.extend(tokens[start:end])
        first = max(start, len(request.prompt) - 1)
        if first >= end:  # No logits are computed unless they are read.
            mx.eval(caches.arrays(state.cache))
            if end in stops:
                self._prefixes.store_prefill(request, state)
            return []

        rows = logits[first - start :].astype(mx.float32)
        totals = mx.logsumexp(rows, axis=-1, keepdims=True)
        logprobs, is_finite = rows - totals, mx.isfinite(totals)
        mx.eval(logprobs, is_finite, caches.arrays(state.cache))
        return [
            Token(id_, token, scores_of(logprobs[row], token, request.logprobs or 0))
            if is_finite[row].item()
            else Token(id_, NOT_A_NUMBER)
            for row, token in enumerate(tokens[first + 1 : end + 1])
        ]
