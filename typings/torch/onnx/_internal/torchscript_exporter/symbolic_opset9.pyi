# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from torch._C import Value
from functools import partial
from typing import Any
_any_value: Any
import torch
import torch.nn.modules.utils
import torch.onnx
from torch import _C
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
from collections.abc import Callable, Sequence
from torch.types import Number
_onnx_symbolic: partial[Callable[..., Any]]
def _export(name: str): ...
def unused(g: Any) -> Any: ...
@_onnx_symbolic('aten::_shape_as_tensor')
def _shape_as_tensor(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::_reshape_from_tensor')
def _reshape_from_tensor(g: jit_utils.GraphContext, input: Any, shape: Any) -> Any: ...
@_onnx_symbolic('aten::reshape')
@symbolic_helper.quantized_args(True)
def reshape(g: jit_utils.GraphContext, self: Any, shape: Any) -> Any: ...
@_onnx_symbolic('aten::reshape_as')
@symbolic_helper.quantized_args(True)
def reshape_as(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::add')
def add(g: jit_utils.GraphContext, self: Any, other: Any, alpha: Any = None) -> Any: ...
@_onnx_symbolic('aten::sub')
def sub(g: jit_utils.GraphContext, self: Any, other: Any, alpha: Any = None) -> Any: ...
@_onnx_symbolic('aten::rsub')
def rsub(g: jit_utils.GraphContext, self: Any, other: Any, alpha: Any = None) -> Any: ...
@_onnx_symbolic('aten::mul')
def mul(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::div')
def div(g: jit_utils.GraphContext, self: Any, other: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::addcmul')
@symbolic_helper.parse_args('v', 'v', 'v', 'f')
def addcmul(
    g: jit_utils.GraphContext,
    self: Any,
    tensor1: Any,
    tensor2: Any,
    value: Any = 1.0,
) -> Any: ...
@symbolic_helper.parse_args('v', 'v', 's')
def _div_rounding_mode(
    g: jit_utils.GraphContext,
    self: Any,
    other: Any,
    rounding_mode: Any,
) -> Any: ...
def _trunc_divide(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
def _floor_divide(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::floor_divide')
def floor_divide(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::floordiv')
def floordiv(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::true_divide')
def true_divide(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::reciprocal')
def reciprocal(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::cat')
@symbolic_helper.parse_args('v', 'i')
def cat(g: jit_utils.GraphContext, tensor_list: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::stack')
@symbolic_helper.parse_args('v', 'i')
def stack(g: jit_utils.GraphContext, tensor_list: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::list')
def _list(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::mm')
def mm(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::bmm')
def bmm(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::matmul')
def matmul(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::addmm')
@symbolic_helper.parse_args('v', 'v', 'v', 't', 't')
def addmm(
    g: jit_utils.GraphContext,
    self: Any,
    mat1: Any,
    mat2: Any,
    beta: Any,
    alpha: Any,
) -> Any: ...
@_onnx_symbolic('aten::neg')
def neg(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::sqrt')
def sqrt(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::rsqrt')
def rsqrt(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::tanh')
@symbolic_helper.quantized_args(True, scale=_any_value, zero_point=128)
def tanh(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::sin')
def sin(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::cos')
def cos(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::tan')
def tan(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::asin')
def asin(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::acos')
def acos(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::atan')
def atan(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::atan2')
def atan2(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::sigmoid')
@symbolic_helper.quantized_args(True, scale=_any_value, zero_point=0)
def sigmoid(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::sign')
def sign(g: jit_utils.GraphContext, self: Any) -> Any: ...
@symbolic_helper.quantized_args(True)
def _slice(g: jit_utils.GraphContext, input: Any, axes: Any, starts: Any, ends: Any) -> Any: ...
@_onnx_symbolic('aten::sum', decorate=[_any_value])
@_onnx_symbolic('aten::mean', decorate=[_any_value])
@_onnx_symbolic('aten::prod', decorate=[_any_value])
def _reduce_with_dtype(onnx_op: str, name: str, allow_multi_dim_support: bool = True) -> Any: ...
@_onnx_symbolic('aten::cumsum')
@symbolic_helper.parse_args('v', 'i', 'none')
def cumsum(g: jit_utils.GraphContext, input: Any, dim: Any, dtype: Any) -> None: ...
@_onnx_symbolic('aten::_sample_dirichlet')
def _sample_dirichlet(g: jit_utils.GraphContext, self: Any, generator: Any) -> Any: ...
@_onnx_symbolic('aten::_standard_gamma')
def _standard_gamma(g: jit_utils.GraphContext, self: Any, generator: Any) -> Any: ...
@_onnx_symbolic('aten::t')
def t(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::numpy_T')
@symbolic_helper.quantized_args(True)
def numpy_T(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::expand')
@symbolic_helper.quantized_args(True)
def expand(g: jit_utils.GraphContext, self: Any, size: Any, implicit: Any) -> Any: ...
@_onnx_symbolic('aten::broadcast_to')
@symbolic_helper.quantized_args(True)
def broadcast_to(g: jit_utils.GraphContext, self: Any, size: Any) -> Any: ...
@_onnx_symbolic('aten::expand_as')
@symbolic_helper.quantized_args(True, True)
def expand_as(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::embedding')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'v', 'i', 'b', 'v')
def embedding(
    g: jit_utils.GraphContext,
    weight: Any,
    indices: Any,
    padding_idx: Any,
    scale_grad_by_freq: Any,
    sparse: Any,
) -> Any: ...
@_onnx_symbolic('aten::embedding_bag')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'v', 'v', 'i', 'i', 'i', 'v', 'i', 'i')
def embedding_bag(
    g: jit_utils.GraphContext,
    embedding_matrix: Any,
    indices: Any,
    offsets: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    sparse: Any,
    per_sample_weights: Any,
    include_last_offset: Any,
    padding_idx: Any,
) -> Any: ...
@_onnx_symbolic('aten::size')
@symbolic_helper.quantized_args(True, quantize_output=False)
def size(g: jit_utils.GraphContext, self: Any, dim: Any = None) -> Any: ...
@_onnx_symbolic('aten::transpose')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'i', 'i')
def transpose(g: jit_utils.GraphContext, self: Any, dim0: Any, dim1: Any) -> Any: ...
@_onnx_symbolic('aten::permute')
@symbolic_helper.parse_args('v', 'is')
def permute(g: jit_utils.GraphContext, self: Any, dims: Any) -> Any: ...
@_onnx_symbolic('aten::view')
@symbolic_helper.quantized_args(True)
def view(g: jit_utils.GraphContext, self: Any, size: Any) -> Any: ...
@_onnx_symbolic('aten::view_as')
def view_as(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::unsafe_chunk')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def unsafe_chunk(
    g: jit_utils.GraphContext,
    self: Any,
    chunks: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::split')
@symbolic_helper.parse_args('v', 'v', 'i', 'i')
def split(
    g: jit_utils.GraphContext,
    self: Any,
    split_size_or_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::unsafe_split')
def unsafe_split(
    g: jit_utils.GraphContext,
    self: Any,
    split_size_or_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::split_with_sizes')
@symbolic_helper.parse_args('v', 'is', 'i', 'i')
def split_with_sizes(
    g: jit_utils.GraphContext,
    self: Any,
    split_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::unsafe_split_with_sizes')
def unsafe_split_with_sizes(
    g: jit_utils.GraphContext,
    self: Any,
    split_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::unbind')
@symbolic_helper.parse_args('v', 'i', 'i')
def unbind(g: jit_utils.GraphContext, self: Any, dim: Any = 0, _outputs: Any = None) -> Any: ...
@_onnx_symbolic('aten::select')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'i', 'v')
def select(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any) -> Any: ...
@_onnx_symbolic('aten::square')
def square(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::squeeze')
def squeeze(g: jit_utils.GraphContext, self: Any, dim: Any = None) -> Any: ...
@_onnx_symbolic('aten::prelu')
def prelu(g: jit_utils.GraphContext, self: Any, weight: Any) -> Any: ...
@_onnx_symbolic('aten::silu')
def silu(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::mish')
def mish(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::relu')
@symbolic_helper.quantized_args(True)
def relu(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::relu6')
@symbolic_helper.quantized_args(True)
def relu6(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::ceil')
def ceil(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::floor')
def floor(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::len')
def _len(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::threshold')
@symbolic_helper.parse_args('v', 't', 't')
def threshold(g: jit_utils.GraphContext, self: Any, threshold: Any, value: Any) -> Any: ...
@_onnx_symbolic('aten::leaky_relu')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'f', 'b')
def leaky_relu(
    g: jit_utils.GraphContext,
    input: _C.Value,
    negative_slope: float,
    inplace: bool = False,
) -> Any: ...
@_onnx_symbolic('aten::glu')
@symbolic_helper.parse_args('v', 'i')
def glu(g: jit_utils.GraphContext, input: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::softmax')
@symbolic_helper.parse_args('v', 'i', 'none')
def softmax(g: jit_utils.GraphContext, input: Any, dim: Any, dtype: Any = None) -> Any: ...
@_onnx_symbolic('aten::softplus')
def softplus(g: jit_utils.GraphContext, self: Any, beta: Any, threshold: Any) -> Any: ...
@_onnx_symbolic('aten::get_pool_ceil_padding')
def get_pool_ceil_padding(input: Any, kernel_size: Any, stride: Any, padding: Any) -> Any: ...
@_onnx_symbolic('aten::max_pool1d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::max_pool2d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::max_pool3d', decorate=[_any_value, _any_value])
def _max_pool(name: Any, tuple_fn: Any, ndims: Any, return_indices: Any): ...
max_pool1d_with_indices: Any
max_pool2d_with_indices: Any
max_pool3d_with_indices: Any
@_onnx_symbolic('aten::avg_pool1d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::avg_pool2d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::avg_pool3d', decorate=[_any_value, _any_value])
def _avg_pool(name: Any, tuple_fn: Any): ...
@_onnx_symbolic('aten::adaptive_avg_pool1d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::adaptive_avg_pool2d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::adaptive_avg_pool3d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::adaptive_max_pool1d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::adaptive_max_pool2d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::adaptive_max_pool3d', decorate=[_any_value, _any_value])
def _adaptive_pool(name: Any, type: Any, tuple_fn: Any, fn: Any = None): ...
def _prepare_onnx_paddings(dim: int, pad: Any) -> Any: ...
def _convert_padding_node(input: Any) -> Any: ...
@_onnx_symbolic('aten::constant_pad_nd')
def constant_pad_nd(g: jit_utils.GraphContext, input: Any, padding: Any, value: Any) -> Any: ...
def _pad_circular(g: jit_utils.GraphContext, input: _C.Value, pad: _C.Value) -> Any: ...
@_onnx_symbolic('aten::reflection_pad1d')
@_onnx_symbolic('aten::reflection_pad2d')
@_onnx_symbolic('aten::reflection_pad3d')
def reflection_pad(g: jit_utils.GraphContext, input: Any, padding: Any) -> Any: ...
@_onnx_symbolic('aten::replication_pad1d')
@_onnx_symbolic('aten::replication_pad2d')
@_onnx_symbolic('aten::replication_pad3d')
def replication_pad(g: jit_utils.GraphContext, input: Any, padding: Any) -> Any: ...
@_onnx_symbolic('aten::pad')
def pad(
    g: jit_utils.GraphContext,
    input: _C.Value,
    pad: _C.Value,
    mode: _C.Value,
    value: _C.Value,
) -> Any: ...
@_onnx_symbolic('aten::upsample_nearest1d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::upsample_nearest2d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::upsample_nearest3d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::upsample_linear1d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::upsample_bilinear2d', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::upsample_trilinear3d', decorate=[_any_value, _any_value])
def _interpolate(name: str, dim: int, interpolate_mode: str): ...
@_onnx_symbolic('aten::__interpolate')
def __interpolate(
    g: jit_utils.GraphContext,
    input: Any,
    size: Any,
    scale_factor: Any,
    mode: Any,
    align_corners: Any,
    recompute_scale_factor: Any,
    antialias: Any,
) -> Any: ...
@_onnx_symbolic('aten::bitwise_not')
def bitwise_not(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::bitwise_or')
def bitwise_or(g: Any, self: Any, other: Any) -> Any: ...
def wrap_logical_op_with_cast_to(to_type: Any): ...
def wrap_logical_op_with_negation(func: Callable[..., Any]) -> Callable: ...
@_onnx_symbolic('aten::__not_')
def __not_(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::eq')
@symbolic_helper.quantized_args(True, True)
def eq(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::ne')
@symbolic_helper.quantized_args(True, True)
@wrap_logical_op_with_negation
def ne(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::gt')
@symbolic_helper.quantized_args(True, True)
def gt(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
def _gt_impl(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::lt')
@symbolic_helper.quantized_args(True, True)
def lt(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
def _lt_impl(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::ge')
@symbolic_helper.quantized_args(True, True)
@wrap_logical_op_with_negation
def ge(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::le')
@symbolic_helper.quantized_args(True, True)
@wrap_logical_op_with_negation
def le(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::__and_')
def __and_(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::__or_')
def __or_(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::__xor_')
def __xor_(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::logical_and')
@wrap_logical_op_with_cast_to('Bool')
def logical_and(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::logical_or')
@wrap_logical_op_with_cast_to('Bool')
def logical_or(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::logical_xor')
@wrap_logical_op_with_cast_to('Bool')
def logical_xor(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::logical_not')
def logical_not(g: jit_utils.GraphContext, input: Any) -> Any: ...
def _arithmetic_rshift(
    g: jit_utils.GraphContext,
    self: Any,
    two_pow: Any,
    self_scalar_type: Any,
) -> Any: ...
@_onnx_symbolic('aten::__rshift_')
def __rshift_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::__lshift_')
def __lshift_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::where')
@symbolic_helper.parse_args('v', 'v', 'v', 'i')
def where(
    g: jit_utils.GraphContext,
    condition: Any,
    self: Any = None,
    other: Any = None,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::log_softmax')
@symbolic_helper.parse_args('v', 'i', 'none')
def log_softmax(g: jit_utils.GraphContext, input: Any, dim: Any, dtype: Any = None) -> Any: ...
@_onnx_symbolic('aten::_log_softmax')
@symbolic_helper.parse_args('v', 'i', 'i')
def _log_softmax(g: jit_utils.GraphContext, input: Any, dim: Any, half_to_float: Any) -> Any: ...
@_onnx_symbolic('aten::_convolution')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'is', 'is', 'i', 'is', 'i', 'i', 'i', 'i', 'i')
def _convolution(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: Any,
    output_padding: Any,
    groups: Any,
    benchmark: Any,
    deterministic: Any,
    cudnn_enabled: Any,
    allow_tf32: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::_convolution_mode')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 's', 'is', 'i')
def _convolution_mode(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
) -> Any: ...
@_onnx_symbolic('aten::convolution')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'is', 'is', 'i', 'is', 'i')
def convolution(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: Any,
    output_padding: Any,
    groups: Any,
) -> Any: ...
@_onnx_symbolic('aten::conv1d')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'v', 'is', 'i')
def conv1d(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
) -> Any: ...
@_onnx_symbolic('aten::conv2d')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'v', 'is', 'i')
def conv2d(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
) -> Any: ...
@_onnx_symbolic('aten::conv3d')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'v', 'is', 'i')
def conv3d(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
) -> Any: ...
@_onnx_symbolic('aten::conv_transpose1d')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'is', 'is', 'i', 'is')
def conv_transpose1d(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: Any,
    dilation: Any,
) -> Any: ...
@_onnx_symbolic('aten::conv_transpose2d')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'is', 'is', 'i', 'is')
def conv_transpose2d(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: Any,
    dilation: Any,
) -> Any: ...
@_onnx_symbolic('aten::conv_transpose3d')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'is', 'is', 'i', 'is')
def conv_transpose3d(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: Any,
    dilation: Any,
) -> Any: ...
@_onnx_symbolic('aten::batch_norm')
@symbolic_helper.parse_args('v', 'v', 'v', 'v', 'v', 'i', 'f', 'f', 'i')
def batch_norm(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    running_mean: Any,
    running_var: Any,
    training: Any,
    momentum: Any,
    eps: Any,
    cudnn_enabled: Any,
) -> Any: ...
@_onnx_symbolic('aten::native_layer_norm')
@symbolic_helper.quantized_args(True, False, False, False)
@symbolic_helper.parse_args('v', 'is', 'v', 'v', 'f')
def native_layer_norm(
    g: jit_utils.GraphContext,
    input: _C.Value,
    normalized_shape: Sequence[int],
    weight: _C.Value,
    bias: _C.Value,
    eps: float,
) -> tuple[_C.Value, _C.Value, _C.Value]: ...
@_onnx_symbolic('aten::layer_norm')
@symbolic_helper.quantized_args(True, False, False, False)
@symbolic_helper.parse_args('v', 'is', 'v', 'v', 'f', 'b')
def layer_norm(
    g: jit_utils.GraphContext,
    input: _C.Value,
    normalized_shape: Sequence[int],
    weight: _C.Value,
    bias: _C.Value,
    eps: float,
    cudnn_enable: bool,
) -> _C.Value: ...
@_onnx_symbolic('aten::instance_norm')
@symbolic_helper.parse_args('v', 'v', 'v', 'v', 'v', 'b', 'f', 'f', 'b')
def instance_norm(
    g: jit_utils.GraphContext,
    input: Any,
    weight: Any,
    bias: Any,
    running_mean: Any,
    running_var: Any,
    use_input_stats: bool,
    momentum: Number,
    eps: Number,
    cudnn_enabled: bool,
) -> Any: ...
@_onnx_symbolic('aten::unfold')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def unfold(g: jit_utils.GraphContext, input: Any, dimension: Any, size: Any, step: Any) -> Any: ...
@_onnx_symbolic('aten::elu')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 't', 't', 't')
def elu(g: jit_utils.GraphContext, input: Any, alpha: Any, scale: Any, input_scale: Any) -> Any: ...
@_onnx_symbolic('aten::selu')
@symbolic_helper.quantized_args(True)
def selu(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::index_select')
@symbolic_helper.parse_args('v', 'i', 'v')
def index_select(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any) -> Any: ...
@_onnx_symbolic('aten::index_put')
def index_put(
    g: jit_utils.GraphContext,
    self: Any,
    indices_list_value: Any,
    values: Any,
    accumulate: Any,
) -> Any: ...
@_onnx_symbolic('aten::index_fill')
def index_fill(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, value: Any) -> Any: ...
@_onnx_symbolic('aten::index_copy')
def index_copy(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, source: Any) -> Any: ...
@_onnx_symbolic('aten::bucketize')
@symbolic_helper.parse_args('v', 'v', 'b', 'b')
def bucketize(
    g: jit_utils.GraphContext,
    self: Any,
    boundaries: Any,
    out_int32: Any = False,
    right: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::type_as')
def type_as(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::cosine_similarity')
@symbolic_helper.parse_args('v', 'v', 'i', 'f')
def cosine_similarity(g: jit_utils.GraphContext, x1: Any, x2: Any, dim: Any, eps: Any) -> Any: ...
@_onnx_symbolic('aten::pairwise_distance')
def pairwise_distance(
    g: jit_utils.GraphContext,
    input1: Any,
    input2: Any,
    p: Any,
    eps: Any,
    keepdim: Any,
) -> Any: ...
@_onnx_symbolic('aten::clone')
def clone(g: jit_utils.GraphContext, input: Any, unused_memory_format: Any) -> Any: ...
@_onnx_symbolic('aten::abs')
def abs(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::log')
def log(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::log1p')
def log1p(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::log10')
def log10(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::pow')
def pow(g: jit_utils.GraphContext, self: Any, exponent: Any) -> Any: ...
@_onnx_symbolic('aten::clamp')
def clamp(g: jit_utils.GraphContext, self: Any, min: Any, max: Any) -> Any: ...
@_onnx_symbolic('aten::clamp_min')
@symbolic_helper.parse_args('v', 'v')
def clamp_min(g: jit_utils.GraphContext, self: Any, min: Any) -> Any: ...
@_onnx_symbolic('aten::clamp_max')
@symbolic_helper.parse_args('v', 'v')
def clamp_max(g: jit_utils.GraphContext, self: Any, max: Any) -> Any: ...
@_onnx_symbolic('aten::max')
def max(g: jit_utils.GraphContext, self: Any, dim_or_y: Any = None, keepdim: Any = None) -> Any: ...
@_onnx_symbolic('aten::maximum')
@symbolic_helper.quantized_args(True, True)
def maximum(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::min')
def min(g: jit_utils.GraphContext, self: Any, dim_or_y: Any = None, keepdim: Any = None) -> Any: ...
@_onnx_symbolic('aten::minimum')
@symbolic_helper.quantized_args(True, True)
def minimum(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::amax')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'is', 'i')
def amax(g: jit_utils.GraphContext, self: Any, dim: Any, keepdim: Any) -> Any: ...
@_onnx_symbolic('aten::amin')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'is', 'i')
def amin(g: jit_utils.GraphContext, self: Any, dim: Any, keepdim: Any) -> Any: ...
@_onnx_symbolic('aten::aminmax')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'v', 'i')
def aminmax(g: jit_utils.GraphContext, self: Any, dim: Any, keepdim: Any) -> tuple[Any, Any]: ...
@_onnx_symbolic('aten::exp')
def exp(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::dropout_')
@_onnx_symbolic('aten::dropout')
@symbolic_helper.parse_args('v', 'f', 'i')
def dropout(g: jit_utils.GraphContext, input: Any, p: Any, train: Any) -> Any: ...
@_onnx_symbolic('aten::alpha_dropout_', decorate=[_any_value])
@_onnx_symbolic('aten::feature_alpha_dropout_', decorate=[_any_value])
@_onnx_symbolic('aten::feature_dropout_', decorate=[_any_value])
@_onnx_symbolic('aten::feature_alpha_dropout', decorate=[_any_value])
@_onnx_symbolic('aten::alpha_dropout', decorate=[_any_value])
@_onnx_symbolic('aten::feature_dropout', decorate=[_any_value])
def _unsupported_dropout(name: str): ...
@_onnx_symbolic('aten::norm')
@symbolic_helper.parse_args('v', 't', 'is', 'i', 'v')
def norm(
    g: jit_utils.GraphContext,
    self: Any,
    p: Any,
    dim: Any,
    keepdim: Any,
    dtype: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::conv_tbc')
@symbolic_helper.parse_args('v', 'v', 'v', 'i')
def conv_tbc(g: jit_utils.GraphContext, input: Any, weight: Any, bias: Any, pad: Any) -> Any: ...
@_onnx_symbolic('aten::_unique')
@symbolic_helper.parse_args('v', 'i', 'i')
def _unique(g: jit_utils.GraphContext, input: Any, sorted: Any, return_inverse: Any) -> Any: ...
@_onnx_symbolic('aten::_unique2')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def _unique2(
    g: jit_utils.GraphContext,
    input: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
) -> None: ...
@_onnx_symbolic('aten::empty')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'v', 'v')
def empty(
    g: jit_utils.GraphContext,
    sizes: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::empty_like')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'v', 'v')
def empty_like(
    g: jit_utils.GraphContext,
    input: Any,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::new_empty')
def new_empty(
    g: jit_utils.GraphContext,
    self: Any,
    sizes: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::scalar_tensor')
def scalar_tensor(g: jit_utils.GraphContext, scalar: Any, dtype: Any, *options: Any) -> Any: ...
@_onnx_symbolic('aten::tensor')
def tensor(
    g: jit_utils.GraphContext,
    data: Any,
    dtype: Any = None,
    device: Any = None,
    requires_grad: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::as_tensor')
def as_tensor(
    g: jit_utils.GraphContext,
    data: Any,
    dtype: Any = None,
    device: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::zeros')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'v')
def zeros(
    g: jit_utils.GraphContext,
    sizes: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::zeros_like')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'v', 'v')
def zeros_like(
    g: jit_utils.GraphContext,
    input: Any,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::new_zeros')
def new_zeros(
    g: jit_utils.GraphContext,
    self: Any,
    sizes: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::zero')
def zero(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::ones')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'v')
def ones(
    g: jit_utils.GraphContext,
    sizes: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::ones_like')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'v', 'v')
def ones_like(
    g: jit_utils.GraphContext,
    input: Any,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::new_ones')
def new_ones(
    g: jit_utils.GraphContext,
    self: Any,
    sizes: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::full')
def full(
    g: jit_utils.GraphContext,
    sizes: Any,
    value: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::full_like')
def full_like(
    g: jit_utils.GraphContext,
    input: Any,
    fill_value: Any,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::new_full')
def new_full(
    g: jit_utils.GraphContext,
    self: Any,
    size: Any,
    fill_value: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::eye')
def eye(g: jit_utils.GraphContext, *args: Any) -> Any: ...
@_onnx_symbolic('aten::slice')
def slice(g: jit_utils.GraphContext, self: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::hardtanh')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'f', 'f')
def hardtanh(g: jit_utils.GraphContext, self: _C.Value, min_val: float, max_val: float) -> Any: ...
@_onnx_symbolic('aten::hardswish')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v')
def hardswish(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::hardsigmoid')
@symbolic_helper.quantized_args(True, scale=_any_value, zero_point=0)
@symbolic_helper.parse_args('v')
def hardsigmoid(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::tanhshrink')
@symbolic_helper.parse_args('v')
def tanhshrink(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::hardshrink')
@symbolic_helper.parse_args('v', 'f')
def hardshrink(g: jit_utils.GraphContext, self: Any, lambd: Any) -> Any: ...
@_onnx_symbolic('aten::softshrink')
@symbolic_helper.parse_args('v', 'f')
def softshrink(g: jit_utils.GraphContext, self: Any, lambd: Any) -> Any: ...
@_onnx_symbolic('aten::alias')
def alias(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::unsqueeze')
@symbolic_helper.parse_args('v', 'i')
def unsqueeze(g: jit_utils.GraphContext, self: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::sort')
@symbolic_helper.parse_args('v', 'i', 'i', 'none')
def sort(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    descending: Any,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::numel')
def numel(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::topk')
@symbolic_helper.parse_args('v', 'i', 'i', 'i', 'i', 'none')
def topk(
    g: jit_utils.GraphContext,
    self: Any,
    k: Any,
    dim: Any,
    largest: Any,
    sorted: Any,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('prim::convert_element_type')
def convert_element_type(g: jit_utils.GraphContext, self: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::to')
def to(g: jit_utils.GraphContext, self: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::repeat')
def repeat(g: jit_utils.GraphContext, self: Any, repeats: Any) -> Any: ...
@_onnx_symbolic('aten::repeat_interleave')
def repeat_interleave(
    g: jit_utils.GraphContext,
    self: Any,
    repeats: Any,
    dim: Any = None,
    output_size: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::pixel_shuffle')
@symbolic_helper.parse_args('v', 'i')
def pixel_shuffle(g: jit_utils.GraphContext, self: Any, upscale_factor: Any) -> Any: ...
@_onnx_symbolic('aten::pixel_unshuffle')
@symbolic_helper.parse_args('v', 'i')
def pixel_unshuffle(g: jit_utils.GraphContext, self: Any, downscale_factor: Any) -> Any: ...
def _generic_rnn(
    g: jit_utils.GraphContext,
    variant: Any,
    input: Any,
    initial_states: Any,
    all_weights: Any,
    has_biases: Any,
    num_layers: Any,
    dropout: Any,
    train: Any,
    bidirectional: Any,
    batch_first: Any = None,
    batch_sizes: Any = None,
) -> Any: ...
@symbolic_helper.parse_args('v', 'v', 'v', 'i', 'i', 'f', 'i', 'i', 'i')
def _lstm_full(
    g: jit_utils.GraphContext,
    input: Any,
    hidden_v: Any,
    weight_v: Any,
    has_biases: Any,
    num_layers: Any,
    dropout: Any,
    train: Any,
    bidirectional: Any,
    batch_first: Any,
) -> Any: ...
@symbolic_helper.parse_args('v', 'v', 'v', 'v', 'i', 'i', 'f', 'i', 'i')
def _lstm_packed(
    g: jit_utils.GraphContext,
    input: Any,
    batch_sizes: Any,
    hidden_v: Any,
    weight_v: Any,
    has_biases: Any,
    num_layers: Any,
    dropout: Any,
    train: Any,
    bidirectional: Any,
) -> Any: ...
@_onnx_symbolic('aten::lstm')
def lstm(g: jit_utils.GraphContext, *args: Any) -> Any: ...
@_onnx_symbolic('aten::lstm_cell')
def lstm_cell(
    g: jit_utils.GraphContext,
    self: Any,
    hidden: Any,
    w_ih: Any,
    w_hh: Any,
    b_ih: Any,
    b_hh: Any,
) -> tuple[Any, Any]: ...
@_onnx_symbolic('aten::gru', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::rnn_tanh', decorate=[_any_value, _any_value])
@_onnx_symbolic('aten::rnn_relu', decorate=[_any_value, _any_value])
def _one_hidden_rnn(kind: str): ...
@_onnx_symbolic('aten::_dim_arange')
@symbolic_helper.parse_args('v', 'i')
def _dim_arange(g: jit_utils.GraphContext, like: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::detach')
def detach(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::contiguous')
@symbolic_helper.parse_args('v', 'i')
def contiguous(g: jit_utils.GraphContext, input: Any, memory_format: Any) -> Any: ...
@_onnx_symbolic('aten::_pack_padded_sequence')
@symbolic_helper.parse_args('v', 'v', 'i')
def _pack_padded_sequence(
    g: jit_utils.GraphContext,
    input: Any,
    lengths: Any,
    batch_first: Any,
) -> Any: ...
@_onnx_symbolic('aten::_pad_packed_sequence')
@symbolic_helper.parse_args('v', 'v', 'i', 't', 'v')
def _pad_packed_sequence(
    g: jit_utils.GraphContext,
    data: Any,
    batch_sizes: Any,
    batch_first: Any,
    padding_value: Any,
    total_length: Any,
) -> tuple[Any, Any]: ...
@_onnx_symbolic('aten::randint')
def randint(
    g: jit_utils.GraphContext,
    low: Any,
    high: Any,
    shapes: Any,
    dtype: Any,
    *options: Any,
) -> Any: ...
@_onnx_symbolic('aten::randint_like')
def randint_like(
    g: jit_utils.GraphContext,
    self: Any,
    low: Any,
    high: Any,
    dtype: Any,
    *options: Any,
) -> Any: ...
@_onnx_symbolic('aten::randn')
def randn(g: jit_utils.GraphContext, shapes: Any, dtype: Any, *options: Any) -> Any: ...
@_onnx_symbolic('aten::rand')
def rand(g: jit_utils.GraphContext, shapes: Any, dtype: Any, *options: Any) -> Any: ...
@_onnx_symbolic('aten::randn_like')
def randn_like(
    g: jit_utils.GraphContext,
    self: Any,
    dtype: Any,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::rand_like')
def rand_like(
    g: jit_utils.GraphContext,
    self: Any,
    dtype: Any,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::rrelu')
@symbolic_helper.parse_args('v', 'f', 'f', 'i', 'none')
def rrelu(
    g: jit_utils.GraphContext,
    input: Any,
    lower: Any,
    upper: Any,
    training: Any,
    generator: Any,
) -> Any: ...
@_onnx_symbolic('aten::bernoulli')
def bernoulli(
    g: jit_utils.GraphContext,
    input: Any,
    p: Any = None,
    generator: Any = None,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::log_sigmoid')
@symbolic_helper.parse_args('v')
def log_sigmoid(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::erf')
@symbolic_helper.parse_args('v')
def erf(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::flatten')
@symbolic_helper.quantized_args(True, False, False)
@symbolic_helper.parse_args('v', 'i', 'i')
def flatten(g: jit_utils.GraphContext, input: Any, start_dim: Any, end_dim: Any) -> Any: ...
@_onnx_symbolic('aten::nonzero')
@symbolic_helper.parse_args('v')
def nonzero(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::nonzero_numpy')
def nonzero_numpy(g: jit_utils.GraphContext, input: Any, _outputs: Any = None) -> Any: ...
@_onnx_symbolic('aten::isnan')
@symbolic_helper.parse_args('v')
def isnan(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::any')
def _any(g: jit_utils.GraphContext, *args: Any) -> Any: ...
@_onnx_symbolic('aten::all')
def _all(g: jit_utils.GraphContext, *args: Any) -> Any: ...
@_onnx_symbolic('aten::narrow')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def narrow(g: jit_utils.GraphContext, input: Any, dim: Any, start: Any, length: Any) -> Any: ...
@_onnx_symbolic('aten::argmax')
@symbolic_helper.parse_args('v', 'v', 'b')
def argmax(
    g: jit_utils.GraphContext,
    input: torch._C.Value,
    dim: torch._C.Value,
    keepdim: bool,
) -> Any: ...
@_onnx_symbolic('aten::argmin')
@symbolic_helper.parse_args('v', 'v', 'b')
def argmin(
    g: jit_utils.GraphContext,
    input: torch._C.Value,
    dim: torch._C.Value,
    keepdim: bool,
) -> Any: ...
@_onnx_symbolic('aten::scatter')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def scatter(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, src: Any) -> Any: ...
@_onnx_symbolic('aten::scatter_add')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def scatter_add(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, src: Any) -> Any: ...
@_onnx_symbolic('aten::log2')
def log2(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::is_floating_point')
def is_floating_point(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::__is_')
def __is_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::__isnot_')
@wrap_logical_op_with_negation
def __isnot_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::one_hot')
def one_hot(g: jit_utils.GraphContext, self: Any, num_classes: Any) -> Any: ...
@_onnx_symbolic('aten::gather')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def gather(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    index: Any,
    sparse_grad: Any = False,
) -> Any: ...
@symbolic_helper.parse_args('v', 'is', 'i', 'i')
def _var_mean(
    g: jit_utils.GraphContext,
    input: Any,
    dim: Any,
    correction: Any,
    keepdim: Any,
) -> Any: ...
@_onnx_symbolic('aten::std')
def std(g: jit_utils.GraphContext, input: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::var')
def var(g: jit_utils.GraphContext, input: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::var_mean')
def var_mean(g: jit_utils.GraphContext, input: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::std_mean')
def std_mean(g: jit_utils.GraphContext, input: Any, *args: Any) -> tuple[Any, Any]: ...
@_onnx_symbolic('aten::logsumexp')
@symbolic_helper.parse_args('v', 'is', 'i')
def logsumexp(g: jit_utils.GraphContext, input: Any, dim: Any, keepdim: Any) -> Any: ...
@_onnx_symbolic('aten::arange')
def arange(g: jit_utils.GraphContext, *args: Any) -> Any: ...
@_onnx_symbolic('aten::linspace')
def linspace(
    g: jit_utils.GraphContext,
    start: Any,
    end: Any,
    steps: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any,
) -> Any: ...
@_onnx_symbolic('aten::lift')
def lift(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::masked_fill')
def masked_fill(g: jit_utils.GraphContext, self: Any, mask: Any, value: Any) -> Any: ...
@_onnx_symbolic('aten::masked_fill_')
def masked_fill_(g: jit_utils.GraphContext, self: Any, mask: Any, value: Any) -> Any: ...
@_onnx_symbolic('aten::index')
def index(g: jit_utils.GraphContext, self: Any, index: Any) -> Any: ...
@_onnx_symbolic('aten::linalg_norm')
@symbolic_helper.parse_args('v', 'v', 'is', 'b', 'v')
def linalg_norm(
    g: jit_utils.GraphContext,
    self: torch._C.Value,
    ord: torch._C.Value,
    dim: Sequence[int] | None,
    keepdim: bool,
    dtype: torch._C.Value,
) -> Any: ...
@_onnx_symbolic('aten::linalg_vector_norm')
@symbolic_helper.parse_args('v', 'f', 'is', 'b', 'v')
def linalg_vector_norm(
    g: jit_utils.GraphContext,
    self: torch._C.Value,
    ord: float,
    dim: Sequence[int] | None,
    keepdim: bool,
    dtype: torch._C.Value,
) -> Any: ...
@_onnx_symbolic('aten::linalg_matrix_norm')
@symbolic_helper.parse_args('v', 'v', 'is', 'b', 'v')
def linalg_matrix_norm(
    g: jit_utils.GraphContext,
    self: torch._C.Value,
    ord: torch._C.Value,
    dim: list[int],
    keepdim: bool,
    dtype: torch._C.Value,
) -> Any: ...
@_onnx_symbolic('aten::linalg_cross')
@symbolic_helper.parse_args('v', 'v', 'i')
def linalg_cross(g: jit_utils.GraphContext, input: Any, other: Any, dim: Any = -1) -> Any: ...
@_onnx_symbolic('aten::frobenius_norm')
@symbolic_helper.parse_args('v', 'is', 'b')
def frobenius_norm(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any = None,
    keepdim: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::multinomial')
@symbolic_helper.parse_args('v', 'i', 'b', 'v')
def multinomial(
    g: jit_utils.GraphContext,
    input: Any,
    num_samples: Any,
    replacement: Any = False,
    generator: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::baddbmm')
def baddbmm(
    g: jit_utils.GraphContext,
    self: Any,
    batch1: Any,
    batch2: Any,
    beta: Any,
    alpha: Any,
) -> Any: ...
@_onnx_symbolic('aten::meshgrid')
@symbolic_helper.parse_args('v', 's')
def meshgrid(g: jit_utils.GraphContext, tensor_list: Any, indexing: str | None = None) -> Any: ...
@_onnx_symbolic('aten::remainder')
def remainder(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::gelu')
@symbolic_helper.parse_args('v', 's')
def gelu(g: jit_utils.GraphContext, self: torch._C.Value, approximate: str = 'none') -> Any: ...
@_onnx_symbolic('aten::group_norm')
@symbolic_helper.quantized_args(True, False, False, False)
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 'f', 'i')
def group_norm(
    g: jit_utils.GraphContext,
    input: Any,
    num_groups: Any,
    weight: Any,
    bias: Any,
    eps: Any,
    cudnn_enabled: Any,
) -> Any: ...
@_onnx_symbolic('aten::_weight_norm')
@symbolic_helper.parse_args('v', 'v', 'i')
def _weight_norm(g: jit_utils.GraphContext, weight_v: Any, weight_g: Any, dim: Any) -> Any: ...
@_onnx_symbolic('aten::dim')
def dim(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::__contains_')
def __contains_(g: jit_utils.GraphContext, self: Any, element: Any) -> Any: ...
@_onnx_symbolic('aten::__getitem_')
def __getitem_(g: jit_utils.GraphContext, self: Any, i: Any) -> Any: ...
@_onnx_symbolic('aten::item')
def item(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::take')
def take(g: jit_utils.GraphContext, self: Any, index: Any) -> Any: ...
def _kl_div_log_target_impl(g: jit_utils.GraphContext, input: Any, target: Any) -> Any: ...
def _kl_div_non_log_target_impl(g: jit_utils.GraphContext, input: Any, target: Any) -> Any: ...
@_onnx_symbolic('aten::kl_div')
@symbolic_helper.parse_args('v', 'v', 'i', 'b')
def kl_div(
    g: jit_utils.GraphContext,
    input: Any,
    target: Any,
    reduction: Any,
    log_target: Any,
) -> Any: ...
@_onnx_symbolic('aten::mse_loss')
@symbolic_helper.parse_args('v', 'v', 'i')
def mse_loss(g: jit_utils.GraphContext, input: Any, target: Any, reduction: Any) -> Any: ...
@_onnx_symbolic('aten::as_strided')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'v', 'is', 'i')
def as_strided(
    g: jit_utils.GraphContext,
    self: Any,
    sizes: Any,
    strides: Any,
    offset: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::__derive_index')
def __derive_index(g: jit_utils.GraphContext, index: Any, start: Any, step: Any) -> Any: ...
@_onnx_symbolic('aten::__range_length')
def __range_length(g: jit_utils.GraphContext, lo: Any, hi: Any, step: Any) -> Any: ...
@_onnx_symbolic('aten::linear')
def linear(g: jit_utils.GraphContext, input: Any, weight: Any, bias: Any) -> Any: ...
@_onnx_symbolic('aten::hann_window')
@symbolic_helper.parse_args('v', 'b', 'i', 'v', 'v', 'v', 'v')
def hann_window(
    g: jit_utils.GraphContext,
    window_length: Any,
    periodic: Any = True,
    dtype: int | None = None,
    layout: Any = None,
    device: Any = None,
    pin_memory: Any = None,
    requires_grad: Any = False,
) -> Any: ...
@_onnx_symbolic('aten::mv')
def mv(g: jit_utils.GraphContext, self: Any, vec: Any) -> Any: ...
@_onnx_symbolic('aten::dot')
def dot(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::movedim')
@symbolic_helper.parse_args('v', 't', 't')
def movedim(g: jit_utils.GraphContext, self: Any, source: Any, destination: Any) -> Any: ...
@_onnx_symbolic('aten::fill')
@symbolic_helper.parse_args('v', 'v')
def fill(g: jit_utils.GraphContext, self: Any, value: Any) -> Any: ...
@_onnx_symbolic('aten::index_add')
def index_add(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    index: Any,
    other: Any,
    alpha: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::roll')
@symbolic_helper.parse_args('v', 'is', 'is')
def roll(g: jit_utils.GraphContext, self: Any, shifts: Any, dims: Any) -> Any: ...
@_onnx_symbolic('aten::cross')
@symbolic_helper.parse_args('v', 'v', 'i')
def cross(g: jit_utils.GraphContext, input: Any, other: Any, dim: Any = None) -> Any: ...
@_onnx_symbolic('aten::cdist')
def cdist(
    g: jit_utils.GraphContext,
    x1: Any,
    x2: Any,
    p: Any = 2.0,
    compute_mode: Any = 'use_mm_for_euclid_dist_if_necessary',
) -> Any: ...
def _euclidean_dist(g: jit_utils.GraphContext, x1: Any, x2: Any) -> Any: ...
@_onnx_symbolic('aten::lerp')
def lerp(g: jit_utils.GraphContext, self: Any, end: Any, weight: Any) -> Any: ...
@_onnx_symbolic('aten::broadcast_tensors')
def broadcast_tensors(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::is_pinned')
def is_pinned(g: jit_utils.GraphContext, self: Any, device: Any = None) -> None: ...
@_onnx_symbolic('prim::ConstantSplit')
def prim_constant_split(g: jit_utils.GraphContext, self: Any, split_size: Any, dim: Any) -> Any: ...
@_onnx_symbolic('prim::ConstantChunk')
def prim_constant_chunk(g: jit_utils.GraphContext, self: Any, chunks: Any, dim: Any) -> Any: ...
@_onnx_symbolic('prim::shape')
def prim_shape(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('prim::max')
def prim_max(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('prim::min')
def prim_min(g: jit_utils.GraphContext, self: Any, other: Any = None) -> Any: ...
@_onnx_symbolic('prim::data')
def prim_data(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('prim::layout')
def prim_layout(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('prim::ListConstruct')
def prim_list_construct(g: jit_utils.GraphContext, *inputs: Any, **kwargs: Any) -> None: ...
@_onnx_symbolic('prim::ListUnpack')
def prim_list_unpack(
    g: jit_utils.GraphContext,
    *inputs: Any,
    **kwargs: Any,
) -> list[_C.Value] | None: ...
@_onnx_symbolic('prim::TupleConstruct')
def prim_tuple_construct(g: jit_utils.GraphContext, *inputs: Any, **kwargs: Any) -> None: ...
@_onnx_symbolic('prim::Uninitialized')
def prim_uninitialized(g: jit_utils.GraphContext, *inputs: Any, **kwargs: Any) -> None: ...
@_onnx_symbolic('prim::unchecked_cast')
def prim_unchecked_cast(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('prim::dtype')
def prim_dtype(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('prim::tolist')
def prim_tolist(g: jit_utils.GraphContext, input: Any, dim_val: Any, elem_ty_val: Any) -> Any: ...
@_onnx_symbolic('prim::device')
def prim_device(g: jit_utils.GraphContext, *inputs: Any, **kwargs: Any) -> None: ...
@_onnx_symbolic('prim::Loop')
def prim_loop(g: jit_utils.GraphContext, *inputs: Any, **attrs: Any) -> list[_C.Value]: ...
@_onnx_symbolic('prim::If')
def prim_if(g: jit_utils.GraphContext, *inputs: Any, **attrs: Any) -> list[_C.Value]: ...
@_onnx_symbolic('prim::Constant')
def prim_constant(g: jit_utils.GraphContext, *inputs: Any, **attrs: Any) -> Any: ...
@_onnx_symbolic('prim::type')
def prim_type(
    g: jit_utils.GraphContext,
    device_value: _C.Value,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
@_onnx_symbolic('onnx::Placeholder')
def onnx_placeholder(g: jit_utils.GraphContext, *inputs: Any, **attrs: Any) -> list[Value]: ...
@_onnx_symbolic('aten::resolve_conj')
@_onnx_symbolic('aten::resolve_neg')
def noop_complex_operators(g: jit_utils.GraphContext, input: _C.Value) -> _C.Value: ...
@_onnx_symbolic('aten::_conj')
@_onnx_symbolic('aten::conj_physical')
def unsupported_complex_operators(g: jit_utils.GraphContext, input: _C.Value) -> Any: ...
@_onnx_symbolic('aten::logit')
def logit(g: jit_utils.GraphContext, self: torch._C.Value, eps: torch._C.Value) -> Any: ...
__all__ = [
    'abs',
    'acos',
    'add',
    'addcmul',
    'addmm',
    'alias',
    'amax',
    'amin',
    'aminmax',
    'arange',
    'argmax',
    'argmin',
    'as_strided',
    'as_tensor',
    'asin',
    'atan',
    'atan2',
    'baddbmm',
    'batch_norm',
    'bernoulli',
    'bitwise_not',
    'bitwise_or',
    'bmm',
    'broadcast_tensors',
    'broadcast_to',
    'bucketize',
    'cat',
    'cdist',
    'ceil',
    'clamp_max',
    'clamp_min',
    'clamp',
    'clone',
    'constant_pad_nd',
    'contiguous',
    'conv_tbc',
    'conv_transpose1d',
    'conv_transpose2d',
    'conv_transpose3d',
    'conv1d',
    'conv2d',
    'conv3d',
    'convert_element_type',
    'convolution',
    'cos',
    'cosine_similarity',
    'cross',
    'cumsum',
    'detach',
    'dim',
    'div',
    'dot',
    'dropout',
    'elu',
    'embedding_bag',
    'embedding',
    'empty_like',
    'empty',
    'eq',
    'erf',
    'exp',
    'expand_as',
    'expand',
    'eye',
    'fill',
    'flatten',
    'floor_divide',
    'floor',
    'floordiv',
    'frobenius_norm',
    'full_like',
    'full',
    'gather',
    'ge',
    'gelu',
    'get_pool_ceil_padding',
    'glu',
    'group_norm',
    'gt',
    'hann_window',
    'hardshrink',
    'hardsigmoid',
    'hardswish',
    'hardtanh',
    'index_add',
    'index_copy',
    'index_fill',
    'index_put',
    'index_select',
    'index',
    'instance_norm',
    'is_floating_point',
    'is_pinned',
    'isnan',
    'item',
    'kl_div',
    'layer_norm',
    'le',
    'leaky_relu',
    'lerp',
    'lift',
    'linalg_cross',
    'linalg_matrix_norm',
    'linalg_norm',
    'linalg_vector_norm',
    'linear',
    'linspace',
    'log_sigmoid',
    'log_softmax',
    'log',
    'log10',
    'log1p',
    'log2',
    'logical_and',
    'logical_not',
    'logical_or',
    'logical_xor',
    'logit',
    'logsumexp',
    'lstm_cell',
    'lstm',
    'lt',
    'masked_fill',
    'masked_fill_',
    'matmul',
    'max_pool1d_with_indices',
    'max_pool2d_with_indices',
    'max_pool3d_with_indices',
    'max',
    'maximum',
    'meshgrid',
    'min',
    'minimum',
    'mish',
    'mm',
    'movedim',
    'mse_loss',
    'mul',
    'multinomial',
    'mv',
    'narrow',
    'native_layer_norm',
    'ne',
    'neg',
    'new_empty',
    'new_full',
    'new_ones',
    'new_zeros',
    'nonzero_numpy',
    'nonzero',
    'norm',
    'numel',
    'numpy_T',
    'one_hot',
    'ones_like',
    'ones',
    'onnx_placeholder',
    'pad',
    'pairwise_distance',
    'permute',
    'pixel_shuffle',
    'pixel_unshuffle',
    'pow',
    'prelu',
    'prim_constant_chunk',
    'prim_constant_split',
    'prim_constant',
    'prim_data',
    'prim_device',
    'prim_dtype',
    'prim_if',
    'prim_layout',
    'prim_list_construct',
    'prim_list_unpack',
    'prim_loop',
    'prim_max',
    'prim_min',
    'prim_shape',
    'prim_tolist',
    'prim_tuple_construct',
    'prim_type',
    'prim_unchecked_cast',
    'prim_uninitialized',
    'rand_like',
    'rand',
    'randint_like',
    'randint',
    'randn_like',
    'randn',
    'reciprocal',
    'reflection_pad',
    'relu',
    'relu6',
    'remainder',
    'repeat_interleave',
    'repeat',
    'replication_pad',
    'reshape_as',
    'reshape',
    'roll',
    'rrelu',
    'rsqrt',
    'rsub',
    'scalar_tensor',
    'scatter_add',
    'scatter',
    'select',
    'selu',
    'sigmoid',
    'sign',
    'silu',
    'sin',
    'size',
    'slice',
    'softmax',
    'softplus',
    'softshrink',
    'sort',
    'split_with_sizes',
    'split',
    'sqrt',
    'square',
    'squeeze',
    'stack',
    'std_mean',
    'std',
    'sub',
    't',
    'take',
    'tan',
    'tanh',
    'tanhshrink',
    'tensor',
    'threshold',
    'to',
    'topk',
    'transpose',
    'true_divide',
    'type_as',
    'unbind',
    'unfold',
    'unsafe_chunk',
    'unsafe_split_with_sizes',
    'unsafe_split',
    'unsqueeze',
    'unsupported_complex_operators',
    'noop_complex_operators',
    'unused',
    'var_mean',
    'var',
    'view_as',
    'view',
    'where',
    'wrap_logical_op_with_cast_to',
    'wrap_logical_op_with_negation',
    'zeros_like',
    'zeros',
    'zero',
]
