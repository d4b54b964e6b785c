# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import OpOverloadPacket, _OpNamespace
from typing import Any
import torch
from torch._subclasses.complex_tensor._core import ComplexTensor
from torch._subclasses.complex_tensor._ops.common import (
    OpType,
    register_complex,
    register_force_test,
)
from collections.abc import Callable, Sequence
aten: _OpNamespace
def register_binary_linear(op: OpType) -> Callable[..., Any]: ...
def register_binary_linear_inplace(
    op: OpType,
    out_of_place_impl: Callable[..., Any],
) -> Callable[..., Any]: ...
@register_complex(aten.real)
def real_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.imag)
def imag_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.is_pinned)
def is_pinned_impl(self: ComplexTensor, device: torch.device | None = None) -> bool: ...
SIMPLE_OPS_LIST: list[OpOverloadPacket[..., Any]]
SIMPLE_FORCE_TESTED_OPS: list[OpOverloadPacket[..., Any]]
mul_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
mul__impl: Callable[..., Any]
mm_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
dot_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
bmm_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
convolution_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
slice_scatter_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
select_scatter_impl: Callable[[Callable[..., Any]], Callable[..., Any]] | Callable[..., Any]
add_impl: Callable[..., Any]
add__impl: Callable[..., Any]
sub_impl: Callable[..., Any]
sub__impl: Callable[..., Any]
copy_impl: Callable[..., Any]
diagonal_scatter_impl: Callable[..., Any]
fill_impl: Callable[..., Any]
fill__impl: Callable[..., Any]
@register_complex(aten.rsub)
def rsub_impl(
    lhs: ComplexTensor,
    rhs: ComplexTensor,
    alpha: int | float | complex | None = None,
) -> ComplexTensor: ...
@register_complex(aten.div)
@register_complex(aten.true_divide)
def div_impl(
    lhs: ComplexTensor,
    rhs: ComplexTensor,
    *,
    rounding_mode: str | None = None,
) -> ComplexTensor: ...
@register_complex(aten.reciprocal)
def reciprocal_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.prod)
def prod_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> ComplexTensor: ...
@register_complex(aten.complex)
def complex_impl(re: torch.Tensor, im: torch.Tensor) -> ComplexTensor: ...
@register_complex(aten.pow)
def pow_impl(self: ComplexTensor, exponent: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.cumprod)
def cumprod_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> ComplexTensor: ...
@register_complex(aten.abs)
def abs_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.angle)
def angle_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.acos)
def acos_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.asin)
def asin_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.atan)
def atan_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.asinh)
def asinh_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.acosh)
def acosh_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.atanh)
def atanh_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.cos)
def cos_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.cosh)
def cosh_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.sin)
def sin_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.sinh)
def sinh_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.tan)
def tan_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.tanh)
def tanh_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.exp)
def exp_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.expm1)
def expm1_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.log)
def log_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.log1p)
def log1p_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.any)
def any_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_complex(aten.all)
def all_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_complex(aten.eq)
def eq_impl(self: ComplexTensor, rhs: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_complex(aten.ne)
def ne_impl(self: ComplexTensor, rhs: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_complex(aten.isnan)
def isnan_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.isinf)
def isinf_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.isfinite)
def isfinite_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.isclose)
def isclose_impl(
    self: ComplexTensor,
    rhs: ComplexTensor,
    rtol: float = 1e-05,
    atol: float = 1e-08,
    equal_nan: bool = False,
) -> torch.Tensor: ...
ERROR_OPS_LIST: list[OpOverloadPacket[..., Any]]
ERROR_TYPES: dict[OpOverloadPacket[..., Any], type[RuntimeError]]
@register_complex(aten.masked_scatter)
def masked_scatter_impl(
    self: ComplexTensor,
    mask: torch.Tensor,
    source: ComplexTensor,
) -> ComplexTensor: ...
@register_complex(aten.where)
def where_impl(mask: torch.Tensor, x: ComplexTensor, y: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.full_like)
def full_like_impl(
    input: ComplexTensor,
    fill_value: complex,
    *args: Any,
    dtype: torch.dtype | None = None,
    **kwargs: Any,
) -> torch.Tensor | ComplexTensor: ...
def register_like(op: OpType) -> Callable[..., Any]: ...
LIKE_OPS_LIST: list[OpOverloadPacket[..., Any]]
@register_complex(aten.cat)
def cat_impl(tensors: Sequence[ComplexTensor], dim: int = 0) -> ComplexTensor: ...
@register_complex(aten.sgn)
def sgn_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.sqrt)
def sqrt_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.rsqrt)
def rsqrt_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.addmm)
def addmm_impl(
    input: ComplexTensor,
    mat1: ComplexTensor,
    mat2: ComplexTensor,
    out_dtype: torch.dtype | None = None,
    beta: int | float | complex = 1,
    alpha: int | float | complex = 1,
) -> ComplexTensor: ...
def elemwise_nonzero(self: ComplexTensor) -> torch.Tensor: ...
def register_nonzero_impl(op: OpType) -> Callable[..., Any]: ...
logical_and_impl: Callable[..., Any]
logical_or_impl: Callable[..., Any]
logical_xor_impl: Callable[..., Any]
@register_complex(aten.logical_not)
def logical_not_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_complex(aten.view_as_real)
def view_as_real_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.view_as_complex)
def view_as_complex_impl(self: ComplexTensor) -> torch.Tensor: ...
@register_complex(aten.linalg_vector_norm)
def linalg_vector_norm_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_force_test(aten.copy_)
def copy__impl(
    self: ComplexTensor | torch.Tensor,
    src: ComplexTensor | torch.Tensor,
    *args: Any,
    **kwargs: Any,
) -> ComplexTensor | torch.Tensor: ...
@register_complex(aten._local_scalar_dense)
def _local_scalar_dense_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> complex: ...
@register_complex(aten.allclose)
def allclose_impl(
    input: torch.Tensor,
    other: torch.Tensor,
    rtol: float = 1e-05,
    atol: float = 1e-08,
    equal_nan: bool = False,
) -> bool: ...
@register_complex(aten.stack)
def stack_impl(self: list[ComplexTensor], *args: Any, **kwargs: Any) -> ComplexTensor: ...
@register_complex(aten._conj_physical)
@register_complex(aten.conj_physical)
def conj_physical_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten._conj)
def _conj_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten._neg_view)
def _neg_view_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.resolve_conj)
def resolve_conj_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.resolve_neg)
def resolve_neg_impl(self: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.index_add)
def index_add_impl(
    self: ComplexTensor,
    dim: int,
    index: torch.Tensor,
    source: ComplexTensor,
    **kwargs: Any,
) -> ComplexTensor: ...
@register_complex(aten.index_add_)
def index_add__impl(
    self: ComplexTensor,
    dim: int,
    index: torch.Tensor,
    source: ComplexTensor,
    **kwargs: Any,
) -> ComplexTensor: ...
@register_complex(aten.masked_fill)
def masked_fill_impl(self: ComplexTensor, mask: torch.Tensor, value: complex) -> ComplexTensor: ...
@register_complex(aten.masked_fill_)
def masked_fill__impl(self: ComplexTensor, mask: torch.Tensor, value: complex) -> ComplexTensor: ...
@register_complex(aten.constant_pad_nd)
def constant_pad_nd_impl(
    self: ComplexTensor,
    pad: Sequence[int],
    value: complex | None = None,
) -> ComplexTensor: ...
@register_complex(aten.var)
def var_impl(self: ComplexTensor, *args: Any, **kwargs: Any) -> torch.Tensor: ...
@register_complex(aten.scatter_add)
def scatter_add_impl(
    self: ComplexTensor,
    dim: int,
    index: torch.Tensor,
    src: ComplexTensor,
) -> ComplexTensor: ...
@register_complex(aten.scatter_add_)
def scatter_add__impl(
    self: ComplexTensor,
    dim: int,
    index: torch.Tensor,
    src: ComplexTensor,
) -> ComplexTensor: ...
@register_complex(aten.index_put_)
def index_put__impl(
    self: ComplexTensor,
    indices: tuple[torch.Tensor, ...],
    values: ComplexTensor,
    accumulate: bool = False,
) -> ComplexTensor: ...
@register_complex(aten.tanh_backward)
def tanh_backward(out_grad: ComplexTensor, y: ComplexTensor) -> ComplexTensor: ...
@register_complex(aten.diagonal_backward)
def diagonal_backward(
    grad_output: torch.Tensor,
    input_sizes: list[int],
    offset: int,
    dim1: int,
    dim2: int,
) -> torch.Tensor: ...
def _dt_to_real(dt: torch.dtype | Any) -> torch.dtype | Any: ...
@register_complex(aten.to.dtype_layout)
def to_dtype_layout(
    self: ComplexTensor,
    *,
    dtype: torch.dtype | None,
    device: torch.Device | None = None,
    copy: bool = False,
    _op: OpType = ...,
    **kwargs: Any,
) -> ComplexTensor | torch.Tensor: ...
@register_complex(aten.to.device)
def to_device(
    self: ComplexTensor,
    device: torch.Device | None,
    dtype: torch.dtype | None,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = ...,
) -> ComplexTensor | torch.Tensor: ...
@register_complex(aten.to.dtype)
def to_dtype(
    self: ComplexTensor,
    dtype: torch.dtype | None,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = ...,
) -> ComplexTensor | torch.Tensor: ...
@register_complex(aten.to.other)
def to_other(
    self: ComplexTensor,
    other: torch.Tensor,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = ...,
) -> ComplexTensor | torch.Tensor: ...
@register_complex(aten._to_copy.default)
def _to_copy_default(
    self: ComplexTensor,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: torch.Device | None = None,
    pin_memory: bool = False,
    non_blocking: bool = False,
    memory_format: torch.memory_format | None = None,
) -> ComplexTensor | torch.Tensor: ...
@register_complex(aten._to_copy.out)
def _to_copy_out(
    self: ComplexTensor,
    *,
    non_blocking: bool = False,
    memory_format: torch.memory_format | None = None,
    out: torch.Tensor | ComplexTensor,
) -> ComplexTensor | torch.Tensor: ...
simple_op: OpOverloadPacket[..., Any]
err_op: OpOverloadPacket[..., Any]
like_op: OpOverloadPacket[..., Any]
