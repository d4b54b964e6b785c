# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, overload, TypeVar
from torch import SymInt, Tensor
from torch.types import _dtype, Device, Number
euler_constant: Final[float] = 0.5772156649015329
def broadcast_all(*values: Tensor | Number) -> tuple[Tensor, ...]: ...
def _standard_normal(
    shape: Sequence[int | SymInt],
    dtype: _dtype | None,
    device: Device | None,
) -> Tensor: ...
def _sum_rightmost(value: Tensor, dim: int) -> Tensor: ...
def logits_to_probs(logits: Tensor, is_binary: bool = False) -> Tensor: ...
def clamp_probs(probs: Tensor) -> Tensor: ...
def probs_to_logits(probs: Tensor, is_binary: bool = False) -> Tensor: ...
T = TypeVar('T', contravariant=True)
R = TypeVar('R', covariant=True)
class lazy_property(Generic[T, R]):
    def __init__(self, wrapped: Callable[[T], R]) -> None: ...
    @overload
    def __get__(
        self,
        instance: None,
        obj_type: Any = None,
    ) -> _lazy_property_and_property[T, R]: ...
    @overload
    def __get__(self, instance: T, obj_type: Any = None) -> R: ...
    wrapped: Callable[[T], R]
class _lazy_property_and_property(lazy_property[T, R], property):
    def __init__(self, wrapped: Callable[[T], R]) -> None: ...
def tril_matrix_to_vec(mat: Tensor, diag: int = 0) -> Tensor: ...
def vec_to_tril_matrix(vec: Tensor, diag: int = 0) -> Tensor: ...
__all__ = [
    'broadcast_all',
    'logits_to_probs',
    'clamp_probs',
    'probs_to_logits',
    'lazy_property',
    'tril_matrix_to_vec',
    'vec_to_tril_matrix',
]
