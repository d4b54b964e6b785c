"""Multiply by a weight with this CPU's quickest matmul kernel, for each number of rows.

With no instructions for 16-bit floats, widening the weights as they are used is ten times quicker
for a prompt. With them it is slower, and oneDNN's set-up outweighs the work of a single row.
"""

import functools
import math
import time
from bisect import bisect_left
from collections.abc import Callable
from typing import TypeAlias

import torch

from sdk._engines.memory import free_host_memory
from sdk._engines.torch import packed_gemv

MatmulKernel: TypeAlias = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
"""From inputs [row, in] and a weight [out, in] to outputs [row, out]."""

# A close call at 64 rows must not decide for a prompt, where one kernel can be twice as quick.
_ROWS = (1, 2, 4, 8, 16, 64, 256)
_TRIAL_WEIGHTS = 2**22
_TILE = 2**20  # Weights that are widened at a time: few enough to stay in the CPU's cache.
_CLEAR_WIN = 0.85


def usual(inputs: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.linear(inputs, weight)


def transposed(inputs: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return torch.mm(weight, inputs.T).T


def without_onednn(inputs: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    torch._C._set_mkldnn_enabled(False)
    try:
        return torch.nn.functional.linear(inputs, weight)
    finally:
        torch._C._set_mkldnn_enabled(True)


def widened(inputs: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    columns = inputs.float().T
    tiles = weight.split(max(1, _TILE // weight.shape[1]))
    outputs = [_scratch(tile.shape).copy_(tile) @ columns for tile in tiles]
    joined = outputs[0] if len(outputs) == 1 else torch.cat(outputs)
    return joined.T.to(inputs.dtype, memory_format=torch.contiguous_format)


@functools.cache
def _scratch(shape: torch.Size) -> torch.Tensor:
    size = shape.numel()
    return (_buffer()[:size] if size <= _TILE else torch.empty(size)).view(shape)


@functools.cache
def _buffer() -> torch.Tensor:
    return torch.empty(_TILE)


def speed_up(model: torch.nn.Module) -> None:
    layers = [module for module in model.modules() if type(module) is torch.nn.Linear]
    # A quantised weight is of a class of its own, and has its own kernels.
    layers = [layer for layer in layers if type(layer.weight) is torch.nn.Parameter]
    sample = _sample([layer.weight for layer in layers])
    if sum(weight.numel() for weight in sample) < _TRIAL_WEIGHTS:
        return  # So small a model spends its time elsewhere.
    kernels = [_quickest(sample, rows) for rows in _ROWS]
    for layer in layers:
        if layer.weight.dtype == sample[0].dtype:
            layer.__dict__["forward"] = functools.partial(
                _forward, kernels, layer.in_features, layer.weight, layer.bias
            )
    packed_gemv.speed_up(layers, free_host_memory())


def _forward(
    kernels: list[MatmulKernel],
    width: int,
    weight: torch.Tensor,
    bias: torch.Tensor | None,
    inputs: torch.Tensor,
) -> torch.Tensor:
    kernel = kernels[bisect_left(_ROWS, inputs.numel() // width, hi=len(_ROWS) - 1)]
    if kernel is usual:
        return torch.nn.functional.linear(inputs, weight, bias)
    leading = inputs.shape[:-1]
    outputs = kernel(inputs.reshape(-1, width), weight).contiguous().view(*leading, len(weight))
    return outputs if bias is None else outputs.add_(bias)


def _sample(weights: list[torch.Tensor]) -> list[torch.Tensor]:
    sample: list[torch.Tensor] = []
    for weight in weights:
        if sum(taken.numel() for taken in sample) >= _TRIAL_WEIGHTS:
            break
        if weight.dtype == weights[0].dtype:
            sample.append(weight[: max(1, 2 * _TILE // weight.shape[1])])
    return sample


def _quickest(weights: list[torch.Tensor], rows: int) -> MatmulKernel:
    inputs = [weight.new_ones(rows, weight.shape[1]) for weight in weights]

    def seconds(kernel: MatmulKernel) -> float:
        began = time.perf_counter()
        for pair in zip(inputs, weights, strict=True):
            kernel(*pair)
        return (time.perf_counter() - began) * (_CLEAR_WIN if kernel is usual else 1)

    kernels: list[MatmulKernel] = [usual, transposed]
    if weights[0].dtype != torch.float32:
        kernels += [without_onednn, widened]
    best = dict.fromkeys(kernels, math.inf)
    for round_ in range(5):
        # The first round only warms up. After the second, what is far behind is not run again.
        for kernel in [w for w in kernels if round_ < 2 or best[w] <= 2 * min(best.values())]:
            best[kernel] = min(best[kernel], seconds(kernel))
    return min(kernels, key=lambda kernel: best[kernel])
