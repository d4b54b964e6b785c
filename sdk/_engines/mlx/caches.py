"""mlx-lm's per-layer caches: their structure, their size, and copies of them."""

import copy
import math
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import mlx.core as mx
import mlx.nn as nn
from mlx.utils import tree_flatten, tree_map
from mlx_lm.models.cache import (
    ArraysCache,
    CacheList,
    ChunkedKVCache,
    KVCache,
    RotatingKVCache,
    make_prompt_cache,
)

LayerCache: TypeAlias = Any
"""They share no public base class, and a model may bring its own."""

Cache: TypeAlias = list[LayerCache]


def flatten(cache: Iterable[LayerCache]) -> Cache:
    """A layer with two caches, such as attention beside Mamba, holds them in a `CacheList`."""
    return [
        part
        for layer in cache
        for part in (flatten(layer.caches) if isinstance(layer, CacheList) else [layer])
    ]


def unflatten(parts: Iterator[LayerCache], like: Iterable[LayerCache]) -> Cache:
    return [
        CacheList(*unflatten(parts, layer.caches)) if isinstance(layer, CacheList) else next(parts)
        for layer in like
    ]


def arrays(cache: Iterable[LayerCache]) -> list[mx.array]:
    state = dict(tree_flatten([layer.state for layer in cache]))
    return [value for value in state.values() if isinstance(value, mx.array)]


def detach(layer: LayerCache) -> LayerCache:
    """A copy with buffers of its own, once evaluated. A slice keeps its whole batch alive."""
    detached = copy.copy(layer)
    vars(detached).update(tree_map(_gather, vars(layer)))
    return detached


def _gather(value: object) -> object:
    """It always allocates, where `mx.contiguous` may share a slice's buffer."""
    if not isinstance(value, mx.array) or not value.ndim:
        return value
    return value[mx.arange(len(value))] if value.size else mx.zeros_like(value)


def can_trim(layer: LayerCache) -> bool:
    # Chunked attention claims that it can, even after it has dropped the earlier chunks.
    has_dropped = isinstance(layer, ChunkedKVCache) and layer.start_position > 0
    return bool(layer.is_trimmable()) and not has_dropped


class CacheView:
    """Stands in for a layer's cache during one call, to change what the model reads from it."""

    def __init__(self, layer: LayerCache) -> None:
        self.layer = layer

    def __getattr__(self, name: str) -> Any:
        return getattr(self.layer, name)


class _Shifted(CacheView):
    def __init__(self, layer: LayerCache, shift: int | mx.array) -> None:
        super().__init__(layer)
        self.offset = layer.offset + shift


def shifted(cache: Cache, shift: int | mx.array) -> Cache:
    """For one call, in which RoPE's positions are moved by `shift`: one for all, or one a row."""
    if isinstance(shift, int) and not shift:
        return cache
    return [_Shifted(layer, shift) if hasattr(layer, "offset") else layer for layer in cache]


class CacheSize:
    """The bytes that one running sequence takes."""

    def __init__(self, model: nn.Module, prefill_step_size: int) -> None:
        cache = make_prompt_cache(model)
        model(mx.array([[0]]), cache=cache)  # Never evaluated: only its shapes are read.
        self._state_bytes = 0
        self._token_bytes: dict[float, int] = {}
        """By the most tokens that a layer holds."""
        for layer in flatten(cache):
            if isinstance(layer, ArraysCache):
                self._state_bytes += layer.nbytes
            elif not layer.empty():
                keys = getattr(layer, "keys", None)
                slots = keys.shape[-2] if isinstance(keys, mx.array) else 1
                most = _window(layer) + prefill_step_size
                self._token_bytes[most] = self._token_bytes.get(most, 0) + layer.nbytes // slots

    def of(self, length: int) -> int:
        slots = math.ceil(length / KVCache.step) * KVCache.step
        kv_bytes = sum(size * min(slots, most) for most, size in self._token_bytes.items())
        return self._state_bytes + int(kv_bytes)


def _window(layer: LayerCache) -> float:
    if isinstance(layer, RotatingKVCache):
        return int(layer.max_size)
    if isinstance(layer, ChunkedKVCache):
        return int(layer.chunk_size) + ChunkedKVCache.step
    return math.inf
