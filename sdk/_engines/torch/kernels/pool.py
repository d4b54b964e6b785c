"""Reach a `Pool`'s tensors by their addresses."""

import torch
import triton
import triton.language as tl

_BLOCK = 2048


@triton.jit
def pointer_at(address: tl.tensor, like: tl.tensor) -> tl.tensor:
    """Every allocation is aligned, which lets loads be wide."""
    pointer = tl.load(address).to(tl.pointer_type(like.dtype.element_ty))
    aligned: tl.tensor = tl.multiple_of(pointer, 16)
    return aligned


@triton.jit(do_not_specialize_on_alignment=["address", "rows"])
def _copy(
    address: tl.tensor,
    rows: tl.tensor,
    values: tl.tensor,
    WIDTH: tl.constexpr,
    WRITES: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    n = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    pooled = pointer_at(address, values) + tl.load(rows + tl.program_id(0)) * WIDTH + n
    own = values + tl.program_id(0).to(tl.int64) * WIDTH + n
    if WRITES:
        tl.store(pooled, tl.load(own, mask=n < WIDTH), mask=n < WIDTH)
    else:
        tl.store(own, tl.load(pooled, mask=n < WIDTH), mask=n < WIDTH)


def copy_rows(
    address: torch.Tensor, rows: torch.Tensor, values: torch.Tensor, writes: bool
) -> None:
    width = values[0].numel()
    grid = len(rows), triton.cdiv(width, _BLOCK)
    _copy[grid](address, rows.contiguous(), values, width, writes, _BLOCK)
