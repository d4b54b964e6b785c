"""Where the keys and values of generating sequences are kept.

Sequences of about one length share a shelf, side by side, so that one attention call serves them
all with nothing gathered. Shelves double in capacity, which bounds the padding in that call.
"""

from collections.abc import Iterator
from typing import TypeAlias

import torch

from sdk._engines.torch.runner import Sequence

Planes: TypeAlias = list[torch.Tensor]
"""One sequence's cache: the keys and then the values of each layer, as [head, position, width]."""


class Shelf:
    def __init__(self, capacity: int, like: Planes) -> None:
        self.capacity = capacity
        self.tenants: list[Sequence] = []
        self.planes = [p.new_zeros(1, p.shape[0], capacity, p.shape[2]) for p in like]
        """As `Planes`, with a slot for each tenant in front."""

    def put(self, sequence: Sequence, planes: Planes) -> None:
        slot = len(self.tenants)
        if slot == len(self.planes[0]):
            self._resize()
        for shared, own in zip(self.planes, planes, strict=True):
            shared[slot, :, : sequence.done] = own[:, : sequence.done]
            shared[slot, :, sequence.done :] = 0  # A mask does not hide a former tenant's NaN.
        self.tenants.append(sequence)

    def copy_of(self, sequence: Sequence) -> Planes:
        slot = self.tenants.index(sequence)
        return [plane[slot, :, : sequence.done].clone() for plane in self.planes]

    def drop(self, sequence: Sequence) -> None:
        slot, last = self.tenants.index(sequence), self.tenants.pop()
        if last is not sequence:
            self.tenants[slot] = last
            for plane in self.planes:
                plane[slot] = plane[len(self.tenants)]
        if 0 < 2 * len(self.tenants) < len(self.planes[0]):
            self._resize()

    def _resize(self) -> None:
        """A plane at a time, so that two copies of the whole never exist."""
        used = len(self.tenants)
        for index, old in enumerate(self.planes):
            self.planes[index] = old.new_empty(used + (used + 1) // 2, *old.shape[1:])
            self.planes[index][:used] = old[:used]


class Shelves:
    def __init__(self, smallest: int) -> None:
        self._smallest = smallest
        self._by_capacity: dict[int, Shelf] = {}
        self._of: dict[Sequence, Shelf] = {}

    def __iter__(self) -> Iterator[Shelf]:
        return iter(self._by_capacity.values())

    def __contains__(self, sequence: Sequence) -> bool:
        return sequence in self._of

    def most_positions(self, length: int) -> int:
        """What a sequence can cost: up to half of a shelf's slots are spare."""
        return 2 * self._capacity(length)

    def put(self, sequence: Sequence, planes: Planes) -> None:
        capacity = self._capacity(sequence.done + 1)
        if capacity not in self._by_capacity:
            self._by_capacity[capacity] = Shelf(capacity, planes)
        self._of[sequence] = self._by_capacity[capacity]
        self._of[sequence].put(sequence, planes)

    def copy_of(self, sequence: Sequence) -> Planes:
        return self._of[sequence].copy_of(sequence)

    def drop(self, sequence: Sequence) -> None:
        shelf = self._of.pop(sequence)
        shelf.drop(sequence)
        if not shelf.tenants:
            del self._by_capacity[shelf.capacity]

    def make_room(self) -> None:
        """Move up each sequence that has no place for one more token."""
        for sequence in [s for s, shelf in self._of.items() if s.done == shelf.capacity]:
            planes = self.copy_of(sequence)
            self.drop(sequence)
            self.put(sequence, planes)

    def _capacity(self, length: int) -> int:
        return max(self._smallest, 1 << (length - 1).bit_length())
