"""The prefix cache: the KV state of recent sequences, for prompts that share their start."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

MIN_PREFIX_TOKENS = 16
"""Fewer tokens are quicker to recompute than to cache."""

MAX_ENTRIES = 64
_WIDTH = array("q").itemsize

_State = TypeVar("_State")


class _Key(NamedTuple):
    adapter: str | None
    tokens: bytes

    @classmethod
    def of(cls, adapter: str | None, tokens: Sequence[int]) -> "_Key":
        return cls(adapter, array("q", tokens).tobytes())

    def startswith(self, other: "_Key") -> bool:
        return self.adapter == other.adapter and self.tokens.startswith(other.tokens)


class PrefixCache(Generic[_State]):
    """Bounded in bytes, with LRU eviction. A state serves only the adapter that computed it."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._entries: dict[_Key, tuple[_State, int]] = {}

    def can_store(self, length: int, size: int) -> bool:
        return length >= MIN_PREFIX_TOKENS and size <= self._limit

    def store(
        self,
        adapter: str | None,
        tokens: Sequence[int],
        state: _State,
        size: int,
        *,
        supersedes: bool = True,
    ) -> None:
        """A state that cannot be cut does not supersede those of its own prefixes."""
        if not self.can_store(len(tokens), size):
            return
        key = _Key.of(adapter, tokens)
        is_replaced = key.startswith if supersedes else key.__eq__
        entries = {old: entry for old, entry in self._entries.items() if not is_replaced(old)}
        entries[key] = state, size
        while len(entries) > MAX_ENTRIES or sum(s for _, s in entries.values()) > self._limit:
            del entries[next(iter(entries))]
        self._entries = entries

    def superseded_by(self, adapter: str | None, tokens: Sequence[int]) -> list[_State]:
        """The states that storing `tokens` would drop, since it starts with theirs."""
        key = _Key.of(adapter, tokens)
        return [state for old, (state, _) in self._entries.items() if key.startswith(old)]

    def shared_length(self, adapter: str | None, tokens: Sequence[int]) -> int:
        """The longest prefix that `tokens` shares with an entry, or 0 if it is too short."""
        return max(self._shared_lengths(adapter, tokens).values(), default=0)

    def find(
        self, adapter: str | None, tokens: Sequence[int], reusable: Callable[[_State, int], int]
    ) -> tuple[_State, int] | None:
        """The state that gives the longest prefix of `tokens`, and that prefix's length.

        For a state that cannot be cut anywhere, `reusable` says how much of a shared length it has.
        """
        shared = self._shared_lengths(adapter, tokens)
        lengths = {old: reusable(self._entries[old][0], n) for old, n in shared.items()}
        best = max(lengths, key=lambda old: lengths[old], default=None)
        if best is None or lengths[best] < MIN_PREFIX_TOKENS:
            return None
        state, _ = self._entries[best] = self._entries.pop(best)
        return state, lengths[best]

    def _shared_lengths(self, adapter: str | None, tokens: Sequence[int]) -> dict[_Key, int]:
        if len(tokens) < MIN_PREFIX_TOKENS:
            return {}
        key, head = _Key.of(adapter, tokens), _Key.of(adapter, tokens[:MIN_PREFIX_TOKENS])
        alike = (old for old in self._entries if old.startswith(head))
        return {old: _common_prefix_length(old.tokens, key.tokens) for old in alike}


def common_length(one: list[int], other: list[int]) -> int:
    """How many tokens two sequences share at their start, or 0 if that is too few to reuse."""
    if one[:MIN_PREFIX_TOKENS] != other[:MIN_PREFIX_TOKENS]:
        return 0
    return _common_prefix_length(array("q", one).tobytes(), array("q", other).tobytes())


def _common_prefix_length(one: bytes, other: bytes) -> int:
    ends = range(_WIDTH, min(len(one), len(other)) + 1, _WIDTH)
    return bisect_left(ends, True, key=lambda end: one[:end] != other[:end])
