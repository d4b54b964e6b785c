# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array  # type: ignore[import-not-found, import-untyped]
from typing import Any, List, Optional, Union
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
class SuScaledRoPE(nn.Module):
    def __init__(
        self,
        dims: int,
        base: float = 10000.0,
        max_position_embeddings: int = 131072,
        original_max_position_embeddings: int = 4096,
        short_factor: Union[List[float], float] = 1.0,
        long_factor: Union[List[float], float] = 1.0,
        short_mscale: Optional[float] = None,
        long_mscale: Optional[float] = None,
    ) -> None: ...
    def __call__(self, x: Any, offset: Union[int, mx.array] = 0) -> array: ...
    original_max_position_embeddings: int
    dim: int
    _freqs: array
    _scale: float | Any
class Llama3RoPE(nn.Module):
    def __init__(
        self,
        dims: int,
        max_position_embeddings: int = 2048,
        traditional: bool = False,
        base: float = 10000,
        scaling_config: Optional[dict[Any, Any]] = None,
    ) -> None: ...
    def extra_repr(self) -> str: ...
    def __call__(self, x: Any, offset: int = 0) -> array: ...
    dims: int
    max_position_embeddings: int
    traditional: bool
    _freqs: array
class YarnRoPE(nn.Module):
    def __init__(
        self,
        dims: Any,
        traditional: Any = False,
        max_position_embeddings: Any = 2048,
        base: Any = 10000,
        scaling_factor: Any = 1.0,
        original_max_position_embeddings: Any = 4096,
        beta_fast: Any = 32,
        beta_slow: Any = 1,
        mscale: Any = 1,
        mscale_all_dim: Any = 0,
    ) -> None: ...
    def __call__(
        self,
        x: Any,
        offset: Any = 0,
        scale: Any = 1.0,
        inverse: Any = False,
    ) -> array: ...
    mscale: Any
    _freqs: Any
    dims: Any
    traditional: Any
class ProportionalRoPE(nn.Module):
    def __init__(
        self,
        dims: int,
        rotated_dims: int,
        traditional: bool = False,
        base: float = 10000.0,
        factor: float = 1.0,
    ) -> None: ...
    def __call__(self, x: Any, offset: Any = 0) -> array: ...
    dims: int
    traditional: bool
    _freqs: array
class DynamicNTKScalingRoPE(nn.Module):
    def __init__(
        self,
        dims: int,
        max_position_embeddings: int,
        traditional: bool,
        base: float,
        factor: float,
    ) -> None: ...
    def extra_repr(self) -> str: ...
    def __call__(self, x: mx.array, offset: int = 0) -> mx.array: ...
    dims: int
    max_position_embeddings: int
    traditional: bool
    base: float
    factor: float
def apply_yarn_mscale(scale: float, scaling_config: Optional[dict[Any, Any]]) -> float: ...
def initialize_rope(
    dims: Any,
    base: Any,
    traditional: Any,
    scaling_config: Optional[dict[Any, Any]] = None,
    max_position_embeddings: Optional[int] = None,
) -> Any: ...
