# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array
from typing import Any, Optional
import mlx.core as mx
from mlx.nn.layers.base import Module
class RoPE(Module):
    def __init__(
        self,
        dims: int,
        traditional: bool = False,
        base: float = 10000,
        scale: float = 1.0,
        freqs: Optional[mx.array] = None,
        partial_rotary_factor: Optional[float] = None,
    ) -> None: ...
    def _extra_repr(self) -> Any: ...
    def __call__(self, x: Any, offset: int = 0) -> array: ...
    dims: int
    traditional: bool
    base: float
    scale: float
    _partial_rotary_factor: float | None
    _freqs: array | None
class SinusoidalPositionalEncoding(Module):
    def __init__(
        self,
        dims: int,
        min_freq: float = 0.0001,
        max_freq: float = 1,
        scale: Optional[float] = None,
        cos_first: bool = False,
        full_turns: bool = False,
    ) -> None: ...
    def __call__(self, x: Any) -> Any: ...
    _sigmas: array
    scale: float | Any
    cos_first: bool
class ALiBi(Module):
    @staticmethod
    def create_alibi_matrix(
        q_sequence_length: int,
        k_sequence_length: int,
        num_heads: int,
        offset: int = 0,
        dtype: mx.Dtype = ...,
    ) -> mx.array: ...
    @staticmethod
    def create_alibi_slope(num_heads: int, dtype: mx.Dtype = ...) -> mx.array: ...
    def __call__(
        self,
        attention_scores: mx.array,
        offset: int = 0,
        mask: Optional[mx.array] = None,
    ) -> mx.array: ...
