# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.sparse import semi_structured as semi_structured
from torch.types import _bool
from typing import Any
import torch as torch
from torch import Tensor as Tensor
from torch._C import _add_docstr as _add_docstr, _sparse as _sparse  # type: ignore[attr-defined]
from torch.sparse.semi_structured import (
    SparseSemiStructuredTensor as SparseSemiStructuredTensor,
    SparseSemiStructuredTensorCUSPARSELT as SparseSemiStructuredTensorCUSPARSELT,
    SparseSemiStructuredTensorCUTLASS as SparseSemiStructuredTensorCUTLASS,
    to_sparse_semi_structured as to_sparse_semi_structured,
)
from torch.types import _dtype as _imported_DType
DType = _imported_DType
DimOrDims = int | tuple[int, ...] | list[int] | None
addmm: Any
mm: Any
sampled_addmm: Any
def sum(input: Tensor, dim: DimOrDims = None, dtype: DType | None = None) -> Tensor: ...
softmax: Any
spsolve: Any
log_softmax: Any
spdiags: Any
class check_sparse_tensor_invariants:
    @staticmethod
    def is_enabled() -> _bool: ...
    @staticmethod
    def enable() -> None: ...
    @staticmethod
    def disable() -> None: ...
    def __init__(self, enable: Any = True) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, type: Any, value: Any, traceback: Any) -> None: ...
    def __call__(self, mth: Any): ...
    state: Any
    saved_state: bool | None
def as_sparse_gradcheck(gradcheck: Any): ...
__all__ = [
    'addmm',
    'check_sparse_tensor_invariants',
    'mm',
    'sum',
    'softmax',
    'solve',
    'log_softmax',
    'SparseSemiStructuredTensor',
    'SparseSemiStructuredTensorCUTLASS',
    'SparseSemiStructuredTensorCUSPARSELT',
    'to_sparse_semi_structured',
    'as_sparse_gradcheck',
]
