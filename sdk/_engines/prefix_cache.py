"""Keep the state of recent token sequences, for prompts that begin the same way."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from typing import Generic, TypeVar

SHORTEST = 16
"""Fewer tokens are quicker to run again than to keep."""

MOST_ENTRIES = 64
_WIDTH = array("i").itemsize

_State = TypeVar("_State")


class PrefixCache(Generic[_State]):
    """Bounded in bytes. What was used longest ago goes first."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._entries: dict[bytes, tuple[_State, int]] = {}

    def wants(self, length: int, size: int) -> bool:
        return length >= SHORTEST and size <= self._limit

    def store(self, tokens: Sequence[int], state: _State, size: int) -> None:
        if not self.wants(len(tokens), size):
            return
        key = array("i", tokens).tobytes()
        entries = {old: entry for old, entry in self._entries.items() if not key.startswith(old)}
        entries[key] = state, size
        while len(entries) > MOST_ENTRIES or sum(s for _, s in entries.values()) > self._limit:
            del entries[next(iter(entries))]
        self._entries = entries

    def find(self, tokens: Sequence[int]) -> tuple[_State, int] | None:
        """The state that shares the longest start with `tokens`, and the length of that start."""
        key = array("i", tokens).tobytes()
        opening = key[: SHORTEST * _WIDTH]
        shared = {old: _shared(old, key) for old in self._entries if old.startswith(opening)}
        best = max(shared, key=lambda old: shared[old], default=None)
        if best is None or shared[best] < SHORTEST:
            return None
        state, _ = self._entries[best] = self._entries.pop(best)
        return state, shared[best]


def _shared(one: bytes, other: bytes) -> int:
    ends = range(_WIDTH, min(len(one), len(other)) + 1, _WIDTH)
    return bisect_left(ends, True, key=lambda end: one[:end] != other[:end])
