"""What the MLX engine and its two model runners pass to each other.

A state that a runner gives out is valid until its next step.
"""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import mlx.core as mx

from sdk._engines.mlx.caches import Cache

EVAL_INTERVAL = 64
"""Steps between evaluations of a running cache's whole state.

MLX computes only what the logits need. The rest, such as a recurrent layer's padding counter, grows
into a chain of graph nodes that each hold a buffer, and Metal limits the number of buffers.
"""


class State(NamedTuple):
    """One sequence's cache, and the tokens that it holds."""

    tokens: list[int]
    cache: Cache


class TokenSampler(Protocol):
    def process_logits(self, context: mx.array, logits: mx.array) -> mx.array: ...

    def sample(self, logprobs: mx.array) -> mx.array: ...


@dataclass(frozen=True, kw_only=True)
class MlxSequence:
    id: int
    prompt: list[int]
    max_tokens: int
    start: State
    """The part of the prompt that is already computed."""
    sampler: TokenSampler | None = None
    """`None` is greedy."""
    snapshot_positions: list[int] = field(default_factory=list)
    """Ascending, after `start` and before the prompt's end."""
    position_shift: int = 0
    """From a token's index to its position, after the images in `start`."""


@dataclass
class StepOutput:
    """By sequence."""

    tokens: dict[int, int] = field(default_factory=dict)
    snapshots: dict[int, State] = field(default_factory=dict)
