# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array
from typing import Any, Callable, Optional
import mlx.core as mx
from mlx.nn.layers.base import Module
def value_and_grad(model: Module, fn: Callable[..., Any]): ...
def checkpoint(module: Module, fn: Optional[Callable[..., Any]] = None): ...
def _extract_info(flat: Any) -> tuple[list[Any], list[Any], list[Any], list[Any]]: ...
def _group_by_size(keys: Any, sizes: Any, itemsize: Any, communication_size: Any) -> list[Any]: ...
def average_gradients(
    gradients: Any,
    group: Optional[mx.distributed.Group] = None,
    all_reduce_size: int = ...,
    communication_stream: Optional[mx.Stream] = None,
) -> Any: ...
def clip_grad_norm_sharded(
    gradients: Any,
    max_norm: float,
    group: Optional[mx.distributed.Group] = None,
) -> tuple[Any, array]: ...
