"""Use continuous batching if a model is shown to give the same logits with it."""

import sys

import mlx.core as mx
import mlx.nn as nn
from mlx_lm.models.cache import make_prompt_cache

from sdk._engines.mlx import caches
from sdk._engines.mlx.batched_runner import BatchedRunner
from sdk._engines.mlx.model_runner import ModelRunner, Sequence, State
from sdk._engines.mlx.sequential_runner import SequentialRunner
from sdk._types.options import MlxBatchOptions

# Their lengths differ, so the shorter is padded.
_TRIALS = ([19, 3], [11, 7, 23, 5])
_ANSWER = 13
# Of the spread of the logits. Rounding stays well below, and a mixed-up batch is near 1.
_FULL_TOLERANCE = 2e-3
_HALF_TOLERANCE = 0.15


class _Recorder:
    """A sampler that keeps the logits, and always gives the same token."""

    def __init__(self) -> None:
        self.logits: list[mx.array] = []

    def process_logits(self, context: mx.array, logits: mx.array) -> mx.array:
        self.logits.append(logits[0].astype(mx.float32))
        return logits

    def sample(self, logprobs: mx.array) -> mx.array:
        return mx.array([_ANSWER])


def select_runner(model: nn.Module, dtype: str, options: MlxBatchOptions) -> ModelRunner:
    tolerance = _FULL_TOLERANCE if dtype == "float32" else _HALF_TOLERANCE
    layers = caches.flatten(make_prompt_cache(model))
    if unmergeable := [type(layer).__name__ for layer in layers if not hasattr(layer, "merge")]:
        reason: str | None = f"mlx-lm cannot batch its {unmergeable[0]}"
    elif (prefill_reason := _fault(model, len(_TRIALS), tolerance)) is None:
        return BatchedRunner(model, options)
    elif (reason := _fault(model, 1, tolerance)) is None:
        print(f"Batched prefill is off for this model: {prefill_reason}", file=sys.stderr)
        return BatchedRunner(model, {**options, "prefill_batch_size": 1})
    mx.eval(_logits(model, _TRIALS[0]))  # A model that cannot run at all fails here, at load.
    print(f"Continuous batching is off for this model: {reason}", file=sys.stderr)
    return SequentialRunner(model, options["prefill_step_size"])


def _fault(model: nn.Module, prefill_batch_size: int, tolerance: float) -> str | None:
    """What goes wrong when the trials run together, if anything."""
    try:
        for prompt, logits in zip(_TRIALS, _run_together(model, prefill_batch_size), strict=True):
            expected = _logits(model, prompt + [_ANSWER] * (len(logits) - 1))[-len(logits) :]
            error = ((mx.stack(logits) - expected).std(axis=-1) / expected.std(axis=-1)).max()
            # Logits that are NaN on their own are no fault of the batch.
            if not (error < tolerance).item() and mx.isfinite(expected).all().item():
                return "its logits change in a batch"
    except Exception as objection:  # The model's own code may object in any way.
        return f"{type(objection).__name__}: {objection}"
    return None


def _logits(model: nn.Module, tokens: list[int]) -> mx.array:
    rows: mx.array = model(mx.array([tokens]), cache=make_prompt_cache(model))[0]
    return rows.astype(mx.float32)


def _run_together(model: nn.Module, prefill_batch_size: int) -> list[list[mx.array]]:
    """Each trial's logits, up to a step in which all of them decode."""
    runner = BatchedRunner(model, {"prefill_batch_size": prefill_batch_size})
    recorders = [_Recorder() for _ in _TRIALS]
    try:
        for id_, (tokens, recorder) in enumerate(zip(_TRIALS, recorders, strict=True)):
            start = State([], make_prompt_cache(model))
            runner.add(Sequence(id=id_, prompt=tokens, max_tokens=9, start=start, sampler=recorder))
        while len(runner.step().tokens) < len(_TRIALS):
            pass
        return [recorder.logits for recorder in recorders]
    finally:
        runner.close()
