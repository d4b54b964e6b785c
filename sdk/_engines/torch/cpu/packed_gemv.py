"""Multiply a few rows as quickly as memory can be read, from a second copy of the weights.

A row times a matrix is a weighted sum of the matrix's rows, which is what `embedding_bag` computes.
Its kernel reads ahead and sums in float32, and for 16-bit floats it can beat `mm`'s by a quarter.
It needs the matrix packed into panels that are narrow enough for a sum to stay in registers.
"""

import functools
import math

import torch

_WIDTH = 96  # Twelve of AVX2's sixteen registers.


class PackedGemv:
    def __init__(self, weight: torch.Tensor) -> None:
        self._outputs = len(weight)
        self._panels = math.ceil(self._outputs / _WIDTH)
        if missing := -self._outputs % _WIDTH:
            weight = torch.nn.functional.pad(weight, (0, 0, 0, missing))
        self._table = weight.reshape(self._panels, _WIDTH, -1).mT.contiguous().view(-1, _WIDTH)

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        rows, size = inputs.shape
        indices, offsets = _bags(self._panels, rows, size)
        factors = inputs.reshape(1, -1).expand(self._panels, -1).contiguous().view(-1)
        sums = torch.nn.functional.embedding_bag(
            indices,
            self._table,
            offsets,
            mode="sum",
            per_sample_weights=factors,
            include_last_offset=True,
        )
        padded = sums.view(self._panels, rows, _WIDTH).transpose(0, 1).reshape(rows, -1)
        return padded[:, : self._outputs].contiguous()


@functools.lru_cache(maxsize=16)
def _bags(panels: int, rows: int, size: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The indices, and where each bag begins. A panel's bags are adjacent, so it is read once."""
    indices = torch.arange(panels * size, dtype=torch.int32).view(panels, 1, size)
    offsets = torch.arange(panels * rows + 1, dtype=torch.int32) * size
    return indices.expand(-1, rows, -1).contiguous().view(-1), offsets
