"""What each CPU accelerator earns, by leaving it out. Run it in torch's environment:

python -m benchmarks.engines.ablation [REPEATS]
"""

import contextlib
import functools
import itertools
import os
import statistics
import sys
import tempfile
import time
from unittest import mock

import transformers

from benchmarks.engines.sides import CONTEXT, LARGER_MODEL
from benchmarks.measuring import hardware, interleave, print_table, ratio
from sdk._engines.interface import Sampling, TokenRequest
from sdk._engines.torch.cpu import decode_graph
from sdk._engines.torch.cpu.autotune import KERNELS
from sdk._engines.torch.engine import TorchEngine

_GREEDY = Sampling(repetition_penalty=1, temperature=0, min_p=0, top_k=0, top_p=1, seed=0)
# Requests, tokens in each prompt, decode steps, and the accelerators that are meant for that.
_WORKS = {
    "one request": ((1, 8, 16), ["graph capture", "packed", "all"]),
    "four requests": ((4, 2, 6), ["packed", "all"]),
    "a prefill of 64 tokens": ((1, 64, 0), ["widened", "all"]),
}
_first_tokens = itertools.count(100)


def _start(without: str) -> TorchEngine:
    """Without a kernel, the engine tunes among the others, as it would if there were no such."""
    model = transformers.AutoModelForCausalLM.from_pretrained(LARGER_MODEL, dtype="bfloat16")
    with contextlib.ExitStack() as stack:
        if without == "graph capture":
            stack.enter_context(mock.patch.object(decode_graph, "capture_decode_graph"))
        others = {name: kernel for name, kernel in KERNELS.items() if name != without}
        stack.enter_context(mock.patch.dict(KERNELS, others, clear=True))
        return TorchEngine(model, CONTEXT, {"cpu_accelerators": without != "all"})


def _milliseconds(engine: TorchEngine, requests: int, prompt: int, steps: int) -> float:
    """Of a decode step, or with no `steps`, of the prefill."""
    for id_ in range(requests):
        tokens = [next(_first_tokens)] * prompt  # So that no prefix is reused.
        engine.add(
            TokenRequest(
                id=id_,
                prompt=tokens,
                max_tokens=steps + 1,
                stop_tokens=frozenset(),
                sampling=_GREEDY,
                logprobs=None,
            )
        )
    if steps:
        engine.step()
    began = time.perf_counter()
    for _ in range(steps or 1):
        engine.step()
    spent = time.perf_counter() - began
    for id_ in range(requests):
        engine.remove(id_)
    return 1000 * spent / (steps or 1)


def main(repeats: str = "9") -> None:
    print(hardware())
    with tempfile.TemporaryDirectory() as os.environ["SDK_CACHE_DIR"]:
        engines = {n: _start(n) for n in ("nothing", "graph capture", "packed", "widened", "all")}
    rows = []
    for title, (work, names) in _WORKS.items():
        sides = {
            n: functools.partial(_milliseconds, engines[n], *work) for n in ["nothing", *names]
        }
        found = interleave(sides, int(repeats))
        for name in names:
            medians = [f"{statistics.median(found[side]):.1f}" for side in ("nothing", name)]
            rows.append([title, name, *medians, ratio(found[name], found["nothing"])])
    print_table(["work", "accelerator", "ms with", "ms without", "it earns"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
