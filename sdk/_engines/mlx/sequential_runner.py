"""One forward pass for each sequence, for models whose caches cannot batch."""

from collections.abc import Iterator
from contextlib import ExitStack

import mlx.core as mx
import mlx.nn as nn
from mlx_lm.generate import generation_stream, wired_limit

from sdk._engines.mlx import caches
from sdk._engines.mlx.model_runner import EVAL_INTERVAL, MlxSequence, State, StepOutput
from sdk._engines.mlx.sampler import greedy

_CLEAR_INTERVAL = 512  # A growing cache frees buffers of sizes that MLX's pool never reuses.


class MlxSequentialRunner:
    """A step gives each decoding sequence a token, and the oldest prompt one chunk of prefill."""

    is_padded = False

    def __init__(self, model: nn.Module, prefill_step_size: int) -> None:
        self._model = model
        self._prefill_step_size = prefill_step_size
        self.stream: mx.Stream | mx.ThreadLocalStream = generation_stream
        self._steps = 0
        self._sequences: dict[int, tuple[MlxSequence, State]] = {}
        self._decoders: dict[int, Iterator[int]] = {}
        self._exit = ExitStack()
        self._exit.enter_context(wired_limit(model))

    def add(self, sequence: MlxSequence) -> None:
        state = State(list(sequence.start.tokens), sequence.start.cache)
        self._sequences[sequence.id] = sequence, state

    def step(self) -> StepOutput:
        self._steps += 1
        if self._steps % _CLEAR_INTERVAL == 0:
            mx.clear_cache()
        output, has_prefilled = StepOutput(), False
        for id_, (sequence, state) in self._sequences.items():
            if len(state.tokens) >= len(sequence.prompt) - 1:
                if id_ not in self._decoders:
                    self._decoders[id_] = self._decode(sequence, state)
                output.tokens[id_] = next(self._decoders[id_])
            elif not has_prefilled:
                has_prefilled = True
                self._prefill(sequence, state)
                if len(state.tokens) in sequence.snapshot_positions:
                    output.snapshots[id_] = state
        return output

    def _prefill(self, sequence: MlxSequence, state: State) -> None:
        done = len(state.tokens)
        pauses = (position for position in sequence.snapshot_positions if position > done)
        end = min(done + self._prefill_step_size, next(pauses, len(sequence.prompt) - 1))
        cache = caches.shifted(state.cache, sequence.position_shift)
        self._model(mx.array([sequence.prompt[done:end]]), cache=cache)
        mx.eval(caches.arrays(state.cache))
        mx.clear_cache()
        state.tokens.extend(sequence.prompt[done:end])

    def _decode(self, sequence: MlxSequence, state: State) -> Iterator[int]:
        """Like `BatchGenerator`, it starts on the next token before it reads this one."""
        context = mx.array(sequence.prompt)
        token = self._sample(sequence, state, context)
        state.tokens.append(sequence.prompt[-1])
        while True:
            context = mx.concatenate([context, token])
            following = self._sample(sequence, state, context)
            state.tokens.append(int(token))
            yield state.tokens[-1]
            token = following

    def _sample(self, sequence: MlxSequence, state: State, context: mx.array) -> mx.array:
        sampler, cache = sequence.sampler, caches.shifted(state.cache, sequence.position_shift)
        logits = self._model(context[None, -1:], cache=cache)[:, -1]
        if sampler:
            logits = sampler.process_logits(context, logits)
        logprobs = logits - mx.logsumexp(logits, axis=-1, keepdims=True)
        token = sampler.sample(logprobs) if sampler else greedy(logprobs)
        mx.async_eval(
            token, caches.arrays(state.cache) if context.size % EVAL_INTERVAL == 0 else []
        )
        return token

    def remove(self, sequence_id: int) -> State | None:
        _, state = self._sequences.pop(sequence_id)
        return state if self._decoders.pop(sequence_id, None) else None

    def close(self) -> None:
        mx.synchronize(self.stream)  # The wired limit must not change during an evaluation.
        self._exit.close()
