# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._prims import debug_prims as debug_prims, rng_prims as rng_prims
from torch import Tag
from torch.library import Library
from typing import Any
from collections.abc import Callable, Sequence
from enum import Enum
import torch as torch
import torch._prims_common as _imported_utils
utils = _imported_utils
import torch.library
from torch import sym_float as sym_float, Tensor as Tensor
from torch._C import _get_default_device as _get_default_device
from torch._higher_order_ops.effects import new_token_tensor as new_token_tensor
from torch._library.utils import is_functional_schema as is_functional_schema
from torch._prims.debug_prims import register_debug_prims as register_debug_prims
from torch._prims.rng_prims import register_rng_prims as register_rng_prims
from torch._prims_common import (
    Dim as Dim,
    DimsSequenceType as DimsSequenceType,
    DimsType as DimsType,
    IntLike as IntLike,
    Number as Number,
    NumberType as NumberType,
    RETURN_TYPE as RETURN_TYPE,
    ShapeType as ShapeType,
    StrideType as StrideType,
    TensorLike as TensorLike,
    TensorLikeType as TensorLikeType,
    type_to_dtype as type_to_dtype,
)
from torch._prims_common.wrappers import backwards_not_supported as backwards_not_supported
from torch._subclasses.fake_tensor import FakeTensor as FakeTensor, FakeTensorMode as FakeTensorMode
from torch.overrides import (
    handle_torch_function as handle_torch_function,
    has_torch_function as has_torch_function,
)
from torch.utils._pytree import (
    tree_flatten as tree_flatten,
    tree_map as tree_map,
    tree_unflatten as tree_unflatten,
)
prim: Library
prim_impl: Library
prim_backend_select_impl: Library
prim_autograd_impl: Library
prim_meta_impl: Library
def TensorMeta(
    tensorlike: NumberType | torch.Tensor | None = None,
    *,
    shape: ShapeType | None = None,
    strides: StrideType | None = None,
    dtype: torch.dtype | None = None,
    device: torch.device | str | None = None,
) -> Tensor: ...
def _make_prim(
    *,
    schema: str,
    return_type: RETURN_TYPE | tuple[RETURN_TYPE, ...],
    meta: Callable[..., Any],
    impl_aten: Callable[..., Any],
    doc: str,
    tags: Sequence[torch.Tag] | None = None,
    use_old_custom_ops_api: bool = False,
    register_conj_neg_fallthrough: bool = False,
) -> Any: ...
class ELEMENTWISE_PRIM_TYPE_PROMOTION_KIND(Enum):
    DEFAULT = (0,)
    INT_TO_FLOAT = (2,)
    ALWAYS_BOOL = (3,)
    COMPLEX_TO_FLOAT = (4,)
def _prim_elementwise_meta(
    *args: Any,
    type_promotion: ELEMENTWISE_PRIM_TYPE_PROMOTION_KIND,
    args_with_fixed_dtypes: tuple[TensorLikeType, ...] | None = None,
) -> FakeTensor: ...
def _complex_only_elementwise_meta(
    *args: Any,
    type_promotion: ELEMENTWISE_PRIM_TYPE_PROMOTION_KIND | str = ...,
    args_with_fixed_dtypes: tuple[TensorLikeType, ...] | None = ...,
) -> FakeTensor: ...
def _make_elementwise_unary_prim(
    name: str,
    *,
    type_promotion: ELEMENTWISE_PRIM_TYPE_PROMOTION_KIND,
    impl_aten: Callable[..., Any] = ...,
    doc: str = ...,
    tags: Sequence[Tag] | None = ...,
    use_old_custom_ops_api: bool = ...,
    register_conj_neg_fallthrough: bool = ...,
) -> Any: ...
def _make_elementwise_binary_prim(
    name: str,
    *,
    type_promotion: ELEMENTWISE_PRIM_TYPE_PROMOTION_KIND,
    impl_aten: Callable[..., Any] = ...,
    doc: str = ...,
    tags: Sequence[Tag] | None = ...,
    use_old_custom_ops_api: bool = ...,
    register_conj_neg_fallthrough: bool = ...,
) -> Any: ...
def _not_impl(*args: Any, **kwargs: Any) -> Any: ...
abs: Any
acos: Any
acosh: Any
asin: Any
asinh: Any
atan: Any
atanh: Any
cos: Any
cosh: Any
bessel_j0: Any
bessel_j1: Any
bessel_i0: Any
bessel_i0e: Any
bessel_i1: Any
bessel_i1e: Any
bitwise_not: Any
def _cbrt_aten(a: torch.Tensor) -> Tensor: ...
cbrt: Any
ceil: Any
def _conj_physical_meta(input: TensorLikeType) -> TensorLikeType: ...
conj_physical: Any
def _clone_meta(
    input: TensorLikeType,
    *,
    memory_format: torch.memory_format = ...,
) -> TensorLikeType: ...
clone: Any
digamma: Any
erf: Any
erf_inv: Any
erfc: Any
erfcx: Any
exp: Any
expm1: Any
exp2: Any
def _fill_meta(a: TensorLikeType, value: NumberType) -> TensorLikeType: ...
fill: Any
floor: Any
imag: Any
isfinite: Any
lgamma: Any
log: Any
log1p: Any
log2: Any
log10: Any
real: Any
reciprocal: Any
ndtri: Any
neg: Any
round: Any
rsqrt: Any
sign: Any
signbit: Any
sin: Any
sinh: Any
spherical_bessel_j0: Any
sqrt: Any
tan: Any
tanh: Any
trunc: Any
add: Any
atan2: Any
bitwise_and: Any
bitwise_or: Any
bitwise_xor: Any
def _div_aten(a: Any, b: Any) -> Tensor: ...
div: Any
eq: Any
fmax: Any
fmin: Any
fmod: Any
gcd: Any
ge: Any
gt: Any
hypot: Any
igamma: Any
igammac: Any
le: Any
lt: Any
def _maximum_aten(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
) -> TensorLikeType: ...
maximum: Any
def _minimum_aten(
    a: TensorLikeType | NumberType,
    b: TensorLikeType | NumberType,
) -> TensorLikeType: ...
minimum: Any
mul: Any
ne: Any
nextafter: Any
pow: Any
remainder: Any
shift_left: Any
shift_right_arithmetic: Any
shift_right_logical = _not_impl
sub: Any
zeta: Any
def _as_strided_meta(
    a: TensorLikeType,
    size: ShapeType,
    stride: StrideType,
    storage_offset: int,
) -> TensorLikeType: ...
def _as_strided_aten(
    a: Tensor,
    size: ShapeType,
    stride: StrideType,
    storage_offset: int,
) -> Tensor: ...
_as_strided_doc: str
as_strided: Any
def _broadcast_in_dim_meta(
    a: TensorLikeType,
    shape: ShapeType,
    broadcast_dimensions: Sequence[int],
) -> Any: ...
def _broadcast_in_dim_aten(a: Any, shape: Any, broadcast_dimensions: Any) -> Any: ...
_broadcast_in_dim_doc: str
broadcast_in_dim: Any
def _validate_collapse_args(a: Tensor, start: int, end: int) -> None: ...
def _collapsed_shape(shape: ShapeType, start: int, end: int) -> tuple[int, ...]: ...
def _collapse_view_helper(
    a: TensorLikeType,
    start: int,
    end: int,
    must_be_valid: str | None,
) -> tuple[ShapeType | None, StrideType | None]: ...
def _collapse_view_meta(a: TensorLikeType, start: int, end: int) -> TensorLikeType: ...
def _collapse_view_aten(a: Tensor, start: int, end: int) -> Tensor: ...
_collapse_view_doc: str
collapse_view: Any
def _conj_meta(a: TensorLikeType) -> TensorLikeType: ...
_conj_doc: str
conj: Any
def expand_dims(
    a: TensorLikeType,
    dimensions: DimsSequenceType,
    ndim: Any = None,
) -> TensorLikeType: ...
def _split_dim_meta(a: TensorLikeType, dim: int, outer_length: int) -> TensorLikeType: ...
def _split_dim_aten(a: Tensor, dim: int, outer_length: int) -> Tensor: ...
_split_dim_doc: str
split_dim: Any
def _squeeze_meta(a: TensorLikeType, dimensions: Sequence[Any]) -> TensorLikeType: ...
_squeeze_doc: str
squeeze: Any
def _transpose_meta(a: TensorLikeType, permutation: DimsSequenceType) -> TensorLikeType: ...
def _transpose_aten(a: Tensor, permutation: DimsSequenceType) -> Tensor: ...
_transpose_doc: str
transpose: Any
def _view_of_meta(a: TensorLikeType) -> TensorLikeType: ...
def _view_of_aten(a: Tensor) -> Tensor: ...
_view_of_doc: str
view_of: Any
def _view_element_type_meta(a: TensorLikeType, dtype: torch.dtype) -> TensorLikeType: ...
def _view_element_type_aten(a: Tensor, dtype: torch.dtype) -> Tensor: ...
_view_element_type_doc: str
view_element_type: Any
def _as_strided_scatter_meta(
    input: TensorLikeType,
    src: TensorLikeType,
    size: ShapeType,
    stride: StrideType,
    storage_offset: int,
) -> TensorLikeType: ...
_as_strided_scatter_doc: str
as_strided_scatter: Any
def _collapse_meta(a: Tensor, start: int, end: int) -> Tensor: ...
def _collapse_aten(a: Tensor, start: int, end: int) -> Tensor: ...
_collapse_doc: str
collapse: Any
def _cat_meta(tensors: Sequence[TensorLikeType], dim: int) -> TensorLikeType: ...
def _cat_aten(tensors: tuple[Tensor, ...] | list[Tensor], dim: int) -> Tensor: ...
_cat_doc: str
cat: Any
def _reshape_meta(a: TensorLikeType, shape: ShapeType) -> Tensor: ...
def _reshape_aten(a: Tensor, shape: ShapeType) -> Tensor: ...
_reshape_doc: str
reshape: Any
def _rev_meta(a: TensorLikeType, dims: DimsSequenceType) -> TensorLikeType: ...
_rev_doc: str
rev: Any
def _where_meta(pred: TensorLikeType, a: TensorLikeType, b: TensorLikeType) -> TensorLikeType: ...
_where_doc: str
where: Any
def _convert_element_type_meta(a: TensorLikeType, dtype: torch.dtype) -> TensorLikeType: ...
def _convert_element_type_aten(a: Tensor, dtype: torch.dtype) -> Tensor: ...
_convert_element_type_doc: str
convert_element_type: Any
def _device_put_meta(
    a: TensorLikeType,
    device: str | torch.device,
    non_blocking: Any = False,
) -> TensorLikeType: ...
def _device_put_aten(
    a: Tensor,
    device: str | torch.device,
    non_blocking: Any = False,
) -> Tensor: ...
_device_put_doc: str
device_put: Any
def _item_meta(a: TensorLikeType) -> FakeTensor: ...
_item_doc: str
def _item_aten_no_python_dispatcher(*args: Any, **kwargs: Any) -> Any: ...
item: Any
def _maximum_value_meta(dtype: torch.dtype) -> FakeTensor: ...
def _maximum_value_aten(dtype: torch.dtype) -> Any: ...
_maximum_value_doc: str
maximum_value: Any
def _minimum_value_meta(dtype: torch.dtype) -> FakeTensor: ...
def _minimum_value_aten(dtype: torch.dtype) -> Any: ...
_minimum_value_doc: str
minimum_value: Any
def _copy_to_meta(a: TensorLikeType, b: TensorLikeType) -> Any: ...
def _copy_to_aten(a: Tensor, b: Tensor) -> Tensor: ...
_copy_to_doc: str
copy_to: Any
def _copy_strided_meta(a: TensorLikeType, stride: ShapeType) -> Tensor: ...
def _copy_strided_aten(a: Tensor, stride: ShapeType) -> Tensor: ...
_copy_strided_doc: str
copy_strided: Any
def _resize_meta(a: TensorLikeType, shape: ShapeType) -> Any: ...
def _resize_aten(a: Tensor, shape: ShapeType) -> Tensor: ...
_resize_doc: str
resize: Any
def _reduction_meta(inp: Any, dims: Any, *, output_dtype: Any = None) -> Tensor: ...
def _var_reduction_meta(inp: Any, dims: Any, correction: Any) -> Tensor: ...
_sum_doc: str
_xor_sum_doc: str
_prod_doc: str
_amax_doc: str
_amin_doc: str
_var_doc: str
def _make_reduction_prim(name: str, impl_aten: Any, doc: Any) -> Any: ...
def _make_var_reduction_prim(name: str, impl_aten: Any, doc: Any) -> Any: ...
sum: Any
def _xor_sum_aten(
    inp: TensorLikeType,
    dims: DimsSequenceType | None,
    *,
    dtype: torch.dtype | None = None,
) -> Tensor: ...
xor_sum: Any
def _prod_aten(
    inp: TensorLikeType,
    dims: DimsSequenceType | None,
    *,
    dtype: torch.dtype | None = None,
) -> Tensor: ...
prod: Any
def torch_var(input: Any, dim: Any = None, correction: Any = 1, **kwargs: Any) -> Any: ...
var: Any
amax: Any
amin: Any
_iota_doc: str
def _iota_meta(
    length: int,
    *,
    start: int,
    step: int,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
def _iota_aten(
    length: int,
    *,
    start: int,
    step: int,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
iota: Any
def _empty_meta(
    shape: ShapeType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
def _empty_aten(
    shape: ShapeType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> Tensor: ...
_empty_doc: str
empty: Any
def _empty_strided_meta(
    shape: ShapeType,
    strides: StrideType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
_empty_strided_doc: str
empty_strided: Any
def _empty_permuted_meta(
    shape: ShapeType,
    physical_layout: DimsSequenceType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
_empty_permuted_doc: str
empty_permuted: Any
def _full_meta(
    shape: ShapeType,
    fill_value: NumberType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
def _full_aten(
    shape: ShapeType,
    fill_value: NumberType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> Tensor: ...
_full_doc: str
full: Any
def _full_like_meta(
    a: TensorLikeType,
    fill_value: NumberType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> TensorLikeType: ...
def _full_like_aten(
    a: Tensor,
    fill_value: NumberType,
    *,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
) -> Tensor: ...
_full_like_doc: str
full_like: Any
def _scalar_tensor_meta(
    scalar: NumberType,
    *,
    dtype: torch.dtype,
    device: torch.device,
) -> TensorLikeType: ...
def _scalar_tensor_aten(
    scalar: NumberType,
    *,
    dtype: torch.dtype,
    device: torch.device,
) -> Tensor: ...
_scalar_tensor_doc: str
scalar_tensor: Any
def _svd_meta(
    A: TensorLikeType,
    *,
    full_matrices: bool,
) -> tuple[TensorLikeType, TensorLikeType, TensorLikeType]: ...
def _svd_aten(A: TensorLikeType, *, full_matrices: bool) -> tuple[Tensor, Tensor, Tensor]: ...
_svd_doc: str
svd: Any
def _normal_meta(
    shape: ShapeType,
    *,
    mean: float | complex,
    std: float,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
    generator: torch.Generator | None = None,
) -> TensorLikeType: ...
def _normal_aten(
    shape: ShapeType,
    *,
    mean: float | complex,
    std: float,
    dtype: torch.dtype,
    device: torch.device,
    requires_grad: bool,
    generator: torch.Generator | None = None,
) -> Tensor: ...
_normal_doc: str
normal: Any
def _uniform_meta(
    shape: ShapeType,
    *,
    low: float,
    high: float,
    dtype: torch.dtype,
    device: torch.device,
    stride: ShapeType,
    generator: torch.Generator | None = None,
) -> TensorLikeType: ...
def _uniform_aten(
    shape: ShapeType,
    *,
    low: float,
    high: float,
    dtype: torch.dtype,
    device: torch.device,
    stride: ShapeType,
    generator: torch.Generator | None = None,
) -> Tensor: ...
_uniform_doc: str
_uniform_helper: Any
def _fft_r2c_meta(
    input: TensorLike,
    *,
    dim: DimsSequenceType,
    onesided: bool,
) -> TensorLikeType: ...
def _fft_r2c_aten(
    input: TensorLike,
    *,
    dim: DimsSequenceType,
    onesided: bool,
) -> TensorLikeType: ...
_fft_r2c_doc: str
fft_r2c: Any
def _fft_c2c_meta(input: TensorLike, *, dim: DimsSequenceType, forward: bool) -> TensorLikeType: ...
def _fft_c2c_aten(input: TensorLike, *, dim: DimsSequenceType, forward: bool) -> TensorLikeType: ...
_fft_c2c_doc: str
fft_c2c: Any
def _fft_c2r_meta(
    input: TensorLike,
    *,
    dim: DimsSequenceType,
    last_dim_size: int,
) -> TensorLikeType: ...
def _fft_c2r_aten(
    input: TensorLike,
    *,
    dim: DimsSequenceType,
    last_dim_size: int,
) -> TensorLikeType: ...
_fft_c2r_doc: str
fft_c2r: Any
def _frexp_meta(self: TensorLikeType) -> tuple[TensorLikeType, TensorLikeType]: ...
frexp: Any
def _make_token_aten() -> TensorLikeType: ...
_make_token: Any
def _sink_tokens_aten(tokens: Any) -> None: ...
_sink_tokens: Any
__all__ = [
    'RETURN_TYPE',
    'abs',
    'acos',
    'acosh',
    'asin',
    'asinh',
    'atan',
    'atanh',
    'cos',
    'cosh',
    'bessel_i0',
    'bessel_i0e',
    'bessel_i1',
    'bessel_i1e',
    'bessel_j0',
    'bessel_j1',
    'bitwise_not',
    'cbrt',
    'ceil',
    'conj_physical',
    'digamma',
    'erf',
    'erf_inv',
    'erfc',
    'erfcx',
    'exp',
    'expm1',
    'exp2',
    'fill',
    'floor',
    'imag',
    'isfinite',
    'lgamma',
    'log',
    'log1p',
    'log2',
    'log10',
    'ndtri',
    'neg',
    'real',
    'reciprocal',
    'round',
    'sign',
    'signbit',
    'sin',
    'sinh',
    'spherical_bessel_j0',
    'sqrt',
    'tan',
    'tanh',
    'trunc',
    'add',
    'atan2',
    'bitwise_and',
    'bitwise_or',
    'bitwise_xor',
    'div',
    'eq',
    'fmax',
    'fmin',
    'fmod',
    'frexp',
    'gcd',
    'ge',
    'gt',
    'hypot',
    'igamma',
    'igammac',
    'le',
    'lt',
    'maximum',
    'minimum',
    'mul',
    'ne',
    'nextafter',
    'pow',
    'remainder',
    'rsqrt',
    'shift_left',
    'shift_right_arithmetic',
    'shift_right_logical',
    'sub',
    'zeta',
    'as_strided',
    'broadcast_in_dim',
    'collapse_view',
    'conj',
    'expand_dims',
    'slice',
    'split_dim',
    'squeeze',
    'transpose',
    'view_of',
    'view_element_type',
    'as_strided_scatter',
    'collapse',
    'cat',
    'reshape',
    'rev',
    'where',
    'clone',
    'convert_element_type',
    'device_put',
    'item',
    'maximum_value',
    'minimum_value',
    'copy_strided',
    'copy_to',
    'resize',
    'amax',
    'amin',
    'prod',
    'sum',
    'xor_sum',
    'var',
    'empty_strided',
    'empty_permuted',
    'scalar_tensor',
    'iota',
    'svd',
    'normal',
    '_uniform_helper',
    'fft_r2c',
    'fft_c2c',
    'fft_c2r',
    '_make_token',
    '_sink_tokens',
]
