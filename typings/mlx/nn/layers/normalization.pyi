# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, List, Optional, Union
from mlx.core import array
from typing import Tuple
import mlx.core as mx
from mlx.nn.layers.base import Module
class InstanceNorm(Module):
    def __init__(self, dims: int, eps: float = 1e-05, affine: bool = False) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    weight: array
    bias: array
    dims: int
    eps: float
class LayerNorm(Module):
    def __init__(
        self,
        dims: int,
        eps: float = 1e-05,
        affine: bool = True,
        bias: bool = True,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    weight: array
    bias: array
    eps: float
    dims: int
class RMSNorm(Module):
    def __init__(self, dims: int, eps: float = 1e-05) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    weight: array
    eps: float
class GroupNorm(Module):
    def __init__(
        self,
        num_groups: int,
        dims: int,
        eps: float = 1e-05,
        affine: bool = True,
        pytorch_compatible: bool = False,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def _pytorch_compatible_group_norm(self, x: Any) -> Any: ...
    def _group_norm(self, x: Any) -> Any: ...
    def __call__(self, x: Any) -> array: ...
    bias: array
    weight: array
    num_groups: int
    dims: int
    eps: float
    pytorch_compatible: bool
class BatchNorm(Module):
    def __init__(
        self,
        num_features: int,
        eps: float = 1e-05,
        momentum: float = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
    ) -> None: ...
    def unfreeze(  # type: ignore[override]
        self,
        *args: Any,
        recurse: bool = ...,
        keys: Optional[Union[str, List[str]]] = ...,
        strict: bool = ...,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def _calc_stats(self, x: mx.array, ddof: int = 0) -> Tuple[mx.array, mx.array]: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    num_features: int
    eps: float
    momentum: float
    track_running_stats: bool
    weight: array
    bias: array
    running_mean: array
    running_var: array
