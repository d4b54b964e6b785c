# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.sparse import semi_structured as semi_structured
from typing import Any
import torch as torch
from torch import Tensor as Tensor
from torch._C import _add_docstr as _add_docstr, _sparse as _sparse  # type: ignore[attr-defined]
from torch.sparse.semi_structured import SparseSemiStructuredTensor as SparseSemiStructuredTensor, SparseSemiStructuredTensorCUSPARSELT as SparseSemiStructuredTensorCUSPARSELT, SparseSemiStructuredTensorCUTLASS as SparseSemiStructuredTensorCUTLASS, to_sparse_semi_structured as to_sparse_semi_structured
from torch.types import _dtype as _imported_DType
DType = _imported_DType
DimOrDims = int | tuple[int, ...] | list[int] | None
addmm: Any
mm: Any
sampled_addmm: Any
def sum(input: Tensor, dim: DimOrDims=None, dtype: DType | None=None) -> Tensor: ...
softmax: Any
spsolve: Any
log_softmax: Any
spdiags: Any
class check_sparse_tensor_invariants:
    @staticmethod
    def is_enabled(): ...
    @staticmethod
    def enable(): ...
    @staticmethod
    def disable(): ...
    def __init__(self, enable=True): ...
    def __enter__(self): ...
    def __exit__(self, type, value, traceback): ...
    def __call__(self, mth): ...
    state: Any
    saved_state: bool | None
def as_sparse_gradcheck(gradcheck): ...
__all__ = ['addmm', 'check_sparse_tensor_invariants', 'mm', 'sum', 'softmax', 'solve', 'log_softmax', 'SparseSemiStructuredTensor', 'SparseSemiStructuredTensorCUTLASS', 'SparseSemiStructuredTensorCUSPARSELT', 'to_sparse_semi_structured', 'as_sparse_gradcheck']
