"""Paged attention on any device: each sequence's keys and values are gathered for SDPA."""

import functools
import itertools
import math
from collections.abc import Callable, Mapping
from typing import TypeAlias

import torch
from torch.nn.functional import scaled_dot_product_attention

from sdk._engines.block_manager import PAGE_SIZE
from sdk._engines.torch.attention import AttentionParams
from sdk._engines.torch.batch import Batch, TokenSpan
from sdk._engines.torch.pool import Pool

_MAX_SCORES = 2**25  # Held at once, in float32, where SDPA cannot be used.
_MAX_GATHERED_TOKENS = 2**16  # For the sequences that share a call.
_SHORT = 64  # Tokens. Padding below this costs less than another call.

_Gather: TypeAlias = Callable[[torch.Tensor], torch.Tensor]
"""From a layer's pages to [sequence, position, head, width]."""


class GatheredAttention:
    """An `Attend` for one batch."""

    def __init__(self, layers: Mapping[torch.nn.Module, int], kv: Pool, batch: Batch) -> None:
        self._layers, self._kv = layers, kv
        pages = batch.block_tables[batch.slots, batch.positions // PAGE_SIZE]
        self._places = pages * PAGE_SIZE + batch.positions % PAGE_SIZE
        is_one = len(pages) == 1 and pages.is_cpu
        self._only_place = divmod(int(self._places), PAGE_SIZE) if is_one else None
        self._groups = [_Group(runs, batch.block_tables) for runs in _grouped(batch)]

    def __call__(
        self,
        module: torch.nn.Module,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        params: AttentionParams,
    ) -> torch.Tensor:
        first = 2 * self._layers[module]
        keys, values = self._kv.tensors[first : first + 2]
        if place := self._only_place:  # Quicker than a list of indices.
            keys[place], values[place] = key[0], value[0]
        else:
            places = self._places = self._places.to(query.device)  # Layers may be on several.
            keys.flatten(0, 1)[places], values.flatten(0, 1)[places] = key, value
        if len(self._groups) == 1:
            return self._groups[0].attend(query, keys, values, params)
        pairs = zip(self._groups, query.split([g.size for g in self._groups]), strict=True)
        return torch.cat([group.attend(part, keys, values, params) for group, part in pairs])


def _grouped(batch: Batch) -> list[list[TokenSpan]]:
    """Neighbours that are decoding share a call, if padding to the longest at most doubles it."""
    groups: list[list[TokenSpan]] = []
    for scale, same in itertools.groupby(
        batch.runs[: batch.num_decoding], lambda run: max(run.start, _SHORT - 1).bit_length()
    ):
        runs, most = list(same), max(_MAX_GATHERED_TOKENS >> scale, 1)
        groups += [runs[start : start + most] for start in range(0, len(runs), most)]
    return groups + [[run] for run in batch.runs[batch.num_decoding :]]


class _Group:
    """Runs that share a call. Each is padded with its own last query and key, and no other's."""

    def __init__(self, runs: list[TokenSpan], block_tables: torch.Tensor) -> None:
        self.size, self._width = sum(run.size for run in runs), max(run.size for run in runs)
        self._runs, self._block_tables = runs, block_tables
        self._plans: dict[object, tuple[_Gather, torch.Tensor | None]] = {}
        self._padded = self._real = None
        if self.size < len(runs) * self._width:
            sizes, steps = torch.tensor([run.size for run in runs]), torch.arange(self._width)
            ends = sizes.cumsum(0)[:, None]
            self._padded = (ends - sizes[:, None] + steps).minimum(ends - 1).flatten()
            self._real = (steps < sizes[:, None]).flatten().nonzero()[:, 0]

    def attend(
        self, query: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, params: AttentionParams
    ) -> torch.Tensor:
        kind = params.window, query.device
        if kind not in self._plans:
            self._plans[kind] = self._plan(params.window, query)
        gather, mask = self._plans[kind]
        if mask is not None and params.mask is not None:  # An image's tokens may see both ways.
            mask = mask.clone()
            mask[..., -self._width :] = torch.where(params.mask.to(mask.device), 0, -math.inf)
        count, heads = len(self._runs), query.shape[1]
        keys, values = gather(keys).transpose(1, 2), gather(values).transpose(1, 2)
        sinks = None if params.sinks is None else params.sinks.view(-1, 1, 1)
        group = heads // keys.shape[1]
        if self._width == 1:
            # The heads that share a key are given as that key's queries, so it is read once.
            query = query.reshape(count, -1, group, query.shape[2])
            sinks = None if sinks is None else sinks.view(-1, group, 1)
            return _attend(query, keys, values, mask, params, sinks).reshape(count, heads, -1)

        query = query if self._padded is None else query[self._padded]
        query = query.unflatten(0, (count, -1)).transpose(1, 2)
        if self._width <= PAGE_SIZE:  # The same, for each token of a draft.
            shape = keys.shape[1], group * self._width
            query = query.reshape(count, *shape, -1)
            if sinks is not None:
                sinks = sinks.expand(-1, self._width, 1).reshape(*shape, 1)
            if mask is not None:
                mask = mask.repeat(1, 1, group, 1)
        else:
            keys, values = (tensor.repeat_interleave(group, 1) for tensor in (keys, values))
        output = _attend(query, keys, values, mask, params, sinks)
        output = output.reshape(count, heads, self._width, -1).transpose(1, 2).flatten(0, 1)
        return output if self._real is None else output[self._real]

    def _plan(self, window: int | None, query: torch.Tensor) -> tuple[_Gather, torch.Tensor | None]:
        """How to take the keys from the cache, and which of them each query may not see."""
        device, runs = self._block_tables.device, self._runs
        lows = [0 if window is None else max(run.start + 1 - window, 0) for run in runs]
        lengths = [run.start + run.size - low for run, low in zip(runs, lows, strict=True)]
        numbers = [(*run, low) for run, low in zip(runs, lows, strict=True)]
        slots, starts, sizes, low = torch.tensor(numbers, device=device).T[..., None]
        last = starts + sizes - 1
        positions = low + torch.arange(max(lengths), device=device)
        if len(runs) == 1:
            first, skipped = divmod(lows[0], PAGE_SIZE)
            span = slice(skipped, skipped + lengths[0])
            pages = self._block_tables[runs[0].slot, first : first - (-span.stop // PAGE_SIZE)]
            gather = functools.partial(_by_pages, pages.to(query.device), span)
        else:
            held = positions.minimum(last)
            places = self._block_tables[slots, held // PAGE_SIZE] * PAGE_SIZE + held % PAGE_SIZE
            gather = functools.partial(_by_tokens, places.to(query.device))
        if self._width == 1 and min(lengths) == max(lengths):
            return gather, None
        asking = (starts + torch.arange(self._width, device=device)).minimum(last)[:, None, :, None]
        positions = positions[:, None, None]
        hidden = positions > asking
        if window is not None:
            hidden |= positions <= asking - window
        mask = torch.zeros_like(hidden, dtype=query.dtype).masked_fill_(hidden, -math.inf)
        return gather, mask.to(query.device)


def _by_pages(pages: torch.Tensor, span: slice, cache: torch.Tensor) -> torch.Tensor:
    return cache.index_select(0, pages).flatten(0, 1)[None, span]


def _by_tokens(places: torch.Tensor, cache: torch.Tensor) -> torch.Tensor:
    return cache.flatten(0, 1).index_select(0, places.flatten()).unflatten(0, places.shape)


def _attend(
    query: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    mask: torch.Tensor | None,
    params: AttentionParams,
    sinks: torch.Tensor | None,
) -> torch.Tensor:
    if params.softcap is None and sinks is None:
        return scaled_dot_product_attention(query, keys, values, mask, scale=params.scale)
    dim = 0 if len(query) > 1 else 2  # It has the sequences, or else one sequence's queries.
    rows = max(1, _MAX_SCORES * query.shape[dim] // (query.shape[:-1].numel() * keys.shape[2]))
    outputs = []
    for start in range(0, query.shape[dim], rows):

        def cut(tensor: torch.Tensor, start: int = start) -> torch.Tensor:
            size = tensor.shape[dim]
            return tensor if size == 1 else tensor.narrow(dim, start, min(rows, size - start))

        own_keys, own_values = (cut(t) if dim == 0 else t for t in (keys, values))
        scores = (cut(query) @ own_keys.mT).float() * params.scale
        if params.softcap is not None:
            scores = torch.tanh(scores / params.softcap) * params.softcap
        if mask is not None:
            scores = scores + cut(mask)
        if sinks is not None:
            own_sinks = cut(sinks[None]).float().expand(*scores.shape[:-1], 1)
            scores = torch.cat([scores, own_sinks], dim=-1)
        outputs.append(scores.softmax(-1)[..., : keys.shape[2]].to(values.dtype) @ own_values)
    return torch.cat(outputs, dim)
