"""The prefix cache on MLX, for layers that can be cut to any length and for those that cannot.

Full attention's keys and values are kept once, and trimmed to the prefix that a prompt shares. An
entry also keeps snapshots of the other layers.
"""

import copy
from dataclasses import dataclass

import mlx.core as mx
import mlx.nn as nn
from mlx_lm.models.cache import KVCache, make_prompt_cache

from sdk._engines.interface import NOT_A_NUMBER, TokenRequest
from sdk._engines.mlx import caches
from sdk._engines.mlx.caches import Cache
from sdk._engines.mlx.model_runner import State
from sdk._engines.prefix_cache import PrefixCache
from sdk._engines.snapshots import HEADER_TOKENS, snapshot_positions

MAX_SNAPSHOTS = 4


@dataclass(frozen=True)
class _Entry:
    length: int
    kv: Cache
    snapshots: dict[int, Cache]
    """The other layers, by position. One is at `length`."""

    @property
    def nbytes(self) -> int:
        return sum(layer.nbytes for part in (self.kv, *self.snapshots.values()) for layer in part)

    def source(self, length: int) -> int | None:
        """The snapshot that gives the state at `length`, if there is one."""
        if length in self.snapshots:
            return length
        later = (n for n in self.snapshots if n > length)
        return next((n for n in later if all(map(caches.can_trim, self.snapshots[n]))), None)

    def reusable(self, shared: int) -> int:
        if self.source(shared) is not None:
            return shared
        return max((n for n in self.snapshots if n < shared), default=0)


class PrefixStore:
    def __init__(self, model: nn.Module, limit: int) -> None:
        self._model = model
        self._limit = limit
        self._entries = PrefixCache[_Entry](limit)
        self._is_kv = [type(layer) is KVCache for layer in caches.flatten(make_prompt_cache(model))]

    def fetch(self, request: TokenRequest) -> State:
        """A cache to run it on, and the start of its prompt that the cache already holds."""
        prompt, images, empty = request.prompt, request.images, make_prompt_cache(self._model)
        # The last token is always run, since its logits are needed.
        found = self._entries.find(
            request.adapter,
            _key(request, prompt[:-1]),
            lambda entry, shared: entry.reusable(images.outside(shared) if images else shared),
        )
        if found is None:
            return State([], empty)
        entry, length = found
        source = entry.source(length)
        assert source is not None
        kv = iter(_trimmed(entry.kv, entry.length - length))
        others = iter(_trimmed(entry.snapshots[source], source - length))
        layers = (next(kv if is_kv else others) for is_kv in self._is_kv)
        return State(prompt[:length], caches.unflatten(layers, empty))

    def snapshot_positions(self, request: TokenRequest, reused: int) -> list[int]:
        """Where its prefill should pause, and give its state to `store_prefill`."""
        prompt, is_shared = request.prompt, request.shares_prompt or bool(request.forced)
        if not self._limit:
            return []
        if all(self._is_kv) and not is_shared:
            # Another question about its images may be waiting.
            return snapshot_positions(reused, 0, 0, request.images)
        likely_branch = len(prompt) - (1 if is_shared else HEADER_TOKENS)
        shared = self._entries.shared_length(request.adapter, _key(request, prompt[:-1]))
        return snapshot_positions(reused, shared, likely_branch, request.images)

    def store_prefill(self, request: TokenRequest, state: State) -> None:
        adapter, state = request.adapter, State(_key(request, state.tokens), state.cache)
        entry = self._entry(adapter, state, min_snapshots=1)
        # No token has been sampled yet that would show a NaN.
        if entry.nbytes <= self._limit and not _has_nan(entry):
            self._store(adapter, state.tokens, entry)

    def store_answer(self, request: TokenRequest, state: State) -> None:
        # NaN survives a mask, so it may be in the prefix that other prompts share.
        if NOT_A_NUMBER in state.tokens:
            return
        adapter, state = request.adapter, State(_key(request, state.tokens), state.cache)
        # The snapshot in the prompt serves every template, so the answer's never displaces it.
        self._store(adapter, state.tokens, self._entry(adapter, state, min_snapshots=2))

    def _entry(self, adapter: str | None, state: State, min_snapshots: int) -> _Entry:
        """It takes over the snapshots of the entries that it will replace, as far as they fit."""
        layers = list(
            zip(map(caches.detach, caches.flatten(state.cache)), self._is_kv, strict=True)
        )
        others = [layer for layer, is_kv in layers if not is_kv]
        snapshots: dict[int, Cache] = {}
        if not all(map(caches.can_trim, others)):
            for old in self._entries.superseded_by(adapter, state.tokens):
                snapshots |= old.snapshots
        snapshots[len(state.tokens)] = others
        # The first stays: a template drops the reasoning of a whole run of tool calls at once.
        for position in sorted(snapshots)[1 : 1 - MAX_SNAPSHOTS]:
            del snapshots[position]
        entry = _Entry(len(state.tokens), [layer for layer, is_kv in layers if is_kv], snapshots)
        while entry.nbytes > self._limit and len(snapshots) > min_snapshots:
            del snapshots[min(snapshots)]
        return entry

    def _store(self, adapter: str | None, tokens: list[int], entry: _Entry) -> None:
        if self._entries.can_store(len(tokens), entry.nbytes):
            # Until they are evaluated, the copies keep the whole batch's cache alive.
            mx.async_eval(caches.arrays([*entry.kv, *entry.snapshots[entry.length]]))
            self._entries.store(adapter, tokens, entry, entry.nbytes)


def _key(request: TokenRequest, tokens: list[int]) -> list[int]:
    return request.images.cache_tokens(tokens) if request.images else tokens


def _trimmed(layers: Cache, excess: int) -> Cache:
    layers = copy.deepcopy(layers)  # New handles on the same buffers, which MLX copies on write.
    for layer in layers if excess else ():
        layer.trim(excess)
    return layers


def _has_nan(entry: _Entry) -> bool:
    values = caches.arrays([*entry.kv, *entry.snapshots[entry.length]])
    return not mx.stack([mx.isfinite(value).all() for value in values]).all().item()
