"""Paged attention that reads the KV cache in place.

A program takes a tile of one sequence's tokens, with all the query heads that share a KV head. In
decoding a tile is one token, and several programs may split its keys among them.
"""

import functools
import itertools
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

import torch
import triton
import triton.language as tl

from sdk._engines.block_manager import PAGE_SIZE
from sdk._engines.torch.attention import AttentionParams
from sdk._engines.torch.batch import Batch
from sdk._engines.torch.kernels.pool import pointer_at
from sdk._engines.torch.pool import Pool
from sdk._engines.torch.transfer import upload

_MAX_SPLITS = 32
_BUSY_PROGRAMS = 512  # With fewer, a large GPU has idle cores.
_NO_WINDOW = 2**30
# These begin anywhere in a step's upload, and each alignment would be compiled apart.
_UNALIGNED = ["addresses", "slots", "positions", "tiles"]


@triton.jit(do_not_specialize_on_alignment=_UNALIGNED)
def _store(
    key: tl.tensor,
    value: tl.tensor,
    addresses: tl.tensor,
    block_tables: tl.tensor,
    slots: tl.tensor,
    positions: tl.tensor,
    key_stride: int,
    key_head_stride: int,
    value_stride: int,
    value_head_stride: int,
    table_stride: int,
    HEADS: tl.constexpr,
    KEY_WIDTH: tl.constexpr,
    VALUE_WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
    PAGE: tl.constexpr,
) -> None:
    token = tl.program_id(0).to(tl.int64)
    position = tl.load(positions + token)
    page = tl.load(block_tables + tl.load(slots + token) * table_stride + position // PAGE)
    place = page.to(tl.int64) * PAGE + position % PAGE
    n = tl.arange(0, BLOCK)
    inside = n < HEADS * KEY_WIDTH
    source = key + token * key_stride + n // KEY_WIDTH * key_head_stride + n % KEY_WIDTH
    target = pointer_at(addresses, key) + place * (HEADS * KEY_WIDTH) + n
    tl.store(target, tl.load(source, mask=inside), mask=inside)
    inside = n < HEADS * VALUE_WIDTH
    source = value + token * value_stride + n // VALUE_WIDTH * value_head_stride + n % VALUE_WIDTH
    target = pointer_at(addresses + 1, value) + place * (HEADS * VALUE_WIDTH) + n
    tl.store(target, tl.load(source, mask=inside), mask=inside)


@triton.jit(do_not_specialize_on_alignment=_UNALIGNED)
def _attend(
    query: tl.tensor,
    output: tl.tensor,
    log_sums: tl.tensor,
    addresses: tl.tensor,
    block_tables: tl.tensor,
    slots: tl.tensor,
    positions: tl.tensor,
    tiles: tl.tensor,
    sinks: tl.tensor,
    query_stride: int,
    query_head_stride: int,
    table_stride: int,
    scale: float,
    SOFTCAP: tl.constexpr,
    window: int,
    KV_HEADS: tl.constexpr,
    GROUP: tl.constexpr,
    KEY_WIDTH: tl.constexpr,
    VALUE_WIDTH: tl.constexpr,
    KEY_BLOCK: tl.constexpr,
    VALUE_BLOCK: tl.constexpr,
    ROWS: tl.constexpr,
    KEYS: tl.constexpr,
    PAGE: tl.constexpr,
) -> None:
    """`log_sums`, `tiles`, `sinks` and `SOFTCAP` may be `None`. Scores are in base 2."""
    kv_head, split, num_splits = tl.program_id(1), tl.program_id(2), tl.num_programs(2)
    if tiles is None:
        start, count = tl.program_id(0), 1
    else:
        start = tl.load(tiles + 2 * tl.program_id(0)).to(tl.int32)
        count = tl.load(tiles + 2 * tl.program_id(0) + 1).to(tl.int32)
    first = tl.load(positions + start).to(tl.int32)
    pages = block_tables + tl.load(slots + start) * table_stride
    keys, values = pointer_at(addresses, query), pointer_at(addresses + 1, query)

    row = tl.arange(0, ROWS)
    token, head = row // GROUP, kv_head * GROUP + row % GROUP
    is_real, asking = (token < count)[:, None], (first + token)[:, None]
    k, v = tl.arange(0, KEY_BLOCK)[None, :], tl.arange(0, VALUE_BLOCK)[None, :]
    in_row = (start + token).to(tl.int64)
    own = query + (in_row * query_stride + head.to(tl.int64) * query_head_stride)[:, None] + k
    queries = tl.load(own, mask=is_real & (k < KEY_WIDTH), other=0.0)

    best, total = tl.full([ROWS], -1e30, tl.float32), tl.zeros([ROWS], tl.float32)
    if sinks is not None:
        best = tl.where(split == 0, tl.load(sinks + head).to(tl.float32) * 1.442695041, best)
        total = tl.where(split == 0, 1.0, total)
    mixed = tl.zeros([ROWS, VALUE_BLOCK], tl.float32)
    low, end = tl.maximum(first + 1 - window, 0), first + count
    aligned = low // KEYS * KEYS
    share = tl.cdiv(tl.cdiv(end - aligned, KEYS), num_splits) * KEYS
    for step in range(
        aligned + split * share, tl.minimum(aligned + (split + 1) * share, end), KEYS
    ):
        position = step + tl.arange(0, KEYS)
        # What is not held may be another request's NaN, which would survive a weight of 0.
        is_held = (position >= low) & (position < end)
        page = tl.load(pages + position // PAGE, mask=is_held, other=0).to(tl.int64)
        place = ((page * PAGE + position % PAGE) * KV_HEADS + kv_head)[:, None]
        block = tl.load(
            keys + place * KEY_WIDTH + k, mask=is_held[:, None] & (k < KEY_WIDTH), other=0.0
        )
        scores = tl.dot(queries, tl.trans(block), input_precision="ieee")
        if SOFTCAP is None:
            scores *= scale * 1.442695041
        else:
            scores = (2 * tl.sigmoid(scores * (2 * scale / SOFTCAP)) - 1) * (SOFTCAP * 1.442695041)
        is_seen = (position[None, :] <= asking) & (position[None, :] > asking - window)
        scores = tl.where(is_seen, scores, float("-inf"))
        higher = tl.maximum(best, tl.max(scores, 1))
        weights: tl.tensor = tl.exp2(scores - higher[:, None])
        fade: tl.tensor = tl.exp2(best - higher)
        part = tl.load(
            values + place * VALUE_WIDTH + v, mask=is_held[:, None] & (v < VALUE_WIDTH), other=0.0
        )
        mixed = tl.dot(weights.to(part.dtype), part, mixed * fade[:, None], input_precision="ieee")
        total, best = total * fade + tl.sum(weights, 1), higher

    total = tl.where(total == 0, 1.0, total)  # A split may have no keys.
    line = ((in_row * (KV_HEADS * GROUP) + head) * num_splits + split)[:, None]
    mixed /= total[:, None]
    tl.store(output + line * VALUE_WIDTH + v, mixed, mask=is_real & (v < VALUE_WIDTH))
    if log_sums is not None:
        tl.store(log_sums + line, (best + tl.log2(total))[:, None], mask=is_real)


@triton.jit(do_not_specialize=["num_splits"])
def _merge(
    parts: tl.tensor,
    log_sums: tl.tensor,
    output: tl.tensor,
    num_splits: int,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
    MAX_SPLITS: tl.constexpr,
) -> None:
    split, v = tl.arange(0, MAX_SPLITS), tl.arange(0, BLOCK)
    line, is_used = tl.program_id(0) * num_splits + split, split < num_splits
    sums = tl.load(log_sums + line, mask=is_used, other=float("-inf"))
    weights: tl.tensor = tl.exp2(sums - tl.max(sums, 0))
    inside = is_used[:, None] & (v < WIDTH)[None, :]
    values = tl.load(parts + line[:, None] * WIDTH + v[None, :], mask=inside, other=0.0)
    mixed = tl.sum(values * weights[:, None], 0) / tl.sum(weights, 0)
    tl.store(output + tl.program_id(0) * WIDTH + v, mixed, mask=v < WIDTH)


class Tiling(NamedTuple):
    rows: int
    keys: int
    warps: int
    stages: int


@functools.cache
def choose_tiling(
    widths: tuple[int, int], item_size: int, group: int, shared_bytes: int, *, is_prompt: bool
) -> Tiling:
    """The largest that fits a GPU's shared memory."""
    token_bytes = sum(widths) * item_size
    rows = 32 if item_size == 4 or token_bytes > 1024 else 64 if token_bytes > 512 else 128
    rows = max(rows if is_prompt else 16, triton.next_power_of_2(group))
    most = 32 if item_size == 4 else 128 if is_prompt else 64
    warps = 8 if rows * widths[1] >= 2**14 else 4
    for keys, stages in ((128, 3), (64, 3), (64, 2), (32, 2), (16, 2)):
        needed = rows * widths[0] * item_size + stages * keys * token_bytes + 2048
        if keys <= most and needed <= shared_bytes:
            return Tiling(rows, keys, warps, stages)
    return Tiling(rows, 16, warps, 1)


class KernelAttention:
    """An `Attend`. Compiled layers see only the operator, so they know nothing of the batch."""

    running: ClassVar["KernelAttention"]

    def __init__(self, layers: Mapping[torch.nn.Module, int], kv: Pool) -> None:
        for module, layer in layers.items():
            vars(module)["sdk_addresses"] = kv.addresses[2 * layer : 2 * layer + 2]
        device = kv.addresses.device
        properties = torch.cuda.get_device_properties(device) if device.type == "cuda" else None
        self._shared_bytes: int = getattr(properties, "shared_memory_per_block_optin", 2**16)

    def begin(self, batch: Batch) -> "KernelAttention":
        KernelAttention.running, self._batch = self, batch
        self._num_singles = sum(run.size for run in batch.runs[: batch.num_decoding])
        self._tiles: dict[int, torch.Tensor] = {}
        return self

    def __call__(
        self,
        module: torch.nn.Module,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        params: AttentionParams,
    ) -> torch.Tensor:
        own = module.sdk_addresses, params.scale, params.window, params.softcap, params.sinks
        output: torch.Tensor = _paged_attention(query, key, value, *own)
        return output

    def launch(
        self,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        addresses: torch.Tensor,
        params: AttentionParams,
    ) -> torch.Tensor:
        query, key, value = (t if t.stride(2) == 1 else t.contiguous() for t in (query, key, value))
        (size, heads, key_width), (_, kv_heads, width) = query.shape, value.shape
        batch, group, singles = self._batch, heads // kv_heads, self._num_singles
        where = addresses, batch.block_tables, batch.slots, batch.positions
        table_stride = batch.block_tables.stride(0)
        block = triton.next_power_of_2(kv_heads * max(key_width, width))
        strides = *key.stride()[:2], *value.stride()[:2], table_stride
        _store[(size,)](key, value, *where, *strides, kv_heads, key_width, width, block, PAGE_SIZE)

        output = query.new_empty(size, heads, width)
        blocks = max(triton.next_power_of_2(key_width), 16), max(triton.next_power_of_2(width), 16)
        tiling = functools.partial(choose_tiling, blocks, query.itemsize, group, self._shared_bytes)

        def attend(grid: tuple[int, int], tiling: Tiling, *targets: torch.Tensor | None) -> None:
            target, log_sums, tiles = targets
            _attend[(grid[0], kv_heads, grid[1])](
                *(query, target, log_sums, *where, tiles, params.sinks),
                *(*query.stride()[:2], table_stride, params.scale, params.softcap),
                *(params.window or _NO_WINDOW, kv_heads, group, key_width, width, *blocks),
                *(tiling.rows, tiling.keys, PAGE_SIZE),
                num_warps=tiling.warps,
                num_stages=tiling.stages,
            )

        splits = min(_BUSY_PROGRAMS // max(singles * kv_heads, 1), _MAX_SPLITS)
        if singles and splits > 1:
            parts = query.new_empty(singles, heads, splits, width, dtype=torch.float32)
            log_sums = parts.new_empty(singles, heads, splits)
            attend((singles, splits), tiling(is_prompt=False), parts, log_sums, None)
            _merge[(singles * heads,)](
                parts, log_sums, output, splits, width, blocks[1], _MAX_SPLITS
            )
        elif singles:
            attend((singles, 1), tiling(is_prompt=False), output, None, None)
        if singles < size:
            for_prompts = tiling(is_prompt=True)
            tiles = self._tiles_of(for_prompts.rows // group)
            attend((len(tiles), 1), for_prompts, output, None, tiles)
        return output

    def _tiles_of(self, most: int) -> torch.Tensor:
        """Each one's place in the row, and its size. Those with the most keys start first."""
        if most not in self._tiles:
            runs = self._batch.runs[self._batch.num_decoding :]
            places = itertools.accumulate((run.size for run in runs), initial=self._num_singles)
            tiles = [
                (run.start + done, place + done, min(most, run.size - done))
                for run, place in zip(runs, places, strict=False)
                for done in range(0, run.size, most)
            ]
            ordered = [tile[1:] for tile in sorted(tiles, reverse=True)]
            self._tiles[most] = upload(ordered, self._batch.columns.device)
        return self._tiles[most]


@torch.library.custom_op("sdk::paged_attention", mutates_args=())
def _paged_attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    addresses: torch.Tensor,
    scale: float,
    window: int | None,
    softcap: float | None,
    sinks: torch.Tensor | None,
) -> torch.Tensor:
    params = AttentionParams(scale, window, softcap, sinks)
    return KernelAttention.running.launch(query, key, value, addresses, params)


@_paged_attention.register_fake
def _(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, *_: object) -> torch.Tensor:
    return query.new_empty(*query.shape[:2], value.shape[2])
