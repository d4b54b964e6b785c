"""The pages of a paged KV cache: which sequence holds which, and which prefixes they keep.

Cached pages form a tree, in which a page's parent holds the tokens before it. Sequences share a
prefix's full pages, and copy only a page that they share in part.
"""

import bisect
from collections.abc import Hashable
from dataclasses import dataclass, field

from sdk._engines.prefix_cache import MIN_PREFIX_TOKENS
from sdk._formats.seams import common_length

PAGE_SIZE = 16
"""Tokens. Page 0 is given to no sequence, so that a step's padding can write there."""


@dataclass(eq=False, slots=True)
class Block:
    page: int
    references: int = 0
    parent: "Block | None" = None
    """Set while the prefix cache has it."""
    tokens: tuple[int, ...] = ()
    children: "list[Block]" = field(default_factory=list)
    """In the order of their tokens."""


@dataclass(eq=False)
class BlockTable:
    """One sequence's pages."""

    blocks: list[Block]
    path: list[Block]
    """A root and the cached pages that have its first tokens."""
    num_cached_tokens: int = 0


class BlockManager:
    def __init__(self, max_pages: int, max_cached_pages: int) -> None:
        """Cached pages are evicted beyond either limit, the least recently used first."""
        self.num_pages = 1
        """How many the cache must have room for."""
        self._max_pages, self._max_cached_pages = max_pages, max_cached_pages
        self._roots: dict[Hashable, Block] = {}
        self._free: list[int] = []
        self._evictable: dict[Block, None] = {}
        """The least recently used first, so a page comes before its parent."""
        self._unwritten: set[Block] = set()
        self._copies: list[tuple[int, int]] = []
        self._num_held = 0

    @property
    def num_shared_pages(self) -> int:
        """How many more there would be in use if sequences shared none."""
        return self._num_held - (self.num_pages - 1 - len(self._free) - len(self._evictable))

    def match_length(self, key: Hashable, tokens: list[int]) -> int:
        return self._match(key, tokens)[1]

    def open(self, key: Hashable, tokens: list[int]) -> BlockTable:
        """A table with the longest cached prefix of `tokens`. `key` is all else that shapes KV."""
        matched, length = self._match(key, tokens)
        root, *whole = matched[: 1 + length // PAGE_SIZE]
        table = BlockTable(whole, [root, *whole], length)
        self._acquire(whole + matched[1:])
        self._num_held += len(whole)
        if length % PAGE_SIZE:
            self.extend(table, length)
            self._copies.append((matched[-1].page, table.blocks[-1].page))
            self._release(matched[-1:])
        return table

    def extend(self, table: BlockTable, length: int) -> None:
        while len(table.blocks) * PAGE_SIZE < length:
            if not self._free and self._evictable and self.num_pages >= self._max_pages:
                self._evict()
            if not self._free:
                self._free.append(self.num_pages)
                self.num_pages += 1
            table.blocks.append(Block(self._free.pop(), references=1))
            self._num_held += 1

    def cache(
        self, table: BlockTable, tokens: list[int], length: int, *, is_planned: bool = False
    ) -> None:
        """Offer its full pages to other sequences, even if only the planned step will fill them."""
        while len(table.path) * PAGE_SIZE <= length:
            self._insert(table, tokens, len(table.path) * PAGE_SIZE)
            if is_planned:
                self._unwritten.add(table.blocks[len(table.path) - 2])

    def close(self, table: BlockTable, tokens: list[int], length: int) -> None:
        """Give its pages back. Those of its first `length` tokens stay in the prefix cache."""
        self.cache(table, tokens, length)
        if length > max(MIN_PREFIX_TOKENS, (len(table.path) - 1) * PAGE_SIZE):
            self._insert(table, tokens, length)
        self._release(table.blocks)
        self._release(table.path[1:])
        self._num_held -= len(table.blocks)
        while len(self._evictable) > self._max_cached_pages:
            self._evict()

    def take_copies(self) -> list[tuple[int, int]]:
        """From which page to which, all at once, before the step that has been planned."""
        copies, self._copies = self._copies, []
        self._unwritten.clear()
        return copies

    def reset_prefix_cache(self) -> None:
        self._roots = {}
        while self._evictable:
            self._evict()

    def compact(self) -> list[int]:
        """With no table open, number the pages to keep from 0. Return their old numbers."""
        old = [0, *(block.page for block in self._evictable)]
        for page, block in enumerate(self._evictable, 1):
            block.page = page
        self.num_pages, self._free = len(old), []
        return old

    def _match(self, key: Hashable, tokens: list[int]) -> tuple[list[Block], int]:
        matched, length = [self._roots.setdefault(key, Block(0))], 0
        while length == (len(matched) - 1) * PAGE_SIZE:
            nearest, count = _nearest(matched[-1], tuple(tokens[length : length + PAGE_SIZE]))
            if not count or (count < PAGE_SIZE and nearest in self._unwritten):
                break
            matched.append(nearest)
            length += count
        return (matched, length) if length >= MIN_PREFIX_TOKENS else (matched[:1], 0)

    def _insert(self, table: BlockTable, tokens: list[int], end: int) -> None:
        index, parent = len(table.path) - 1, table.path[-1]
        own = tuple(tokens[index * PAGE_SIZE : end])
        block, count = _nearest(parent, own)
        if count < len(own):
            block = table.blocks[index]
            block.parent, block.tokens = parent, own
            bisect.insort(parent.children, block, key=_tokens_of)
        self._acquire([block])
        table.path.append(block)

    def _acquire(self, blocks: list[Block]) -> None:
        for block in blocks:
            block.references += 1
            self._evictable.pop(block, None)

    def _release(self, blocks: list[Block]) -> None:
        for block in reversed(blocks):
            block.references -= 1
            if not block.references and block.parent is None:
                self._free.append(block.page)
            elif not block.references:
                self._evictable[block] = None

    def _evict(self) -> None:
        block = next(iter(self._evictable))
        del self._evictable[block]
        assert block.parent is not None
        siblings = block.parent.children
        del siblings[bisect.bisect_left(siblings, block.tokens, key=_tokens_of)]
        self._free.append(block.page)


def _tokens_of(block: Block) -> tuple[int, ...]:
    return block.tokens


def _nearest(parent: Block, tokens: tuple[int, ...]) -> tuple[Block, int]:
    """The child that begins with most of `tokens`, and how many. It is next to them in order."""
    place = bisect.bisect_left(parent.children, tokens, key=_tokens_of)
    best = parent, 0
    for child in reversed(parent.children[max(place - 1, 0) : place + 1]):
        if child.tokens == tokens:
            return child, len(tokens)
        if (count := common_length(child.tokens, tokens)) > best[1]:
            best = child, count
    return best
