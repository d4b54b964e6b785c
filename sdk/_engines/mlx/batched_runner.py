"""Continuous batching, through mlx-lm's `BatchGenerator`."""

from itertools import pairwise

import mlx.core as mx
import mlx.nn as nn
from mlx_lm.generate import BatchGenerator
from mlx_lm.models.cache import ArraysCache

from sdk._engines.mlx import caches
from sdk._engines.mlx.caches import Cache
from sdk._engines.mlx.model_runner import EVAL_INTERVAL, MlxSequence, State, StepOutput
from sdk._engines.mlx.sampler import greedy
from sdk._types.options import MlxBatchOptions


class _CacheEvaluator(nn.Module):
    """The generator keeps its batch's cache private, but passes it to the model.

    Each sequence's position shift is one more layer of its cache, and so stays in the right row.
    """

    def __init__(self, model: nn.Module) -> None:
        nn.Module.__init__(self)
        self.model = model
        self.is_due = False
        self.has_shifts = False

    def __call__(self, inputs: mx.array, cache: Cache) -> mx.array:
        *layers, shifts = cache
        layers = caches.shifted(layers, shifts[0] if self.has_shifts else 0)
        logits: mx.array = self.model(inputs, cache=layers)
        if self.is_due:
            mx.async_eval(caches.arrays(cache))
        return logits


class MlxBatchedRunner:
    is_padded = True
    """Every sequence's cache is as long as the longest."""

    def __init__(self, model: nn.Module, options: MlxBatchOptions) -> None:
        self._evaluator = _CacheEvaluator(model)
        self._generator = BatchGenerator(self._evaluator, sampler=greedy, **options)
        self.stream: mx.Stream | mx.ThreadLocalStream = self._generator.stream
        self._steps = 0
        self._uids: dict[int, int] = {}
        self._ids: dict[int, int] = {}
        self._pauses: dict[int, set[int]] = {}
        """Until a sequence's first token: its snapshots, counted from where its prefill began."""
        self._finished: dict[int, State] = {}
        self._shifts: dict[int, int] = {}

    def add(self, sequence: MlxSequence) -> None:
        prompt, sampler, start = sequence.prompt, sequence.sampler, len(sequence.start.tokens)
        bounds = pairwise([start, *sequence.snapshot_positions, len(prompt)])
        shift = ArraysCache(1)
        shift[0] = mx.array([sequence.position_shift])
        (uid,) = self._generator.insert_segments(
            [[prompt[begin:end] for begin, end in bounds]],
            max_tokens=[sequence.max_tokens],
            caches=[[*sequence.start.cache, shift]],
            all_tokens=[prompt[:start]],
            samplers=[sampler.sample] if sampler else None,
            logits_processors=[[sampler.process_logits]] if sampler else None,
        )
        self._uids[sequence.id], self._ids[uid] = uid, sequence.id
        self._pauses[uid] = {position - start for position in sequence.snapshot_positions}
        self._shifts[uid] = sequence.position_shift

    def step(self) -> StepOutput:
        self._steps += 1
        self._evaluator.is_due = self._steps % EVAL_INTERVAL == 0
        self._evaluator.has_shifts = any(self._shifts.values())
        # Not `next_generated`, which would run a whole prefill before it returned.
        prefilled, decoded = self._generator.next()
        output = StepOutput()
        for response in decoded:
            self._pauses.pop(response.uid, None)
            output.tokens[self._ids[response.uid]] = response.token
            if response.prompt_cache and response.all_tokens:
                self._finished[response.uid] = _state(response.prompt_cache, response.all_tokens)
        if paused := [r.uid for r in prefilled if r.progress[0] in self._pauses[r.uid]]:
            states = self._generator.extract_cache(paused).items()
            output.snapshots = {self._ids[uid]: _state(*state) for uid, state in states}
        return output

    def remove(self, sequence_id: int) -> State | None:
        """Give the sequence's state, if it has produced a token."""
        uid = self._uids.pop(sequence_id)
        del self._ids[uid], self._shifts[uid]
        is_decoding = self._pauses.pop(uid, None) is None
        left = self._generator.remove([uid], return_prompt_caches=is_decoding)
        return _state(*left[uid]) if uid in left else self._finished.pop(uid, None)

    def close(self) -> None:
        self._generator.close()


def _state(cache: Cache, tokens: list[int]) -> State:
    return State(tokens, cache[:-1])  # Without the position shift.
