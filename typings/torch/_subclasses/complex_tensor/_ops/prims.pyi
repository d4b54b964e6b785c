# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import _OpNamespace
import torch
from torch._subclasses.complex_tensor._core import ComplexTensor
from torch._subclasses.complex_tensor._ops.common import register_complex, register_force_test
prims: _OpNamespace
aten: _OpNamespace
@register_force_test(prims.convert_element_type)
def convert_element_type_impl(x: ComplexTensor, dtype: torch.dtype) -> ComplexTensor: ...
@register_complex(prims.conj_physical)
def conj_physical_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(prims.conj)
def conj_impl(self: ComplexTensor) -> ComplexTensor: ...
