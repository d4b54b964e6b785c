# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from typing import Any, overload, TypeVar
from typing_extensions import deprecated
import torch
@deprecated('`is_namedtuple` is deprecated, please use the python checks instead')
def is_namedtuple(obj: Any) -> bool: ...
def _is_namedtuple(obj: Any) -> bool: ...
T = TypeVar('T', dict, list, tuple)
@overload
def scatter(
    inputs: torch.Tensor,
    target_gpus: Sequence[int | torch.device],
    dim: int = ...,
) -> tuple[torch.Tensor, ...]: ...
@overload
def scatter(inputs: T, target_gpus: Sequence[int | torch.device], dim: int = ...) -> list[T]: ...
def scatter_kwargs(
    inputs: tuple[Any, ...],
    kwargs: dict[str, Any] | None,
    target_gpus: Sequence[int | torch.device],
    dim: int = 0,
) -> tuple[tuple[Any, ...], tuple[dict[str, Any], ...]]: ...
def gather(outputs: Any, target_device: int | torch.device, dim: int = 0) -> Any: ...
__all__ = ['scatter', 'scatter_kwargs', 'gather']
