# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Sequence
import torch  # type: ignore[import-not-found, import-untyped]
class UvaBuffer:
    def __init__(self, size: int | Sequence[int], dtype: torch.dtype) -> None: ...
    def uva(self, n: int | None = None) -> Any: ...
    cpu: Tensor
    np: ndarray[_AnyShape, dtype[Any]]
