"""Multiply by a weight in FP8, which is widened a tile at a time as it is read."""

import math

import torch
import triton
import triton.language as tl

_MOST_FUSED_ROWS = 64  # With more, widening the whole weight for cuBLAS costs less.
_COLUMNS, _MOST_DEPTH = 32, 128


@triton.jit
def _tile(
    weight: tl.tensor,
    scales: tl.tensor,
    n: tl.tensor,
    start: "tl.tensor | int",
    k: tl.tensor,
    OUTPUTS: tl.constexpr,
    INPUTS: tl.constexpr,
    BLOCK_OUTPUTS: tl.constexpr,
    BLOCK_INPUTS: tl.constexpr,
) -> tl.tensor:
    """Its inputs, `k`, begin at `start` and lie within one block."""
    inside = (n < OUTPUTS) & (k < INPUTS)
    block = n // BLOCK_OUTPUTS * tl.cdiv(INPUTS, BLOCK_INPUTS) + start // BLOCK_INPUTS
    values = tl.load(weight + n.to(tl.int64) * INPUTS + k, mask=inside, other=0.0)
    wide: tl.tensor = values.to(tl.float32) * tl.load(scales + block, mask=n < OUTPUTS, other=0.0)
    return wide


@triton.jit(do_not_specialize=["rows"])
def _multiply(
    inputs: tl.tensor,
    weight: tl.tensor,
    scales: tl.tensor,
    output: tl.tensor,
    rows: int,
    OUTPUTS: tl.constexpr,
    INPUTS: tl.constexpr,
    BLOCK_OUTPUTS: tl.constexpr,
    BLOCK_INPUTS: tl.constexpr,
    ROWS: tl.constexpr,
    COLUMNS: tl.constexpr,
    DEPTH: tl.constexpr,
) -> None:
    m, n = tl.arange(0, ROWS)[:, None], tl.program_id(0) * COLUMNS + tl.arange(0, COLUMNS)
    total = tl.zeros([ROWS, COLUMNS], tl.float32)
    for start in range(0, INPUTS, DEPTH):
        k = (start + tl.arange(0, DEPTH))[None, :]
        left = tl.load(inputs + m * INPUTS + k, mask=(m < rows) & (k < INPUTS), other=0.0)
        right = _tile(
            weight, scales, n[:, None], start, k, OUTPUTS, INPUTS, BLOCK_OUTPUTS, BLOCK_INPUTS
        )
        total = tl.dot(left, tl.trans(right.to(left.dtype)), total, input_precision="ieee")
    tl.store(output + m * OUTPUTS + n[None, :], total, mask=(m < rows) & (n[None, :] < OUTPUTS))


@triton.jit
def _widen(
    weight: tl.tensor,
    scales: tl.tensor,
    output: tl.tensor,
    OUTPUTS: tl.constexpr,
    INPUTS: tl.constexpr,
    BLOCK_OUTPUTS: tl.constexpr,
    BLOCK_INPUTS: tl.constexpr,
    COLUMNS: tl.constexpr,
    DEPTH: tl.constexpr,
) -> None:
    n = (tl.program_id(0) * COLUMNS + tl.arange(0, COLUMNS))[:, None]
    start = tl.program_id(1) * DEPTH
    k = (start + tl.arange(0, DEPTH))[None, :]
    values = _tile(weight, scales, n, start, k, OUTPUTS, INPUTS, BLOCK_OUTPUTS, BLOCK_INPUTS)
    tl.store(output + n.to(tl.int64) * INPUTS + k, values, mask=(n < OUTPUTS) & (k < INPUTS))


@torch.library.custom_op("sdk::fp8_multiply", mutates_args=())
def multiply(
    inputs: torch.Tensor, weight: torch.Tensor, scales: torch.Tensor, block: list[int]
) -> torch.Tensor:
    """`scales` has a float32 for each `block` of the weight."""
    (outputs, width), rows = weight.shape, inputs.shape[:-1].numel()
    sizes, columns = (outputs, width, *block), triton.cdiv(outputs, _COLUMNS)
    depth = _MOST_DEPTH if block[1] >= width else math.gcd(block[1], _MOST_DEPTH)
    if rows > _MOST_FUSED_ROWS:
        wide = inputs.new_empty(outputs, width)
        _widen[(columns, triton.cdiv(width, depth))](weight, scales, wide, *sizes, _COLUMNS, depth)
        return torch.nn.functional.linear(inputs, wide)
    output = inputs.new_empty(*inputs.shape[:-1], outputs)
    tile = 16 if rows <= 16 else _MOST_FUSED_ROWS, _COLUMNS, depth
    _multiply[(columns,)](
        inputs.contiguous(), weight, scales, output, rows, *sizes, *tile, num_stages=4
    )
    return output


@multiply.register_fake
def _(inputs: torch.Tensor, weight: torch.Tensor, *_: object) -> torch.Tensor:
    return inputs.new_empty(*inputs.shape[:-1], weight.shape[0])
