# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
class MultiLinear(nn.Module):
    def __init__(self, input_dims: int, output_dims: int, num_heads: int) -> None: ...
    def __call__(self, x: Any, transpose: Any = True) -> Any: ...
    def to_quantized(
        self,
        group_size: int,
        bits: int,
        mode: str = 'affine',
    ) -> QuantizedMultiLinear: ...
    weight: array
class QuantizedMultiLinear(nn.Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        num_heads: int,
        group_size: int,
        bits: int,
        mode: str,
    ) -> None: ...
    def __call__(self, x: Any, transpose: Any = True) -> array: ...
    group_size: int
    bits: int
    mode: str
    weight: array
    scales: array
    biases: array | None
