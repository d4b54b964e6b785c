"""Multiply a few rows as quickly as memory can be read, from a second copy of the weights.

A row times a matrix is a weighted sum of the matrix's rows, which is what `embedding_bag` computes.
Its kernel reads ahead and sums in float32, and for 16-bit floats it can beat `mm`'s by a quarter.
It needs the matrix packed into panels that are narrow enough for a sum to stay in registers.
"""

import functools
import itertools
import math
import time
from collections.abc import Callable, Sequence
from typing import TypeAlias

import torch

_Forward: TypeAlias = Callable[[torch.Tensor], torch.Tensor]

_WIDTH = 96  # Twelve of AVX2's sixteen registers.
_ROWS = (2, 4, 8)
_MAX_BYTES = 2 * 2**30
_SHARE_OF_FREE = 1 / 8
_TRIAL_BYTES = 2**27  # More than a CPU's cache holds, as in a real step.
_CLEAR_WIN = 0.9


class PackedGemv:
    """Takes the place of a layer's `forward`, to which it leaves more than `max_rows`."""

    def __init__(self, layer: torch.nn.Linear) -> None:
        self.before: _Forward = layer.forward
        self.max_rows = _ROWS[-1]
        self._outputs, self._inputs = layer.weight.shape
        self._bias: torch.Tensor | None = layer.bias
        self._count = math.ceil(self._outputs / _WIDTH)
        weight = layer.weight.detach()
        if missing := -self._outputs % _WIDTH:
            weight = torch.nn.functional.pad(weight, (0, 0, 0, missing))
        self._table = weight.reshape(self._count, _WIDTH, -1).mT.contiguous().view(-1, _WIDTH)

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.numel() // self._inputs
        if not 0 < rows <= self.max_rows:
            return self.before(inputs)
        bags = _bags(self._count, rows, self._inputs)
        factors = inputs.reshape(1, -1).expand(self._count, -1).contiguous().view(-1)
        sums = torch.embedding_bag(self._table, *bags, False, 0, False, factors, True)[0]
        padded = sums.view(self._count, rows, _WIDTH).transpose(0, 1).reshape(rows, -1)
        outputs = padded[:, : self._outputs].contiguous().view(*inputs.shape[:-1], -1)
        return outputs if self._bias is None else outputs.add_(self._bias)


@functools.lru_cache(maxsize=16)
def _bags(panels: int, rows: int, size: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The indices, and where each bag begins. A panel's bags are adjacent, so it is read once."""
    indices = torch.arange(panels * size, dtype=torch.int32).view(panels, 1, size)
    starts = torch.arange(panels * rows + 1, dtype=torch.int32) * size
    return indices.expand(-1, rows, -1).contiguous().view(-1), starts


def speed_up(layers: Sequence[torch.nn.Linear], free_memory: int) -> None:
    """Only where the copy is small, and this CPU gains by it."""
    layers = [layer for layer in layers if layer.weight.dtype in (torch.bfloat16, torch.float16)]
    size = sum(layer.weight.nbytes for layer in layers)
    if not 0 < size <= min(_MAX_BYTES, free_memory * _SHARE_OF_FREE):
        return
    tried: dict[torch.nn.Linear, PackedGemv] = {}
    size = 0
    for layer in layers:
        if size < _TRIAL_BYTES:
            tried[layer] = PackedGemv(layer)
            size += layer.weight.nbytes
    wins = list(itertools.takewhile(lambda rows: _is_quicker(tried, rows), _ROWS))
    if wins or _is_quicker(tried, 1):  # The closest call, so it has no veto.
        for layer in layers:
            gemv = layer.__dict__["forward"] = tried.get(layer) or PackedGemv(layer)
            gemv.max_rows = max(wins, default=1)


def _is_quicker(tried: dict[torch.nn.Linear, PackedGemv], rows: int) -> bool:
    inputs = [layer.weight.new_ones(rows, layer.in_features) for layer in tried]

    def seconds(forwards: Sequence[_Forward]) -> float:
        began = time.perf_counter()
        for forward, own in zip(forwards, inputs, strict=True):
            forward(own)
        return time.perf_counter() - began

    ours, theirs = list(tried.values()), [gemv.before for gemv in tried.values()]
    rounds = [(seconds(ours), seconds(theirs)) for _ in range(5)]
    # One row is replayed from a graph, without the Python that is timed here, so a draw is a win.
    bar = 1 if rows == 1 else _CLEAR_WIN
    return min(own for own, _ in rounds) < bar * min(other for _, other in rounds)
