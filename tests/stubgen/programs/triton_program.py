"""A kernel and its launch, in the manner of Triton's tutorials."""

import torch
import triton
import triton.language as tl


@triton.jit
def double(source: tl.tensor, target: tl.tensor, count: int, BLOCK: tl.constexpr) -> None:
    offsets = tl.program_id(axis=0) * BLOCK + tl.arange(0, BLOCK)
    inside = offsets < count
    values = tl.load(source + offsets, mask=inside, other=0.0).to(tl.float32)
    total = tl.sum(tl.exp(values - tl.max(values, axis=0)), axis=0)
    tl.store(target + offsets, tl.where(inside, values * 2 / total, 0), mask=inside)


@triton.autotune(configs=[triton.Config({"BLOCK": 64}, num_warps=4)], key=["count"])
@triton.jit
def tuned(target: tl.tensor, count: int, BLOCK: tl.constexpr = 16) -> None:
    block = tl.zeros((BLOCK, BLOCK), dtype=tl.float32)
    for _ in range(tl.cdiv(count, BLOCK)):
        block += tl.dot(block, block)
    tl.store(target + tl.arange(0, BLOCK)[:, None], block)


@triton.testing.perf_report([])
def benchmark(size: int) -> None: ...


def everyday(x: torch.Tensor) -> None:
    grid = (triton.cdiv(x.numel(), 128),)
    double[grid](x, x, x.numel(), BLOCK=128, num_warps=4)
    tuned[lambda meta: (triton.cdiv(x.numel(), meta["BLOCK"]),)](x, triton.next_power_of_2(5))
    print(triton.testing.do_bench(lambda: double[grid](x, x, 1, BLOCK=128)))


def mistakes(x: tl.tensor) -> None:
    triton.Config({}, warps=4)  # mistake
    triton.autotune(configs=[])  # mistake
    tl.load(x, masks=x)  # mistake
    tl.softmax_(x)  # mistake
