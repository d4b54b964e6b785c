# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing_extensions import Self
from typing import List
from collections.abc import Callable as _collections_abc_Callable
from mlx.core import array
from mlx.core.distributed import Group
from typing import Any
from functools import lru_cache
from typing import Callable, Optional, Union
import mlx.core as mx
from mlx.nn.layers.base import Module
@lru_cache
def sum_gradients(group: Any) -> _collections_abc_Callable[[array], array]: ...
def _split(weight: Any, segments: Any, axis: Any) -> array: ...
def _shard(
    parameters: dict[Any, Any],
    sharding_predicate: Callable[..., Any],
    group: Optional[mx.distributed.Group] = None,
) -> Any: ...
def _all_to_sharded(segments: Any): ...
def _sharded_to_all(segments: Any): ...
def _quantized_fractions(segments: Any, layer: Any, group: Any) -> list[Any]: ...
def _quantized_sharded_to_all(module: Any, segments: Any, group: Any): ...
def _check_sharding(sharding: Any) -> None: ...
def shard_inplace(
    module: Module,
    sharding: Union[str, Callable[..., Any]],
    *,
    segments: Union[int, list[Any]] = 1,
    group: Optional[mx.distributed.Group] = None,
) -> None: ...
def shard_linear(
    module: Module,
    sharding: str,
    *,
    segments: Union[int, list[Any]] = 1,
    group: Optional[mx.distributed.Group] = None,
) -> Any: ...
class AllToShardedLinear(Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        bias: bool = True,
        group: Optional[mx.distributed.Group] = None,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    @classmethod
    def from_linear(
        cls,
        linear_layer: Module,
        *,
        segments: Union[int, list[Any]] = 1,
        group: Optional[mx.distributed.Group] = None,
    ) -> Self: ...
    group: Group
    weight: array
    bias: array
class ShardedToAllLinear(Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        bias: bool = True,
        group: Optional[mx.distributed.Group] = None,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    @classmethod
    def from_linear(
        cls,
        linear_layer: Module,
        *,
        segments: Union[int, list[Any]] = 1,
        group: Optional[mx.distributed.Group] = None,
    ) -> Self: ...
    group: Group
    weight: array
    bias: array
class QuantizedAllToShardedLinear(Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        bias: bool = True,
        group_size: int = 64,
        bits: int = 4,
        mode: str = 'affine',
        group: Optional[mx.distributed.Group] = None,
    ) -> None: ...
    def unfreeze(  # type: ignore[override]
        self,
        *args: Any,
        recurse: bool = ...,
        keys: Optional[Union[str, List[str]]] = ...,
        strict: bool = ...,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    @classmethod
    def from_quantized_linear(
        cls,
        quantized_linear_layer: Module,
        *,
        segments: Union[int, list[Any]] = 1,
        group: Optional[mx.distributed.Group] = None,
    ) -> Self: ...
    group_size: int
    bits: int
    mode: str
    group: Group
    weight: array
    scales: array
    biases: array | None
    bias: array
class QuantizedShardedToAllLinear(Module):
    def __init__(
        self,
        input_dims: int,
        output_dims: int,
        bias: bool = True,
        group_size: int = 64,
        bits: int = 4,
        mode: str = 'affine',
        group: Optional[mx.distributed.Group] = None,
    ) -> None: ...
    def unfreeze(  # type: ignore[override]
        self,
        *args: Any,
        recurse: bool = ...,
        keys: Optional[Union[str, List[str]]] = ...,
        strict: bool = ...,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: mx.array) -> mx.array: ...
    @classmethod
    def from_quantized_linear(
        cls,
        quantized_linear_layer: Module,
        *,
        segments: Union[int, list[Any]] = 1,
        group: Optional[mx.distributed.Group] = None,
    ) -> Self: ...
    group_size: int
    bits: int
    mode: str
    group: Group
    weight: array
    scales: array
    biases: array | None
    bias: array
def _make_gather_fn(group: Any, full_shapes: Any, shard_sizes: Any, compute_dtype: Any): ...
def _maybe_shard(m: Any, k: Any, v: Any) -> Any: ...
class FullyShardedModule(Module):
    def __init__(
        self,
        module: Module,
        group: Optional[mx.distributed.Group] = None,
        compute_dtype: Optional[mx.Dtype] = None,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def _gathered_call(self, fn: Any, *args: Any, **kwargs: Any) -> Any: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
    def as_linear(self, *args: Any, **kwargs: Any) -> Any: ...
    module: Module
    _gather_fn: Any
def fully_shard(
    module: Module,
    *,
    group: Optional[mx.distributed.Group] = None,
    compute_dtype: Optional[mx.Dtype] = None,
) -> Module: ...
