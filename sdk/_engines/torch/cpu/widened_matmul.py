"""Multiply by a 16-bit weight in float32, widening it a tile at a time.

On a CPU with no instructions for 16-bit floats, that is several times quicker for a prefill.
"""

import functools

import torch

_TILE = 2**20  # Weights that are widened at a time: few enough to stay in the CPU's cache.


class WidenedMatmul:
    def __init__(self, weight: torch.Tensor) -> None:
        tiles = weight.split(max(1, _TILE // weight.shape[1]))
        self._tiles = [(tile, _scratch(tile.shape)) for tile in tiles]

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        columns = inputs.float().T
        outputs = [scratch.copy_(tile) @ columns for tile, scratch in self._tiles]
        joined = outputs[0] if len(outputs) == 1 else torch.cat(outputs)
        return joined.T.to(inputs.dtype, memory_format=torch.contiguous_format)


def _scratch(shape: torch.Size) -> torch.Tensor:
    return _buffer(max(_TILE, shape.numel()))[: shape.numel()].view(shape)


@functools.cache
def _buffer(size: int) -> torch.Tensor:
    return torch.empty(size, dtype=torch.float32)
