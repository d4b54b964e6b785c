# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._subclasses.complex_tensor._ops import common as common, aten as aten, prims as prims
from torch._subclasses.complex_tensor._ops.common import (
    ComplexTensorMode as ComplexTensorMode,
    is_complex_tensor as is_complex_tensor,
    WrapComplexMode as WrapComplexMode,
)
__all__ = ['ComplexTensorMode', 'is_complex_tensor', 'aten', 'prims', 'WrapComplexMode']
