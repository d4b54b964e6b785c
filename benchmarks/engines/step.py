"""Where one request's step goes on the torch engine. Run it in torch's environment:

python -m benchmarks.engines.step [REPEATS]
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
import transformers

from benchmarks.engines.sides import CONTEXT, MODEL
from benchmarks.measuring import interleave, print_table, ratio
from sdk._engines.torch.batched_runner import BatchedRunner
from sdk._engines.torch.loading import shorten_calls
from sdk._engines.torch.matmul import speed_up
from sdk._engines.torch.model_runner import Sequence
from sdk._engines.torch.runner_selection import select_runner

_PROMPT = list(range(100, 180))
_STEPS = 16


def _milliseconds(step: Callable[[], object]) -> float:
    began = time.perf_counter()
    for _ in range(_STEPS):
        step()
    return 1000 * (time.perf_counter() - began) / _STEPS


def _generate(model: Any) -> float:
    """From the first token to the last, so without the prompt."""
    times = []

    def note(tokens: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        times.append(time.perf_counter())
        return scores

    model.generate(
        torch.tensor([_PROMPT]),
        do_sample=False,
        max_new_tokens=_STEPS + 1,
        eos_token_id=None,
        logits_processor=[note],
    )
    return 1000 * (times[-1] - times[0]) / _STEPS


@torch.inference_mode()
def _ours(runner: BatchedRunner, *, replayed: bool) -> float:
    sequence, decode_graph = Sequence(list(_PROMPT)), runner.decode_graph

    def step() -> None:
        _, logits = runner.step([sequence], len(_PROMPT))
        assert logits is not None
        sequence.tokens.append(int(logits.argmax()))

    runner.decode_graph = decode_graph if replayed else None
    step()
    spent = _milliseconds(step)
    runner.free(sequence)
    runner.decode_graph = decode_graph
    return spent


@torch.inference_mode()
def _products(model: torch.nn.Module) -> float:
    layers = [module for module in model.modules() if isinstance(module, torch.nn.Linear)]
    pairs = [(layer, layer.weight.new_ones(1, layer.in_features)) for layer in layers]
    return _milliseconds(lambda: [layer.forward(inputs) for layer, inputs in pairs])


def main(repeats: str = "15") -> None:
    theirs, ours = (
        transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype="bfloat16") for _ in range(2)
    )
    with torch.inference_mode():
        speed_up(ours)
        shorten_calls(ours)
        runner = select_runner(ours, CONTEXT, 0)
    assert isinstance(runner, BatchedRunner)
    sides = {
        "generate": partial(_generate, theirs),
        "the engine, with no graph": partial(_ours, runner, replayed=False),
        "the engine": partial(_ours, runner, replayed=True),
        "its matrix products alone": partial(_products, ours),
    }
    found = interleave(sides, int(repeats))
    rows = [
        (name, f"{statistics.median(own):.1f}", ratio(found["generate"], own))
        for name, own in found.items()
    ]
    print_table(["a step of", "ms", "speed"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
