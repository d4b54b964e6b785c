# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing_extensions import ParamSpec, TypedDict, TypeVar
from torch import Tensor
P = ParamSpec('P')
R = TypeVar('R')
def _lru_cache(fn: Callable[P, R]) -> Callable[P, R]: ...
class EncodedTensor(TypedDict):
    shape: tuple[int, ...]
    stride: tuple[int, ...]
    dtype: str
def _encode_tensor(t: Tensor) -> EncodedTensor: ...
