"""One call of the model: a row of tokens, with no padding, that holds many sequences."""

from dataclasses import dataclass
from typing import NamedTuple

import torch


class TokenSpan(NamedTuple):
    """One sequence's tokens in the row."""

    slot: int
    start: int
    """The position of the first."""
    size: int


@dataclass(frozen=True)
class Batch:
    """The sequences that are decoding come first, each with its draft, and then prompts' chunks."""

    runs: list[TokenSpan]
    num_decoding: int
    """Of the runs."""
    columns: torch.Tensor
    """The five below."""
    block_tables: torch.Tensor
    """The pages of each slot's sequence."""
    adapters: frozenset[str] = frozenset()

    @property
    def tokens(self) -> torch.Tensor:
        return self.columns[0]

    @property
    def positions(self) -> torch.Tensor:
        """In the KV cache."""
        return self.columns[1]

    @property
    def position_ids(self) -> torch.Tensor:
        """For the model. Under M-RoPE an image takes fewer of these than it has tokens."""
        return self.columns[2]

    @property
    def slots(self) -> torch.Tensor:
        return self.columns[3]

    @property
    def adapter_numbers(self) -> torch.Tensor:
        return self.columns[4]
