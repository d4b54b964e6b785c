"""What the scheduler asks of the two ways to run a model."""

from dataclasses import dataclass
from typing import Protocol

import torch


@dataclass(eq=False)
class Sequence:
    tokens: list[int]
    done: int = 0
    """How many of the tokens its cache holds."""
    reused: int | None = None
    """How many of the prompt's were found in the prefix cache. `None` until it has begun."""

    @property
    def pending(self) -> int:
        return len(self.tokens) - self.done


class Runner(Protocol):
    @property
    def most_running(self) -> int: ...

    def memory_for(self, length: int) -> int:
        """The most bytes that the cache of a sequence of this length takes."""

    def step(
        self, sequences: list[Sequence], prefill: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        """Advance those that generate by a token, and prompts by about `prefill` tokens in all.

        Return the ones that now need a token, and a row of logits for each.
        """

    def release(self, sequence: Sequence) -> None:
        """Drop its cache. If it is stepped again, it starts from its first token."""

    def clear_prefix_cache(self) -> None: ...
