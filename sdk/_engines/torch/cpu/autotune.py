"""Time the matmul kernels on this CPU, to choose one for each number of rows."""

import functools
import math
import time
from collections.abc import Callable
from typing import Literal, TypeAlias

import torch

from sdk._engines.cores import count_free_cores
from sdk._engines.torch.cpu.packed_gemv import PackedGemv
from sdk._engines.torch.cpu.widened_matmul import WidenedMatmul

KernelName: TypeAlias = Literal["default", "widened", "packed"]
Kernel: TypeAlias = Callable[[torch.Tensor], torch.Tensor]
"""From inputs [row, in] to outputs [row, out], for one weight [out, in]."""

KERNELS: dict[KernelName, Callable[[torch.Tensor], Kernel]] = {
    "default": lambda weight: functools.partial(torch.nn.functional.linear, weight=weight),
    "widened": WidenedMatmul,
    "packed": PackedGemv,
}
# A close call at 64 rows must not decide for a prefill, where one kernel can be twice as quick.
ROWS = (1, 2, 4, 8, 16, 64, 256)

_GEMV_ROWS = 8
_GEMV_SAMPLE = 2**26  # Weights: more than a CPU's cache holds, as in a real decode step.
_GEMM_SAMPLE = 2**22
_CLEAR_WIN = 0.9


def candidates(rows: int, may_pack: bool) -> list[KernelName]:
    return [name for name in KERNELS if name != "packed" or (may_pack and rows <= _GEMV_ROWS)]


def tune(weights: list[torch.Tensor], may_pack: bool) -> list[KernelName]:
    """The quickest for each of `ROWS`."""
    threads = torch.get_num_threads()
    # A thread without a core would spoil the trials, and their result is kept.
    torch.set_num_threads(min(threads, count_free_cores() or threads))
    try:
        large, small = _sample(weights, _GEMV_SAMPLE), _sample(weights, _GEMM_SAMPLE)
        built = {name: list(map(KERNELS[name], large)) for name in candidates(1, may_pack)}
        choice = []
        for rows in ROWS:
            sample = large if rows <= _GEMV_ROWS else small
            inputs = [weight.new_ones(rows, weight.shape[1]) for weight in sample]
            choice.append(_quickest({n: built[n] for n in candidates(rows, may_pack)}, inputs))
    finally:
        torch.set_num_threads(threads)
    if choice[1] == "packed":  # One row is replayed from a graph, without the Python timed here.
        choice[0] = "packed"
    return choice


def _sample(weights: list[torch.Tensor], size: int) -> list[torch.Tensor]:
    sample = []
    for weight in weights:
        if size > 0:
            sample.append(weight[: max(1, _GEMM_SAMPLE // 2 // weight.shape[1])])
            size -= sample[-1].numel()
    return sample


def _quickest(kernels: dict[KernelName, list[Kernel]], inputs: list[torch.Tensor]) -> KernelName:
    best = dict.fromkeys(kernels, math.inf)
    for round_ in range(5):
        # The first round only warms up. After the second, what is far behind is not run again.
        for name in [n for n in kernels if round_ < 2 or best[n] <= 2 * min(best.values())]:
            began = time.perf_counter()
            for kernel, own in zip(kernels[name], inputs, strict=False):
                kernel(own)
            seconds = (time.perf_counter() - began) * (_CLEAR_WIN if name == "default" else 1)
            best[name] = min(best[name], seconds)
    return min(best, key=lambda name: best[name])
