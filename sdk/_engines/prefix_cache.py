"""The prefix cache: the KV state of recent sequences, for prompts that share their start."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from typing import Generic, TypeVar

MIN_PREFIX_TOKENS = 16
"""Fewer tokens are quicker to recompute than to cache."""

MAX_ENTRIES = 64
_WIDTH = array("i").itemsize

_State = TypeVar("_State")


class PrefixCache(Generic[_State]):
    """Bounded in bytes, with LRU eviction."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._entries: dict[bytes, tuple[_State, int]] = {}

    def can_store(self, length: int, size: int) -> bool:
        return length >= MIN_PREFIX_TOKENS and size <= self._limit

    def store(self, tokens: Sequence[int], state: _State, size: int) -> None:
        if not self.can_store(len(tokens), size):
            return
        key = array("i", tokens).tobytes()
        entries = {old: entry for old, entry in self._entries.items() if not key.startswith(old)}
        entries[key] = state, size
        while len(entries) > MAX_ENTRIES or sum(s for _, s in entries.values()) > self._limit:
            del entries[next(iter(entries))]
        self._entries = entries

    def find(self, tokens: Sequence[int]) -> tuple[_State, int] | None:
        """The state that shares the longest prefix with `tokens`, and that prefix's length."""
        key = array("i", tokens).tobytes()
        head = key[: MIN_PREFIX_TOKENS * _WIDTH]
        shared = {
            old: _common_prefix_length(old, key) for old in self._entries if old.startswith(head)
        }
        best = max(shared, key=lambda old: shared[old], default=None)
        if best is None or shared[best] < MIN_PREFIX_TOKENS:
            return None
        state, _ = self._entries[best] = self._entries.pop(best)
        return state, shared[best]


def _common_prefix_length(one: bytes, other: bytes) -> int:
    ends = range(_WIDTH, min(len(one), len(other)) + 1, _WIDTH)
    return bisect_left(ends, True, key=lambda end: one[:end] != other[:end])
