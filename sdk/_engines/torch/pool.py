"""Memory that grows with the requests: the pages of the KV cache, or recurrent states by slot."""

import functools
from collections.abc import Callable, Sequence
from typing import TypeAlias

import torch

from sdk._engines.torch.device_memory import empty_cache
from sdk._engines.torch.transfer import upload

_LEAST_GROWTH_BYTES, _MOST_GROWTH_BYTES = 2**28, 2**31

CopyRows: TypeAlias = Callable[[torch.Tensor, torch.Tensor, torch.Tensor, bool], None]
"""Takes a tensor's address, its rows, their values, and whether to write or to read them."""


class Pool:
    """Tensors with as many rows each. Row 0 is for a step's padding."""

    def __init__(self, like: Sequence[torch.Tensor], max_bytes: int) -> None:
        """`like` has one row of each. It outgrows `max_bytes` only as far as it must."""
        self.tensors = [each.new_zeros(1, *each.shape) for each in like]
        self.row_bytes = sum(each.nbytes for each in like)
        self.max_rows = 1 + max_bytes // self.row_bytes
        self.addresses = torch.zeros(len(like), dtype=torch.long, device=like[0].device)
        """Kernels find the tensors here, so that a captured graph outlives their moving."""
        self.copy_rows: CopyRows | None = None
        self._moved()

    def reserve(self, rows: int) -> None:
        if rows <= (held := len(self.tensors[-1])):
            return
        size = held * self.row_bytes
        growth = max(min(size, _MOST_GROWTH_BYTES), size // 4, _LEAST_GROWTH_BYTES)
        ample = max(rows, min((size + growth) // self.row_bytes, self.max_rows))

        def grown(count: int, old: torch.Tensor) -> torch.Tensor:
            new = old.new_empty(count, *old.shape[1:])
            new[:held] = old[:held]
            return new

        try:
            self._replace(functools.partial(grown, ample))
        except torch.OutOfMemoryError:  # Another model has taken memory since the load.
            self._replace(functools.partial(grown, rows))

    def keep(self, rows: list[int]) -> None:
        """These become its only rows, in this order."""
        self._replace(lambda old: old[rows])

    def copy(self, pairs: list[tuple[int, int]]) -> None:
        """Each pair is a row to read and a row to write. All are read first."""
        sources, targets = upload(pairs, self.addresses.device).T
        for index in range(len(self.tensors)):
            self.write(index, targets, self.read(index, sources))

    def read(self, index: int, rows: torch.Tensor) -> torch.Tensor:
        tensor = self.tensors[index]
        if self.copy_rows is None:
            return tensor.index_select(0, rows.to(tensor.device))
        values = tensor.new_empty(len(rows), *tensor.shape[1:])
        self.copy_rows(self.addresses[index:], rows, values, False)
        return values

    def write(self, index: int, rows: torch.Tensor, values: torch.Tensor) -> None:
        tensor = self.tensors[index]
        if self.copy_rows is None:
            tensor.index_copy_(0, rows.to(tensor.device), values.to(tensor.dtype))
        else:
            self.copy_rows(self.addresses[index:], rows, values.to(tensor.dtype).contiguous(), True)

    def _replace(self, change: Callable[[torch.Tensor], torch.Tensor]) -> None:
        """A tensor at a time, so that two copies of the whole never exist."""
        try:
            for index in range(len(self.tensors)):
                self.tensors[index] = change(self.tensors[index])
                empty_cache(self.addresses.device)  # Or the allocator would hold the old one.
        finally:
            self._moved()

    def _moved(self) -> None:
        self.addresses.copy_(self.addresses.new_tensor([each.data_ptr() for each in self.tensors]))
