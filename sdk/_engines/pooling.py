"""What the worker asks of an engine for an embedding model or a cross-encoder."""

from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

PoolingMode: TypeAlias = Literal[
    "cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken"
]


class Dense(Struct, frozen=True):
    """A linear layer after the pooling."""

    weights: Path
    out_features: int
    activation: str
    """A class of `torch.nn`, and of `mlx.nn`."""


class Pooling(Struct, frozen=True):
    task: Literal["embed", "rerank"]
    modes: list[PoolingMode] = []
    """Their vectors are joined. A GGUF file keeps its own."""
    dense: list[Dense] = []
    include_prompt: bool = True


class PoolingInput(Struct, frozen=True):
    tokens: list[int]
    second_segment: int | None = None
    """Where the token type 1 begins, for a model that is told."""
    skipped: int = 0
    """The first tokens, which are read but not pooled."""
