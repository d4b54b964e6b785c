# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from typing import Any
import torch
from torch._decomp import register_decomposition
from torch._prims_common import TensorLikeType
from torch._prims_common.wrappers import out_wrapper
def _make_conversion_method(name: str, dtype: torch.dtype): ...
bfloat16: Any
bool: Any
byte: Any
cdouble: Any
cfloat: Any
chalf: Any
char: Any
double: Any
float: Any
half: Any
int: Any
long: Any
short: Any
@register_decomposition(torch._ops.ops.aten.complex)
@out_wrapper(exact_dtype=True)
def complex(real: TensorLikeType, imag: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(torch._ops.ops.aten.polar)
@out_wrapper(exact_dtype=True)
def polar(abs: TensorLikeType, angle: TensorLikeType) -> TensorLikeType: ...
__all__ = [
    'bfloat16',
    'bool',
    'byte',
    'cdouble',
    'cfloat',
    'chalf',
    'char',
    'double',
    'float',
    'half',
    'int',
    'long',
    'short',
    'complex',
    'polar',
]
