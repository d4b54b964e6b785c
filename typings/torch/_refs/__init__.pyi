# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._prims_common
import torch._subclasses
import torch._subclasses.fake_impls
from torch import Tensor as _torch_Tensor
from torch._ops import _OpNamespace
from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import Any, overload
import torch as torch
import torch._prims as _imported_prims
prims = _imported_prims
import torch._prims_common as _imported_utils
utils = _imported_utils
import torch.utils._pytree as _imported_pytree
pytree = _imported_pytree
from torch import sym_float as sym_float, sym_int as sym_int, sym_max as sym_max, sym_min as sym_min
from torch._prims_common import (
    BoolLike as BoolLike,
    DeviceLikeType as DeviceLikeType,
    Dim as Dim,
    DimsSequenceType as DimsSequenceType,
    DimsType as DimsType,
    dtype_to_type as dtype_to_type,
    ELEMENTWISE_TYPE_PROMOTION_KIND as ELEMENTWISE_TYPE_PROMOTION_KIND,
    FloatLike as FloatLike,
    FloatWithoutSymFloat as FloatWithoutSymFloat,
    IntLike as IntLike,
    is_contiguous_for_memory_format_or_false as is_contiguous_for_memory_format_or_false,
    is_contiguous_or_false as is_contiguous_or_false,
    is_weakly_lesser_type as is_weakly_lesser_type,
    Number as Number,
    NumberType as NumberType,
    RealNumberType as RealNumberType,
    REDUCTION_OUTPUT_TYPE_KIND as REDUCTION_OUTPUT_TYPE_KIND,
    ShapeType as ShapeType,
    StrideType as StrideType,
    TensorLike as TensorLike,
    TensorLikeType as TensorLikeType,
    TensorOrNumberLikeType as TensorOrNumberLikeType,
    TensorSequenceType as TensorSequenceType,
)
from torch._prims_common.wrappers import (
    _maybe_convert_to_dtype as _maybe_convert_to_dtype,
    _maybe_resize_out as _maybe_resize_out,
    _safe_copy_out as _safe_copy_out,
    elementwise_type_promotion_wrapper as elementwise_type_promotion_wrapper,
    elementwise_unary_scalar_wrapper as elementwise_unary_scalar_wrapper,
    out_wrapper as out_wrapper,
)
from torch.testing._internal.common_dtype import highest_precision_float as highest_precision_float
Tensor = torch.Tensor
DispatchKey = torch._C.DispatchKey
aten: _OpNamespace
def is_noncontiguous_supported(device: Any) -> Any: ...
def handle_noncontiguous_outputs(input_tlist: Any, output: Any) -> Any: ...
def _broadcast_shapes(*_shapes: Any) -> Any: ...
def _maybe_broadcast(*args: Any, preserve_cpu_scalar_tensors: Any = True) -> Any: ...
from torch._decomp import register_decomposition as register_decomposition
infer_aten_op: object
def _make_elementwise_unary_reference(
    type_promotion_kind: Any,
    *,
    aten_op: Any = ...,
    extra_meta: Any = None,
    exact_dtype: Any = False,
) -> Callable: ...
def _make_alias(fn: Any, name: Any): ...
def _make_inplace(fn: Any): ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.COMPLEX_TO_FLOAT, exact_dtype=True)
def abs(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def acos(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def acosh(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def asin(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def asinh(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def atan(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def atanh(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def bitwise_not(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, exact_dtype=True)
def ceil(a: Any) -> Any: ...
@register_decomposition(aten.is_complex)
def is_complex(input: TensorLikeType) -> bool: ...
@register_decomposition(aten.conj_physical)
@out_wrapper()
def conj_physical(input: TensorLikeType) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def cos(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def cosh(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def digamma(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def erf(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def erfinv(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def erfc(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def exp(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def expm1(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def exp2(a: Any) -> Any: ...
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.NO_OPMATH)
def fill(a: TensorLikeType, value: NumberType) -> TensorLikeType: ...
def fill_(a: TensorLikeType, value: NumberType) -> TensorLikeType: ...
@register_decomposition(aten.zero)
@out_wrapper()
def zero(input: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, exact_dtype=True)
def floor(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, exact_dtype=True)
def frac(x: TensorLikeType) -> TensorLikeType: ...
def imag(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, aten_op=None)
def isfinite(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL)
def isinf(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, exact_dtype=True)
def isposinf(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, exact_dtype=True)
def isneginf(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL)
def isnan(a: TensorLikeType) -> TensorLikeType: ...
mvlgamma: Any
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, aten_op=None)
def isreal(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT, aten_op=aten.i0)
def i0(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def lgamma(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def log(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def log1p(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def log2(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def log10(a: Any) -> Any: ...
@out_wrapper()
def log_softmax(
    a: TensorLikeType,
    dim: int,
    dtype: torch.dtype | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.logsumexp)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def logsumexp(self: TensorLikeType, dim: DimsType, keepdim: bool = False) -> TensorLikeType: ...
@register_decomposition(aten.nan_to_num)
@out_wrapper()
def nan_to_num(
    a: TensorLikeType,
    nan: NumberType | None = 0.0,
    posinf: NumberType | None = None,
    neginf: NumberType | None = None,
) -> TensorLikeType: ...
def _neg_meta(a: TensorLikeType) -> None: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, extra_meta=_neg_meta)
def neg(a: Any) -> Any: ...
def positive(a: TensorLikeType) -> TensorLikeType: ...
def real(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def reciprocal(a: Any) -> Any: ...
@register_decomposition(aten.round)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def round(a: TensorLikeType, *, decimals: int = 0) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def rsqrt(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def sigmoid(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, exact_dtype=True)
def sgn(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, exact_dtype=True)
def sign(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, exact_dtype=True)
def signbit(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def sin(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def sinc(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def sinh(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def sqrt(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.BOOL_TO_LONG, aten_op=None)
def square(a: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def tan(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def tanh(a: Any) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, exact_dtype=True)
def trunc(a: Any) -> Any: ...
def view_as_complex(self: TensorLikeType) -> TensorLikeType: ...
def _make_elementwise_binary_reference(
    type_promotion_kind: Any,
    aten_op: Any = ...,
    name: Any = None,
    has_out: Any = True,
    supports_lhs_python_scalar: Any = True,
    supports_rhs_python_scalar: Any = True,
    supports_two_python_scalars: Any = False,
    should_register_decomposition: Any = True,
) -> Callable: ...
def _binary_op_dtype(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
) -> torch.dtype: ...
@register_decomposition(aten.add)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a', 'b'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def add(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
    *,
    alpha: NumberType | None = None,
) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def atan2(a: Any, b: Any) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def bitwise_and(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def bitwise_left_shift(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def bitwise_or(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def bitwise_right_shift(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def bitwise_xor(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT, supports_lhs_python_scalar=False)
def copysign(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> Any: ...
@register_decomposition(aten.div)
@out_wrapper()
def div(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
    *,
    rounding_mode: str | None = None,
) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, supports_lhs_python_scalar=False)
def eq(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.BOOL_TO_LONG)
def pow(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> TensorLikeType: ...
@out_wrapper()
def float_power(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> Tensor: ...
@_make_elementwise_binary_reference(type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_two_python_scalars=True, should_register_decomposition=False)
def floor_divide(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> Any: ...
def _floor_divide_integer(a: Tensor, b: Tensor) -> Tensor: ...
def _floor_divide_float(a: Tensor, b: Tensor) -> Tensor: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def fmax(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def fmin(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=True)
def fmod(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.frexp)
@out_wrapper('mantissa', 'exponent')
def frexp(self: TensorLikeType) -> tuple[TensorLikeType, TensorLikeType]: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def gcd(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, supports_lhs_python_scalar=False)
def ge(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, supports_lhs_python_scalar=False)
def gt(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def heaviside(input: TensorLikeType, values: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def hypot(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def igamma(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def igammac(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
def _check_close_args(
    name: str,
    a: TensorLikeType,
    b: TensorLikeType,
    rtol: float,
    atol: float,
) -> None: ...
def isclose(
    a: TensorLikeType,
    b: TensorLikeType,
    rtol: float = 1e-05,
    atol: float = 1e-08,
    equal_nan: bool = False,
) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def lcm(a: TensorLikeType, b: TensorLikeType) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, supports_lhs_python_scalar=False)
def le(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def logaddexp(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def logaddexp2(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL)
def logical_and(a: TensorLikeType, b: TensorLikeType) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL)
def logical_not(a: TensorLikeType) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL)
def logical_or(a: TensorLikeType, b: TensorLikeType) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL)
def logical_xor(a: TensorLikeType, b: TensorLikeType) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, supports_lhs_python_scalar=False)
def lt(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def maximum(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def minimum(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, supports_two_python_scalars=True)
def mul(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.ALWAYS_BOOL, supports_lhs_python_scalar=False)
def ne(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.NO_OPMATH, supports_lhs_python_scalar=False, supports_rhs_python_scalar=False)
def nextafter(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def remainder(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.rsub)
@out_wrapper()
def rsub(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
    alpha: NumberType = 1,
) -> Any: ...
@register_decomposition(aten.sub)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a', 'b'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def sub(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
    *,
    alpha: NumberType = 1,
) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT, name='true_divide', aten_op=None, supports_two_python_scalars=True)
def true_divide(a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.xlogy)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a', 'b'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def xlogy(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> Any: ...
@_make_elementwise_binary_reference(type_promotion_kind=utils.ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT, aten_op=None, supports_two_python_scalars=True)
def trunc_divide(a: TensorLikeType | NumberType, b: TensorLikeType | NumberType) -> Any: ...
@register_decomposition(aten.addcdiv)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self', 'tensor1', 'tensor2'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def addcdiv(
    self: TensorLikeType,
    tensor1: TensorLikeType,
    tensor2: TensorLikeType,
    *,
    value: NumberType = 1,
) -> TensorLikeType: ...
@register_decomposition(aten.addcmul)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self', 'tensor1', 'tensor2'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def addcmul(
    self: TensorLikeType,
    tensor1: TensorLikeType,
    tensor2: TensorLikeType,
    *,
    value: NumberType = 1,
) -> TensorLikeType: ...
@register_decomposition(aten.clamp)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('a', 'min', 'max'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def clamp(
    a: TensorLikeType,
    min: TensorOrNumberLikeType | None = None,
    max: TensorOrNumberLikeType | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.clamp_min)
@out_wrapper()
def clamp_min(
    self: TensorLikeType,
    min: TensorOrNumberLikeType | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.clamp_max)
@out_wrapper()
def clamp_max(
    self: TensorLikeType,
    max: TensorOrNumberLikeType | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.where.default)
def _where_default(pred: Tensor) -> tuple[Tensor, ...]: ...
@register_decomposition(aten.where.self)
@register_decomposition(aten.where.ScalarSelf)
@register_decomposition(aten.where.ScalarOther)
@register_decomposition(aten.where.Scalar)
@register_decomposition(aten.where.self_out)
@out_wrapper(exact_dtype=True)
@elementwise_type_promotion_wrapper(type_promoting_args=('a', 'b'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.NO_OPMATH)
def where(
    pred: Tensor,
    a: TensorOrNumberLikeType | None = None,
    b: TensorOrNumberLikeType | None = None,
) -> Any: ...
@register_decomposition(aten.clone)
@out_wrapper()
def clone(a: TensorLikeType, *, memory_format: torch.memory_format = ...) -> TensorLikeType: ...
def copy_to(a: Tensor, b: Tensor, *, allow_cross_device: Any = True) -> Any: ...
@register_decomposition(aten.item)
def item(a: TensorLikeType) -> NumberType: ...
def _to_will_alias(
    a: TensorLikeType,
    device: DeviceLikeType | None = None,
    dtype: torch.dtype | None = None,
    copy: bool | None = None,
    layout: torch.layout | None = None,
    memory_format: torch.memory_format | None = None,
    pin_memory: bool | None = False,
    non_blocking: bool = False,
) -> bool: ...
@singledispatch
def _to_dispatch(*args: Any, **kwargs: Any) -> Any: ...
@_to_dispatch.register
def _to_device(
    device: torch.device,
    dtype: torch.dtype,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = None,
) -> dict[str, Any]: ...
@_to_dispatch.register
def _to_device_str(
    device: str,
    dtype: torch.dtype,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = None,
) -> dict[str, Any]: ...
@_to_dispatch.register
def _to_dtype(
    dtype: torch.dtype,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = None,
) -> dict[str, Any]: ...
@_to_dispatch.register
def _to_other(
    other: Tensor,
    non_blocking: bool = False,
    copy: bool = False,
    memory_format: torch.memory_format | None = None,
) -> dict[str, Any]: ...
def _canonicalize_to_arguments(a: Tensor, to_kwargs: dict[Any, Any]) -> None: ...
def to(a: TensorLikeType, *args: Any, **kwargs: Any) -> TensorLikeType: ...
def _reduction(
    a: TensorLikeType,
    prim: Callable[..., Any],
    *,
    has_identity: bool = True,
    accepts_dim_tuple: bool = True,
    dims: DimsType | None = None,
    keepdims: bool = False,
    dtype: torch.dtype | None = None,
    out: Tensor | None = None,
    output_dtype_kind: REDUCTION_OUTPUT_TYPE_KIND,
) -> TensorLikeType: ...
def _make_copy_from_view(fn: Any, return_none_on_out_variant: Any = False): ...
@register_decomposition(aten.all)
@out_wrapper()
def all(
    a: TensorLikeType,
    dim: DimsType | None = None,
    keepdim: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.any)
@out_wrapper()
def any(
    a: TensorLikeType,
    dim: DimsType | None = None,
    keepdim: bool = False,
) -> TensorLikeType: ...
@register_decomposition([aten.sum.dim_IntList, aten.sum.IntList_out])
def sum(
    a: TensorLikeType,
    dim: int | None | list[int] = None,
    keepdim: bool = False,
    *,
    dtype: torch.dtype | None = None,
    out: Tensor | None = None,
) -> TensorLikeType: ...
def sum_to_size(a: Tensor, *shape: Any) -> Tensor: ...
@register_decomposition(aten.prod)
def prod(
    a: TensorLikeType,
    dim: int | None | list[int] = None,
    keepdim: bool = False,
    *,
    dtype: Any = None,
    out: Tensor | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.amin)
def amin(
    a: TensorLikeType,
    dim: DimsType | None = None,
    keepdim: bool = False,
    *,
    out: Tensor | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.amax)
def amax(
    a: TensorLikeType,
    dim: DimsType | None = None,
    keepdim: bool = False,
    *,
    out: Tensor | None = None,
) -> TensorLikeType: ...
def _dim_var_dispatch(dim: Any = None, unbiased: Any = None) -> tuple[Any, Any]: ...
@register_decomposition(aten.var)
@out_wrapper()
def var(
    a: TensorLikeType,
    dim: DimsType | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: NumberType | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.std)
@out_wrapper()
def std(
    a: TensorLikeType,
    dim: int | None | list[int] = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: NumberType | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.mean)
def mean(
    a: TensorLikeType,
    dim: DimsType | None = None,
    keepdim: bool = False,
    *,
    dtype: Any = None,
    out: Any = None,
) -> TensorLikeType: ...
@register_decomposition(aten.std_mean)
@out_wrapper('out0', 'out1')
def std_mean(
    a: TensorLikeType,
    dim: DimsType | None = None,
    *,
    unbiased: bool | None = None,
    keepdim: bool = False,
    correction: NumberType | None = None,
) -> tuple[Any, Any]: ...
@register_decomposition(aten.var_mean)
@out_wrapper('out0', 'out1')
def var_mean(
    a: TensorLikeType,
    dim: DimsType | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: NumberType | None = None,
) -> tuple[Any, Any]: ...
@register_decomposition(aten.addr)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self', 'vec1', 'vec2'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def addr(
    self: TensorLikeType,
    vec1: TensorLikeType,
    vec2: TensorLikeType,
    *,
    beta: NumberType = 1,
    alpha: NumberType = 1,
) -> TensorLikeType: ...
def atleast_1d(
    arg: TensorLikeType | Sequence[TensorLikeType],
    *args: TensorLikeType,
) -> TensorLikeType | tuple[TensorLikeType, ...]: ...
def _unsqueeze_atleast(
    at_least_fn: Callable[..., Any],
    dim: int,
    arg: TensorLikeType,
) -> TensorLikeType: ...
def atleast_2d(
    arg: TensorLikeType | Sequence[TensorLikeType],
    *args: TensorLikeType,
) -> TensorLikeType | tuple[TensorLikeType, ...]: ...
def atleast_3d(
    arg: TensorLikeType | Sequence[TensorLikeType],
    *args: TensorLikeType,
) -> TensorLikeType | tuple[TensorLikeType, ...]: ...
def as_strided(
    a: TensorLikeType,
    size: ShapeType,
    stride: StrideType,
    storage_offset: int | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.as_strided_scatter)
@out_wrapper()
def as_strided_scatter(
    input: TensorLikeType,
    src: TensorLikeType,
    size: ShapeType,
    stride: StrideType,
    storage_offset: int | None = None,
) -> TensorLikeType: ...
def broadcast_shapes(*shapes: Any) -> ShapeType: ...
@aten.broadcast_tensors.default.py_impl(DispatchKey.CompositeImplicitAutograd)
@aten.broadcast_tensors.default.py_impl(DispatchKey.Meta)
def broadcast_tensors(*tensors: Any) -> list[TensorLikeType]: ...
def broadcast_to(a: TensorLikeType, size: ShapeType) -> TensorLikeType: ...
@register_decomposition(aten.cat)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('tensors',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.NO_OPMATH)
def cat(tensors: TensorSequenceType, dim: int = 0) -> TensorLikeType: ...
@out_wrapper()
def column_stack(tensors: TensorSequenceType) -> TensorLikeType: ...
def conj(input: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.constant_pad_nd)
@out_wrapper()
def constant_pad_nd(
    input: TensorLikeType,
    pad: list[int],
    value: NumberType = 0,
) -> TensorLikeType: ...
def contiguous(a: Tensor, *, memory_format: torch.memory_format = ...) -> Tensor: ...
@out_wrapper()
def dstack(tensors: TensorSequenceType) -> TensorLikeType: ...
@register_decomposition(aten.expand)
def expand(a: Tensor, *shape: Any, implicit: bool = False) -> Tensor: ...
def expand_as(a: Tensor, b: Tensor) -> Tensor: ...
def chunk(a: TensorLikeType, chunks: int, dim: int = 0) -> tuple[TensorLikeType, ...]: ...
def flatten(a: TensorLikeType, start_dim: int = 0, end_dim: int = -1) -> TensorLikeType: ...
@register_decomposition(aten.flip)
@out_wrapper()
def flip(a: TensorLikeType, dims: DimsSequenceType) -> TensorLikeType: ...
def fliplr(a: TensorLikeType) -> TensorLikeType: ...
def flipud(a: TensorLikeType) -> TensorLikeType: ...
def narrow(
    a: TensorLikeType,
    dim: int,
    start: int | TensorLikeType,
    length: int,
) -> TensorLikeType: ...
def _normalize(a: Tensor, norm_dims: DimsType, eps: float) -> tuple[Tensor, Tensor, Tensor]: ...
def _unsqueeze_multiple(x: TensorLikeType, dimensions: list[int]) -> TensorLikeType: ...
@register_decomposition(aten.native_group_norm.default)
def native_group_norm(
    input: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    batch_size: int,
    num_channels: int,
    flattened_inner_size: int,
    num_groups: int,
    eps: float,
) -> tuple[Tensor, Tensor, Tensor]: ...
_SCALAR_TYPE_NAME_OVERRIDES: dict[str, str]
def _scalar_type_name(dtype: torch.dtype) -> str: ...
def _check_native_layer_norm_cuda_param_dtype(
    input: Tensor,
    normalized_ndim: int,
    weight: Tensor | None,
    bias: Tensor | None,
) -> None: ...
@register_decomposition(aten.native_layer_norm)
@out_wrapper('out0', 'out1', 'out2')
def native_layer_norm(
    input: Tensor,
    normalized_shape: ShapeType,
    weight: Tensor | None,
    bias: Tensor | None,
    eps: float,
) -> tuple[Tensor, Tensor, Tensor]: ...
@torch._subclasses.fake_impls.register_op_impl(aten.native_layer_norm.default)
def native_layer_norm_fake(fake_mode: Any, func: Any, *args: Any, **kwargs: Any) -> Any: ...
@register_decomposition(aten.permute)
def permute(a: TensorLikeType, *dims: Any) -> TensorLikeType: ...
@register_decomposition(aten.renorm)
@out_wrapper()
def renorm(
    input: TensorLikeType,
    p: RealNumberType,
    dim: int,
    maxnorm: RealNumberType,
) -> TensorLikeType: ...
@aten.stft.center.py_impl(DispatchKey.CompositeImplicitAutograd)
def stft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    pad_mode: str = 'reflect',
    normalized: bool = False,
    onesided: bool | None = None,
    return_complex: bool | None = None,
    align_to_window: bool | None = None,
) -> Tensor: ...
@aten.istft.default.py_impl(DispatchKey.CompositeImplicitAutograd)
def istft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    normalized: bool = False,
    onesided: bool | None = None,
    length: int | None = None,
    return_complex: Any = False,
) -> Tensor: ...
def _get_unfold_shape_stride(
    a_shape: ShapeType,
    a_stride: StrideType,
    dimension: int,
    size: int,
    step: int,
) -> tuple[Any, Any]: ...
@register_decomposition(aten.repeat)
@out_wrapper()
def repeat(a: Tensor, *repeat_shape: Any) -> Tensor: ...
def _reshape_view_helper_core_alg(
    a: TensorLikeType,
    shape: Any,
    allow_copy: bool,
) -> TensorLikeType: ...
def _reshape_view_helper(a: TensorLikeType, *shape: Any, allow_copy: bool) -> TensorLikeType: ...
def reshape(a: TensorLikeType, *shape: ShapeType) -> TensorLikeType: ...
def reshape_as(self: TensorLikeType, other: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.roll)
@out_wrapper()
def roll(a: TensorLikeType, shifts: DimsType, dims: DimsType = ()) -> TensorLikeType: ...
@register_decomposition(aten.rot90)
@out_wrapper()
def rot90(a: TensorLikeType, k: int = 1, dims: DimsSequenceType = (0, 1)) -> TensorLikeType: ...
def _check_stack_inputs(tensors: TensorSequenceType) -> None: ...
@register_decomposition(aten.stack)
@out_wrapper()
def stack(tensors: TensorSequenceType, dim: int = 0) -> TensorLikeType: ...
@out_wrapper()
def softmax(a: TensorLikeType, dim: int, dtype: torch.dtype | None = None) -> TensorLikeType: ...
@out_wrapper()
def hstack(tensors: TensorSequenceType) -> TensorLikeType: ...
@out_wrapper()
def vstack(tensors: TensorSequenceType) -> TensorLikeType: ...
def unflatten(a: TensorLikeType, dim: int, sizes: ShapeType) -> TensorLikeType: ...
@register_decomposition(aten.unbind)
def unbind(t: TensorLikeType, dim: int = 0) -> TensorSequenceType: ...
@out_wrapper()
def index_copy(x: TensorLike, dim: int, index: TensorLike, tensor: TensorLike) -> Any: ...
def index_copy_(x: TensorLike, dim: int, index: TensorLike, tensor: TensorLike) -> Any: ...
@register_decomposition(aten.index_fill)
@out_wrapper()
def index_fill(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    value: NumberType | TensorLike,
) -> Any: ...
@register_decomposition(aten.index_fill_)
def index_fill_(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    value: NumberType | TensorLike,
) -> Any: ...
def _index_fill(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    value: NumberType | TensorLike,
    *,
    inplace: bool,
) -> Any: ...
@out_wrapper()
def index_add(
    x: TensorLike,
    dim: int,
    index: TensorLike,
    tensor: TensorLike,
    *,
    alpha: NumberType = 1,
) -> Any: ...
@register_decomposition(aten.index_select)
@out_wrapper()
def index_select(x: TensorLike, dim: int, index: TensorLike) -> Any: ...
@register_decomposition(aten.squeeze.dims)
def squeeze(a: TensorLikeType, dim: DimsType | None = None) -> TensorLikeType: ...
@register_decomposition(aten.split_with_sizes)
def split_with_sizes(self: Tensor, split_sizes: list[int], dim: int = 0) -> list[Tensor]: ...
def tensor_split(
    a: TensorLikeType,
    indices_or_sections: Tensor | DimsType,
    dim: int = 0,
) -> tuple[TensorLikeType, ...]: ...
def hsplit(a: TensorLikeType, indices_or_sections: DimsType) -> tuple[TensorLikeType, ...]: ...
def vsplit(a: TensorLikeType, indices_or_sections: DimsType) -> tuple[TensorLikeType, ...]: ...
@register_decomposition(aten.diag.out)
@out_wrapper()
def diag(self: TensorLikeType, offset: int = 0) -> TensorLikeType: ...
@register_decomposition(aten.diagonal_scatter)
@out_wrapper()
def diagonal_scatter(
    input: TensorLikeType,
    src: TensorLikeType,
    offset: int = 0,
    dim1: int = 0,
    dim2: int = 1,
) -> TensorLikeType: ...
@register_decomposition(aten.diagonal)
def diagonal(
    self: TensorLikeType,
    offset: int = 0,
    dim1: int = 0,
    dim2: int = 1,
) -> TensorLikeType: ...
@register_decomposition(aten.diag_embed)
@out_wrapper()
def diag_embed(
    t: TensorLikeType,
    offset: int = 0,
    dim1: int = -2,
    dim2: int = -1,
) -> TensorLikeType: ...
@register_decomposition(aten.block_diag)
@out_wrapper()
def _block_diag_iterable(tensors: list[TensorLikeType]) -> TensorLikeType: ...
def block_diag(*tensors: list[TensorLikeType]) -> TensorLikeType: ...
def dsplit(a: TensorLikeType, sections: DimsType) -> TensorSequenceType: ...
@register_decomposition(aten.t.default)
def t(a: TensorLikeType) -> _torch_Tensor: ...
def T(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.alias)
def alias(a: TensorLikeType) -> TensorLikeType: ...
@register_decomposition(aten.transpose)
def transpose(a: TensorLikeType, dim0: int, dim1: int) -> TensorLikeType: ...
swap_axes = transpose
@register_decomposition(aten.unfold)
def unfold(self: TensorLikeType, dimension: int, size: int, step: int) -> TensorLikeType: ...
@register_decomposition(aten.unfold_copy)
@out_wrapper()
def unfold_copy(self: TensorLikeType, dimension: int, size: int, step: int) -> Any: ...
def _cumsumprod_common(
    func: Any,
    init: Any,
    a: TensorLikeType,
    dim: int,
    *,
    dtype: torch.dtype | None = None,
    out: Tensor | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.cumsum)
def cumsum(
    a: TensorLikeType,
    dim: int,
    *,
    dtype: torch.dtype | None = None,
    out: Tensor | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.cumprod)
def cumprod(
    a: TensorLikeType,
    dim: int,
    *,
    dtype: torch.dtype | None = None,
    out: Tensor | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.unsqueeze)
def unsqueeze(a: TensorLikeType, dim: int) -> TensorLikeType: ...
@register_decomposition(aten.view.default)
def view(a: TensorLikeType, *shape: ShapeType | tuple[ShapeType]) -> TensorLikeType: ...
def view_as(self: TensorLikeType, other: TensorLikeType) -> TensorLikeType: ...
def ravel(a: TensorLikeType) -> TensorLikeType: ...
@out_wrapper()
def take_along_dim(
    a: torch.Tensor,
    indices: torch.Tensor,
    dim: int | None = None,
) -> torch.Tensor: ...
@out_wrapper()
def empty(
    *shape: Any,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
    memory_format: torch.memory_format = ...,
) -> TensorLikeType: ...
@out_wrapper()
def empty_permuted(
    shape: Any,
    physical_layout: Any,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.new_empty)
@out_wrapper()
def new_empty(
    a: TensorLikeType,
    size: ShapeType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.new_empty_strided)
@out_wrapper()
def new_empty_strided(
    a: TensorLikeType,
    size: ShapeType,
    stride: StrideType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.zeros.default)
@out_wrapper()
def zeros(
    *size: Any,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.new_zeros)
@out_wrapper()
def new_zeros(
    a: TensorLikeType,
    size: ShapeType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.ones.default)
@out_wrapper()
def ones(
    *size: Any,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.new_ones)
@out_wrapper()
def new_ones(
    a: TensorLikeType,
    size: ShapeType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.new_full)
@out_wrapper()
def new_full(
    a: TensorLikeType,
    size: ShapeType,
    fill_value: NumberType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
) -> TensorLikeType: ...
@aten.empty.out.py_impl(DispatchKey.CompositeImplicitAutograd)
def empty_out(
    size: ShapeType,
    out: TensorLikeType,
    memory_format: torch.memory_format | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.empty_like)
@out_wrapper()
def empty_like(
    a: TensorLikeType,
    *,
    dtype: torch.dtype | None = None,
    device: DeviceLikeType | None = None,
    layout: torch.layout | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
    memory_format: torch.memory_format = ...,
) -> TensorLikeType: ...
@register_decomposition([aten.arange.start_step, aten.arange.start_out])
@out_wrapper()
def arange(
    start: NumberType = 0,
    end: NumberType | None = None,
    step: NumberType = 1,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.lerp)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('start', 'end', 'weight'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def lerp(start: Tensor, end: Tensor, weight: Tensor | NumberType) -> Any: ...
@register_decomposition(aten.linspace)
@out_wrapper()
def linspace(
    start: NumberType | TensorLikeType,
    end: NumberType | TensorLikeType,
    steps: NumberType,
    *,
    dtype: torch.dtype | None = None,
    device: DeviceLikeType | None = None,
    layout: torch.layout = ...,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.logspace)
@out_wrapper()
def logspace(
    start: NumberType | TensorLikeType,
    end: NumberType | TensorLikeType,
    steps: NumberType,
    base: NumberType = 10,
    *,
    dtype: torch.dtype | None = None,
    device: DeviceLikeType | None = None,
    layout: torch.layout = ...,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@overload
def meshgrid(tensors: Sequence[TensorLikeType], indexing: str) -> Any: ...
@overload
def meshgrid(*tensors: TensorLikeType, indexing: str) -> Any: ...
def movedim(
    input: TensorLikeType,
    source: int | DimsSequenceType,
    destination: int | DimsSequenceType,
) -> TensorLikeType: ...
@register_decomposition(aten.empty_strided)
@out_wrapper()
def empty_strided(
    shape: ShapeType | tuple[ShapeType],
    strides: StrideType,
    *,
    dtype: torch.dtype | None = None,
    device: DeviceLikeType | None = None,
    layout: torch.layout = ...,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> TensorLikeType: ...
def _strength_reduce_integer(val: int) -> torch.dtype: ...
@register_decomposition(aten.eye)
@out_wrapper()
def eye(
    n: int,
    m: int | None = None,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
@register_decomposition([aten.full.default, aten.full.out])
@out_wrapper()
def full(
    shape: ShapeType,
    fill_value: NumberType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
) -> TensorLikeType: ...
def full_like(
    a: TensorLikeType,
    fill_value: NumberType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
    memory_format: torch.memory_format = ...,
) -> TensorLikeType: ...
@register_decomposition(aten.zeros_like)
@out_wrapper()
def zeros_like(
    a: TensorLikeType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
    memory_format: torch.memory_format = ...,
) -> TensorLikeType: ...
@register_decomposition(aten.ones_like)
@out_wrapper()
def ones_like(
    a: TensorLikeType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout | None = None,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
    requires_grad: bool = False,
    memory_format: torch.memory_format = ...,
) -> TensorLikeType: ...
@register_decomposition(aten.randn.default)
@out_wrapper()
def randn(
    *shape: Any,
    dtype: torch.dtype | None = None,
    device: DeviceLikeType | None = None,
    layout: torch.layout | None = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> TensorLikeType: ...
def scalar_tensor(
    a: NumberType,
    *,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: DeviceLikeType | None = None,
    pin_memory: bool = False,
) -> TensorLikeType: ...
def _uniform_helper(
    shape: ShapeType,
    low: bool | int | float = 0.0,
    high: bool | int | float = 1.0,
    *,
    stride: ShapeType,
    dtype: torch.dtype,
    device: DeviceLikeType,
) -> TensorLikeType: ...
@register_decomposition(aten.masked_fill)
@out_wrapper()
def masked_fill(a: TensorLikeType, mask: TensorLikeType, value: TensorOrNumberLikeType) -> Any: ...
@register_decomposition(aten.masked_fill_)
def masked_fill_(
    a: TensorLikeType,
    mask: TensorLikeType,
    value: TensorOrNumberLikeType,
) -> TensorLikeType: ...
def allclose(
    a: TensorLikeType,
    b: TensorLikeType,
    rtol: float = 1e-05,
    atol: float = 1e-08,
    equal_nan: bool = False,
) -> bool: ...
def equal(a: TensorLikeType, b: TensorLikeType) -> bool: ...
@register_decomposition(aten.norm)
@out_wrapper(exact_dtype=True)
def norm(
    input: TensorLikeType,
    p: float | str | None = 'fro',
    dim: DimsType | None = None,
    keepdim: bool = False,
    *,
    dtype: torch.dtype | None = None,
) -> TensorLikeType: ...
@register_decomposition(aten.trace)
@out_wrapper()
def trace(self: TensorLikeType) -> TensorLikeType: ...
def _make_r_binary_op(base_op: Any): ...
rtruediv: Any
rfloordiv: Any
rpow: Any
@register_decomposition(aten.triu)
@out_wrapper()
def triu(a: TensorLikeType, diagonal: int = 0) -> TensorLikeType: ...
@register_decomposition(aten.tril)
@out_wrapper()
def tril(a: TensorLikeType, diagonal: int = 0) -> TensorLikeType: ...
def _get_tril_sizes(row: int, col: int, offset: int) -> tuple[int, int, int]: ...
def _trilu_checks(
    name: str,
    row: int,
    col: int,
    dtype: torch.dtype,
    layout: torch.layout,
    pin_memory: bool,
) -> None: ...
@register_decomposition(aten.tril_indices)
@out_wrapper()
def tril_indices(
    row: int,
    col: int,
    offset: int = 0,
    *,
    dtype: torch.dtype = ...,
    layout: torch.layout = ...,
    device: DeviceLikeType = 'cpu',
    pin_memory: bool = False,
) -> TensorLikeType: ...
def _get_triu_sizes(row: int, col: int, offset: int) -> tuple[int, int, int]: ...
@register_decomposition(aten.triu_indices)
@out_wrapper()
def triu_indices(
    row: int,
    col: int,
    offset: int = 0,
    *,
    dtype: torch.dtype = ...,
    layout: torch.layout = ...,
    device: DeviceLikeType = 'cpu',
    pin_memory: bool = False,
) -> TensorLikeType: ...
@register_decomposition(aten.bucketize)
@out_wrapper(exact_dtype=True)
def bucketize(
    a: TensorOrNumberLikeType,
    boundaries: TensorLikeType,
    *,
    out_int32: bool = False,
    right: bool = False,
) -> Any: ...
@register_decomposition(aten.cauchy)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def cauchy(self: Any, median: Any = 0, sigma: Any = 1, generator: Any = None) -> Any: ...
@register_decomposition(aten.exponential)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def exponential(self: Any, rate: Any = 1, generator: Any = None) -> Any: ...
@register_decomposition(aten.geometric)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def geometric(self: Any, p: Any, generator: Any = None) -> Any: ...
@register_decomposition(aten.log_normal)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('self',), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def log_normal(self: Any, mean: Any = 1, std: Any = 2, generator: Any = None) -> _torch_Tensor: ...
@register_decomposition(aten.normal)
@out_wrapper()
@elementwise_type_promotion_wrapper(type_promoting_args=('mean', 'std'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def normal(
    mean: Any = 0,
    std: Any = 1,
    size: Any = None,
    *,
    generator: Any = None,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
) -> Any: ...
@register_decomposition(aten.normal_)
def normal_(self: Any, mean: Any = 0, std: Any = 1, *, generator: Any = None) -> Any: ...
@register_decomposition(aten.normal_functional)
def normal_functional(self: Any, mean: Any = 0, std: Any = 1, *, generator: Any = None) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def rad2deg(self: TensorLikeType) -> Any: ...
@_make_elementwise_unary_reference(ELEMENTWISE_TYPE_PROMOTION_KIND.INT_TO_FLOAT)
def deg2rad(self: TensorLikeType) -> Any: ...
@register_decomposition(aten.count_nonzero)
@out_wrapper()
def count_nonzero(self: Any, dim: DimsType | None = None) -> Any: ...
def _dot_check(self: Any, other: Any) -> None: ...
def _dot_check_wrapper(fn: Any): ...
@register_decomposition(aten.dot)
@out_wrapper(exact_dtype=True)
@_dot_check_wrapper
@elementwise_type_promotion_wrapper(type_promoting_args=('self', 'other'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def dot(self: Any, other: Any) -> Any: ...
@register_decomposition(aten.vdot)
@out_wrapper(exact_dtype=True)
@_dot_check_wrapper
@elementwise_type_promotion_wrapper(type_promoting_args=('self', 'other'), type_promotion_kind=ELEMENTWISE_TYPE_PROMOTION_KIND.DEFAULT)
def vdot(self: Any, other: Any) -> Any: ...
@register_decomposition(aten.select_scatter)
@out_wrapper()
def select_scatter(x: TensorLikeType, src: TensorLikeType, dim: int, index: int) -> Any: ...
abs_: Any
acos_: Any
acosh_: Any
add_: Any
addcmul_: Any
addcdiv_: Any
asin_: Any
asinh_: Any
atan_: Any
atanh_: Any
atan2_: Any
bitwise_and_: Any
bitwise_left_shift_: Any
bitwise_not_: Any
bitwise_or_: Any
bitwise_right_shift_: Any
bitwise_xor_: Any
ceil_: Any
clamp_: Any
clamp_min_: Any
clamp_max_: Any
conj_physical_: Any
copysign_: Any
cos_: Any
cosh_: Any
cumsum_: Any
cumprod_: Any
deg2rad_: Any
digamma_: Any
div_: Any
eq_: Any
erf_: Any
erfc_: Any
erfinv_: Any
exp_: Any
exp2_: Any
expm1_: Any
float_power_: Any
floor_: Any
floor_divide_: Any
fmod_: Any
frac_: Any
gcd_: Any
ge_: Any
gt_: Any
heaviside_: Any
hypot_: Any
igamma_: Any
igammac_: Any
i0_: Any
lcm_: Any
le_: Any
lerp_: Any
lgamma_: Any
log10_: Any
log1p_: Any
log2_: Any
log_: Any
logical_and_: Any
logical_not_: Any
logical_or_: Any
logical_xor_: Any
lt_: Any
mul_: Any
mvlgamma_: Any
nan_to_num_: Any
ne_: Any
neg_: Any
nextafter_: Any
pow_: Any
rad2deg_: Any
reciprocal_: Any
remainder_: Any
rsqrt_: Any
sgn_: Any
sigmoid_: Any
sign_: Any
sin_: Any
sinc_: Any
sinh_: Any
sqrt_: Any
square_: Any
sub_: Any
tan_: Any
tanh_: Any
tril_: Any
triu_: Any
true_divide_: Any
trunc_: Any
xlogy_: Any
cauchy_: Any
exponential_: Any
geometric_: Any
log_normal_: Any
zero_: Any
alias_copy: Any
as_strided_copy: Any
diagonal_copy: Any
expand_copy: Any
narrow_copy: Any
squeeze_copy: Any
permute_copy: Any
t_copy: Any
transpose_copy: Any
unbind_copy: Any
unsqueeze_copy: Any
view_copy: Any
def _isStorage(obj: Any) -> bool: ...
def _compute_sizes(seq: Any, scalar_type: Any) -> list[Any]: ...
def _infer_scalar_type(obj: Any) -> Any: ...
def _recursive_build(
    scalarType: torch.dtype,
    obj: TensorOrNumberLikeType | TensorSequenceType,
) -> Any: ...
def _internal_new_from_data(
    options: Any,
    scalar_type: Any,
    device_opt: Any,
    data: Any,
    copy_variables: Any,
    copy_numpy: Any,
    type_inference: Any,
    pin_memory: Any = False,
) -> Any: ...
def tensor(
    data: Any,
    *,
    dtype: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    requires_grad: Any = False,
) -> Any: ...
import torch._refs._conversions
import torch._refs.fft
import torch._refs.linalg
import torch._refs.nn.functional
import torch._refs.special
__all__ = [
    'abs',
    'acos',
    'acosh',
    'asinh',
    'asin',
    'atan',
    'atanh',
    'bitwise_not',
    'ceil',
    'conj_physical',
    'cos',
    'cosh',
    'count_nonzero',
    'deg2rad',
    'digamma',
    'erf',
    'erfinv',
    'erfc',
    'exp',
    'expm1',
    'exponential',
    'exp2',
    'fill',
    'fill_',
    'floor',
    'frac',
    'geometric',
    'index_add',
    'index_copy',
    'index_copy_',
    'index_select',
    'index_fill',
    'index_fill_',
    'isfinite',
    'isinf',
    'isposinf',
    'isneginf',
    'isnan',
    'isreal',
    'i0',
    'lerp',
    'lgamma',
    'log',
    'log1p',
    'log2',
    'log10',
    'log_normal',
    'log_softmax',
    'mvlgamma',
    'norm',
    'normal',
    'nan_to_num',
    'neg',
    'positive',
    'rad2deg',
    'reciprocal',
    'round',
    'sigmoid',
    'sgn',
    'sign',
    'signbit',
    'sin',
    'sinc',
    'sinh',
    'softmax',
    'sqrt',
    'square',
    'tan',
    'tanh',
    'trace',
    'trunc',
    'add',
    'atan2',
    'bitwise_and',
    'bitwise_left_shift',
    'bitwise_or',
    'bitwise_right_shift',
    'bitwise_xor',
    'clamp_min',
    'clamp_max',
    'copysign',
    'div',
    'eq',
    'float_power',
    'floor_divide',
    'fmax',
    'fmin',
    'fmod',
    'gcd',
    'ge',
    'gt',
    'heaviside',
    'hypot',
    'igamma',
    'igammac',
    'imag',
    'isclose',
    'lcm',
    'le',
    'logaddexp',
    'logaddexp2',
    'logical_and',
    'logical_not',
    'logical_or',
    'logical_xor',
    'logsumexp',
    'lt',
    'maximum',
    'minimum',
    'mul',
    'ne',
    'nextafter',
    'pow',
    'real',
    'rpow',
    'remainder',
    'rsub',
    'rtruediv',
    'rfloordiv',
    'sub',
    'true_divide',
    'trunc_divide',
    'xlogy',
    'addcdiv',
    'addcmul',
    'clamp',
    'masked_fill',
    'masked_fill_',
    'where',
    'clone',
    'copy_to',
    'item',
    'to',
    'all',
    'amax',
    'amin',
    'any',
    'cumsum',
    'cumprod',
    'mean',
    'dot',
    'vdot',
    'std',
    'std_mean',
    'sum',
    'sum_to_size',
    'prod',
    'var',
    'var_mean',
    'addr',
    'alias',
    'alias_copy',
    'atleast_1d',
    'atleast_2d',
    'atleast_3d',
    'as_strided',
    'as_strided_copy',
    'as_strided_scatter',
    'block_diag',
    'broadcast_shapes',
    'broadcast_tensors',
    'broadcast_to',
    'cat',
    'chunk',
    'column_stack',
    'conj',
    'constant_pad_nd',
    'contiguous',
    'diag_embed',
    'diag',
    'diagonal',
    'diagonal_copy',
    'diagonal_scatter',
    'dsplit',
    'dstack',
    'expand',
    'expand_as',
    'expand_copy',
    'flatten',
    'flip',
    'fliplr',
    'flipud',
    'hsplit',
    'hstack',
    'meshgrid',
    'movedim',
    'narrow',
    'narrow_copy',
    'native_group_norm',
    'native_layer_norm',
    'permute',
    'permute_copy',
    'ravel',
    'repeat',
    'reshape',
    'reshape_as',
    'roll',
    'rot90',
    'rsqrt',
    'split_with_sizes',
    'stack',
    'swap_axes',
    'squeeze',
    'squeeze_copy',
    't',
    't_copy',
    'T',
    'take_along_dim',
    'tensor_split',
    'transpose',
    'transpose_copy',
    'unbind_copy',
    'unfold',
    'unfold_copy',
    'unsqueeze',
    'unsqueeze_copy',
    'view',
    'view_as',
    'view_copy',
    'vsplit',
    'vstack',
    'view_as_complex',
    'unflatten',
    'unbind',
    'triu',
    'tril',
    'triu_indices',
    'tril_indices',
    'arange',
    'cauchy',
    'empty',
    'empty_like',
    'empty_permuted',
    'empty_strided',
    'eye',
    'full',
    'full_like',
    'linspace',
    'logspace',
    'new_empty',
    'new_empty_strided',
    'new_full',
    'new_ones',
    'new_zeros',
    'ones',
    'ones_like',
    'randn',
    'scalar_tensor',
    'zero',
    'zeros',
    'zeros_like',
    'allclose',
    'equal',
    'bucketize',
    'is_complex',
    'renorm',
    'stft',
    'istft',
]
