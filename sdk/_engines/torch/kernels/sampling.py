"""Filter and draw a token from each row of logits, with no sort.

A draw is the Gumbel trick, with noise that depends only on a request's seed and step. It is made
among the tokens that `min_p` and `top_k` leave. If `top_p` rejects the winner, it is made again
among the likelier tokens, with the same noise. So the result is that of filtering first.
"""

import math
from collections.abc import Sequence

import torch
import triton
import triton.language as tl

from sdk._engines.torch.sampler import SamplerState
from sdk._engines.torch.transfer import upload

_BLOCK = 8192
_LEAST_LOG_WEIGHT = -40.0  # No noise lifts a token from further below the best.


@triton.jit
def _above(
    row: tl.tensor,
    floor: tl.tensor,
    highest: tl.tensor,
    temperature: tl.tensor,
    SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> tuple[tl.tensor, tl.tensor]:
    """Of the logits above `floor`: their number and their weight."""
    count, mass = tl.zeros([BLOCK], tl.int32), tl.zeros([BLOCK], tl.float32)
    for start in range(0, SIZE, BLOCK):
        ids = start + tl.arange(0, BLOCK)
        logits = tl.load(row + ids, mask=ids < SIZE, other=float("-inf"))
        is_above = logits > floor
        count += is_above.to(tl.int32)
        mass += tl.where(is_above, tl.exp((logits - highest) / temperature), 0.0)
    return tl.sum(count, 0), tl.sum(mass, 0)


@triton.jit
def _best(
    row: tl.tensor,
    floor: tl.tensor,
    temperature: tl.tensor,
    seed: "tl.tensor | None",
    SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> tl.tensor:
    """The token that wins among those above `floor`. With no `seed`, it is just the best."""
    best, winners = tl.full([BLOCK], float("-inf"), tl.float32), tl.zeros([BLOCK], tl.int32)
    for start in range(0, SIZE, BLOCK):
        ids = start + tl.arange(0, BLOCK)
        scores = tl.load(row + ids, mask=ids < SIZE, other=float("-inf"))
        if seed is not None:
            # Small numbers have the finest steps, so they are the ones that win.
            uniform = tl.maximum(tl.rand(seed, ids), 2.0**-32)
            noise = tl.where(uniform < 1e-3, uniform * (1 + uniform / 2), -tl.log(1 - uniform))
            noisy = (scores - floor) / temperature - tl.log(noise)
            scores = tl.where(scores > floor, noisy, float("-inf"))
        winners, best = tl.where(scores > best, ids, winners), tl.where(scores > best, scores, best)
    winner: tl.tensor = tl.min(tl.where(best == tl.max(best, 0), winners, SIZE - 1), 0)
    return winner


@triton.jit
def _draw(
    logits: tl.tensor,
    settings: tl.tensor,
    seeds: tl.tensor,
    chosen: tl.tensor,
    SIZE: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    index = tl.program_id(0)
    row, own = logits + index.to(tl.int64) * SIZE, settings + 4 * index
    temperature, top_k, top_p = tl.load(own), tl.load(own + 2), tl.load(own + 3)
    token = _best(row, temperature, temperature, None, SIZE, BLOCK)
    highest = tl.load(row + token)
    if (temperature > 0) & (tl.abs(highest) < float("inf")):
        floor = highest + tl.load(own + 1) * temperature
        floor -= tl.abs(floor) * 2.0**-22 + 1e-30  # A token at the floor stays.
        count, mass = _above(row, floor, highest, temperature, SIZE, BLOCK)
        # Halve the gap until just `top_k` are above the floor, or more that tie with the last.
        ceiling = highest
        while (count > top_k) & ((floor + ceiling) / 2 > floor) & ((floor + ceiling) / 2 < ceiling):
            middle = (floor + ceiling) / 2
            fewer, less = _above(row, middle, highest, temperature, SIZE, BLOCK)
            if fewer >= top_k:
                floor, count, mass = middle, fewer, less
            else:
                ceiling = middle
        seed = tl.load(seeds + index)
        token = _best(row, floor, temperature, seed, SIZE, BLOCK)
        is_open = top_p < 1
        while is_open:
            floor = tl.load(row + token)
            count, likelier = _above(row, floor, highest, temperature, SIZE, BLOCK)
            is_open = (count > 0) & (likelier >= top_p * mass)
            if is_open:
                token = _best(row, floor, temperature, seed, SIZE, BLOCK)
    tl.store(chosen + index, token)


def choose(logits: torch.Tensor, states: Sequence[SamplerState]) -> torch.Tensor:
    (count, size), params = logits.shape, [state.request.sampling for state in states]
    settings = [
        (
            each.temperature,
            max(math.log(each.min_p or 1e-30), _LEAST_LOG_WEIGHT),
            min(each.top_k or size, size),
            each.top_p,
        )
        for each in params
    ]
    # Consecutive seeds are common, so a step is a long, odd stride through them.
    seeds = [(s.request.sampling.seed + s.num_tokens * 0x9E3779B97F4A7C15) % 2**63 for s in states]
    sent = upload(settings, logits.device, torch.float32), upload(seeds, logits.device)
    chosen = torch.empty(count, dtype=torch.long, device=logits.device)
    block = min(_BLOCK, triton.next_power_of_2(size))
    _draw[(count,)](logits.contiguous(), *sent, chosen, size, block, num_warps=16)
    return chosen
