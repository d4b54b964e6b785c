"""Use continuous batching if a model is shown to give the same logits with it."""

import sys

import mlx.core as mx
import mlx.nn as nn
from mlx_lm.models.cache import ArraysCache, make_prompt_cache

from sdk._engines.mlx import caches
from sdk._engines.mlx.batched_runner import MlxBatchedRunner
from sdk._engines.mlx.model_runner import MlxSequence, State
from sdk._engines.mlx.sequential_runner import MlxSequentialRunner
from sdk._types.options import MlxBatchOptions

# Their lengths differ, so the shorter is padded.
_TRIALS = ([19, 3], [11, 7, 23, 5])
_ANSWER = 13
# Of the spread of the values. Rounding stays well below, and a mixed-up batch is near 1.
_FULL_TOLERANCE = 2e-3
_HALF_TOLERANCE = 0.15


class _Recorder:
    """A sampler that keeps the logits, and always gives the same token."""

    def __init__(self) -> None:
        self.logits: list[mx.array] = []
        self.state: list[mx.array] = []
        """Of the recurrent layers, before the prompt's last token."""

    def process_logits(self, context: mx.array, logits: mx.array) -> mx.array:
        self.logits.append(logits[0])
        return logits

    def sample(self, logprobs: mx.array) -> mx.array:
        return mx.array([_ANSWER])


def select_runner(
    model: nn.Module, dtype: str, options: MlxBatchOptions
) -> MlxBatchedRunner | MlxSequentialRunner:
    tolerance = _FULL_TOLERANCE if dtype == "float32" else _HALF_TOLERANCE
    layers = caches.flatten(make_prompt_cache(model))
    if unmergeable := [type(layer).__name__ for layer in layers if not hasattr(layer, "merge")]:
        reason: str | None = f"mlx-lm cannot batch its {unmergeable[0]}"
    elif (prefill_reason := _fault(model, len(_TRIALS), tolerance)) is None:
        return MlxBatchedRunner(model, options)
    elif (reason := _fault(model, 1, tolerance)) is None:
        print(f"Batched prefill is off for this model: {prefill_reason}", file=sys.stderr)
        return MlxBatchedRunner(model, {**options, "prefill_batch_size": 1})
    # A model that cannot run at all fails here, at load.
    mx.eval(_run_alone(model, _TRIALS[0], 1).logits)
    print(f"Continuous batching is off for this model: {reason}", file=sys.stderr)
    return MlxSequentialRunner(model, options["prefill_step_size"])


def _fault(model: nn.Module, prefill_batch_size: int, tolerance: float) -> str | None:
    """What goes wrong when the trials run together, if anything."""
    try:
        for prompt, batched in zip(_TRIALS, _run_together(model, prefill_batch_size), strict=True):
            alone = _run_alone(model, prompt, len(batched.logits))
            # The logits of so short a prompt may show a wrong state less than they show rounding.
            if _differ(batched.state, alone.state, tolerance):
                return "its recurrent state changes in a batch"
            if _differ(batched.logits, alone.logits, tolerance):
                return "its logits change in a batch"
    except Exception as objection:  # The model's own code may object in any way.
        return f"{type(objection).__name__}: {objection}"
    return None


def _differ(batched: list[mx.array], alone: list[mx.array], tolerance: float) -> bool:
    for value, expected in zip(batched, alone, strict=True):
        spread = expected.astype(mx.float32).std()
        error = (value.astype(mx.float32) - expected).std()
        # Values that are NaN on their own are no fault of the batch.
        if (mx.isfinite(spread) & ~(error <= tolerance * spread)).item():
            return True
    return False


def _recurrent_state(cache: caches.Cache) -> list[mx.array]:
    layers = [layer for layer in caches.flatten(cache) if isinstance(layer, ArraysCache)]
    return caches.arrays(map(caches.detach, layers))


def _run_alone(model: nn.Module, prompt: list[int], steps: int) -> _Recorder:
    recorder, cache = _Recorder(), make_prompt_cache(model)
    model(mx.array([prompt[:-1]]), cache=cache)
    recorder.state = _recurrent_state(cache)
    recorder.logits = list(model(mx.array([prompt[-1:] + [_ANSWER] * (steps - 1)]), cache=cache)[0])
    return recorder


def _run_together(model: nn.Module, prefill_batch_size: int) -> list[_Recorder]:
    """Up to a step in which all the trials decode."""
    runner = MlxBatchedRunner(model, {"prefill_batch_size": prefill_batch_size})
    recorders = {prompt[0]: _Recorder() for prompt in _TRIALS}
    try:
        for prompt in _TRIALS:
            sequence = MlxSequence(
                id=prompt[0],
                prompt=prompt,
                max_tokens=9,
                start=State([], make_prompt_cache(model)),
                sampler=recorders[prompt[0]],
                snapshot_positions=[len(prompt) - 1],
            )
            runner.add(sequence)
        while len((output := runner.step()).tokens) < len(_TRIALS):
            for id_, state in output.snapshots.items():
                recorders[id_].state = _recurrent_state(state.cache)
        return list(recorders.values())
    finally:
        runner.close()
