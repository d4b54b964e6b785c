# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._subclasses.complex_tensor import _core as _core, _ops as _ops
from torch._subclasses.complex_tensor._core import ComplexTensor as ComplexTensor
from torch._subclasses.complex_tensor._ops import (
    ComplexTensorMode as ComplexTensorMode,
    is_complex_tensor as is_complex_tensor,
    WrapComplexMode as WrapComplexMode,
)
__all__ = ['ComplexTensor', 'ComplexTensorMode', 'is_complex_tensor', 'WrapComplexMode']
