"""What each CPU accelerator earns, by leaving it out. Run it in torch's environment:

python -m benchmarks.engines.ablation [REPEATS]
"""

import contextlib
import functools
import statistics
import sys
import time
from unittest import mock

import transformers

from benchmarks.measuring import hardware, interleave, print_table, ratio
from sdk._engines.interface import Sampling, TokenRequest
from sdk._engines.torch import engine as adapter
from sdk._engines.torch import matmul, packed_gemv, runner_selection
from sdk._engines.torch.engine import TorchEngine

_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
_GREEDY = Sampling(repetition_penalty=1, temperature=0, min_p=0, top_k=0, top_p=1, seed=0)
_GRAPH, _CALLS = (runner_selection, "_try_capture"), (adapter, "shorten_calls")
_WITHOUT = {
    "nothing": [],
    "graph capture": [_GRAPH],
    "short calls": [_CALLS],
    "graph capture and short calls": [_GRAPH, _CALLS],
    "packed GEMV": [(packed_gemv, "speed_up")],
    "matmul kernels": [(matmul, "_quickest")],
}


def _start(without: str) -> TorchEngine:
    model = transformers.AutoModelForCausalLM.from_pretrained(_MODEL, dtype="bfloat16")
    with contextlib.ExitStack() as stack:
        for module, name in _WITHOUT[without]:
            stack.enter_context(mock.patch.object(module, name, lambda *_: matmul.usual))
        return TorchEngine(model, 2048, {})


def _milliseconds(engine: TorchEngine, requests: int, prompt: int, steps: int) -> float:
    """Of a decode step, or with no `steps`, of the prefill."""
    for id_ in range(requests):
        tokens = [100 + time.monotonic_ns() % 9973] * prompt  # So that no prefix is reused.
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
    # Every side gets the kernels that the first chose.
    chosen: dict[int, matmul.MatmulKernel] = {}
    quickest = matmul._quickest
    with mock.patch.object(
        matmul, "_quickest", lambda w, n: chosen.get(n) or chosen.setdefault(n, quickest(w, n))
    ):
        engines = {name: _start(name) for name in _WITHOUT}
    print({rows: kernel.__name__ for rows, kernel in chosen.items()})
    works = {"one request": (1, 8, 16), "four requests": (4, 2, 6), "prefill": (1, 64, 0)}
    for title, work in works.items():
        sides = {name: functools.partial(_milliseconds, e, *work) for name, e in engines.items()}
        found = interleave(sides, int(repeats) if work[2] else 3)
        print_table(
            [f"{title}, without", "ms", "it earns"],
            [
                (name, f"{statistics.median(own):.1f}", ratio(own, found["nothing"]))
                for name, own in found.items()
            ],
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
