# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from collections.abc import Callable
from functools import partial
from typing import Any
_any_value: Any
import torch
from torch import _C
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
from collections.abc import Sequence
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::div')
def div(g: jit_utils.GraphContext, self: Any, other: Any, *args: Any) -> Any: ...
@symbolic_helper.parse_args('v', 'v', 's')
def _div_rounding_mode(
    g: jit_utils.GraphContext,
    self: Any,
    other: Any,
    rounding_mode: Any,
) -> Any: ...
@_onnx_symbolic('aten::_floor_divide')
def _floor_divide(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::sort')
@symbolic_helper.parse_args('v', 'i', 'i', 'none')
def sort(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any,
    descending: Any,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::topk')
@symbolic_helper.parse_args('v', 'v', 'i', 'i', 'i', 'none')
def topk(
    g: jit_utils.GraphContext,
    self: Any,
    k: Any,
    dim: Any,
    largest: Any,
    sorted: Any,
    out: Any = None,
) -> Any: ...
def _aten_max_pool_onnx(
    g: jit_utils.GraphContext,
    self: _C.Value,
    kernel_shape: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int],
    dilations: Sequence[int],
    ceil_mode: bool,
    unbatched_rank: int,
) -> _C.Value: ...
def _adjust_attributes_of_max_pool(
    expand_size: int,
    kernel_size: Sequence[int] | int,
    stride: Sequence[int] | int,
    padding: Sequence[int] | int,
    dilation: Sequence[int] | int,
) -> tuple[Sequence[int], Sequence[int], Sequence[int], Sequence[int]]: ...
def _aten_max_pool_with_indices_onnx(
    g: jit_utils.GraphContext,
    self: _C.Value,
    kernel_shape: Sequence[int],
    strides: Sequence[int],
    pads: Sequence[int],
    dilations: Sequence[int],
    ceil_mode: bool,
    unbatched_rank: int,
    n_dims_one: Sequence[int],
    n_dims_zero: Sequence[int],
    n_dims_axes: Sequence[int],
) -> tuple[_C.Value, Sequence[int]]: ...
@_onnx_symbolic('aten::max_pool1d', decorate=[_any_value])
@_onnx_symbolic('aten::max_pool2d', decorate=[_any_value])
@_onnx_symbolic('aten::max_pool3d', decorate=[_any_value])
@_onnx_symbolic('aten::max_pool1d_with_indices', decorate=[_any_value])
@_onnx_symbolic('aten::max_pool2d_with_indices', decorate=[_any_value])
@_onnx_symbolic('aten::max_pool3d_with_indices', decorate=[_any_value])
def _max_pool(name: str, expand_size: int, return_indices: bool): ...
def _adjust_attributes_of_avg_pool(
    expand_size: int,
    kernel_size: Sequence[int] | int,
    stride: Sequence[int] | int,
    padding: Sequence[int] | int,
) -> tuple[Sequence[int], Sequence[int], Sequence[int]]: ...
@_onnx_symbolic('aten::avg_pool1d', decorate=[_any_value])
@_onnx_symbolic('aten::avg_pool2d', decorate=[_any_value])
@_onnx_symbolic('aten::avg_pool3d', decorate=[_any_value])
def _avg_pool(name: Any, expand_size: Any): ...
@_onnx_symbolic('aten::upsample_nearest1d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_nearest2d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_nearest3d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_linear1d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_bilinear2d', decorate=[_any_value])
@_onnx_symbolic('aten::upsample_trilinear3d', decorate=[_any_value])
def _interpolate(name: Any, dim: Any, interpolate_mode: Any): ...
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
def _slice(
    g: jit_utils.GraphContext,
    input: torch._C.Value,
    axes: list[Any] | torch.Tensor | torch._C.Value,
    starts: list[Any] | torch.Tensor | torch._C.Value,
    ends: list[Any] | torch.Tensor | torch._C.Value,
    steps: list[Any] | torch.Tensor | torch._C.Value | None = None,
) -> Any: ...
@_onnx_symbolic('aten::slice')
def slice(g: jit_utils.GraphContext, self: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::flip')
@symbolic_helper.parse_args('v', 'is')
def flip(g: jit_utils.GraphContext, input: Any, dims: Any) -> Any: ...
@_onnx_symbolic('aten::fmod')
def fmod(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::embedding_bag')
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
@_onnx_symbolic('aten::fake_quantize_per_tensor_affine')
@symbolic_helper.parse_args('v', 'v', 'v', 'i', 'i')
def fake_quantize_per_tensor_affine(
    g: jit_utils.GraphContext,
    inputs: Any,
    scale: Any,
    zero_point: Any,
    quant_min: Any = -128,
    quant_max: Any = 127,
) -> Any: ...
@_onnx_symbolic('aten::isinf')
def isinf(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::isfinite')
def isfinite(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::quantize_per_tensor')
def quantize_per_tensor(
    g: jit_utils.GraphContext,
    input: Any,
    scale: Any,
    zero_point: Any,
    dtype: Any,
) -> _C.Value: ...
@_onnx_symbolic('aten::dequantize')
def dequantize(g: jit_utils.GraphContext, input: Any) -> Any: ...
@_onnx_symbolic('aten::nan_to_num')
@symbolic_helper.parse_args('v', 'f', 'f', 'f')
def nan_to_num(
    g: jit_utils.GraphContext,
    input: Any,
    nan: Any,
    posinf: Any,
    neginf: Any,
) -> Any: ...
@_onnx_symbolic('quantized::linear')
def quantized_linear(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::linear_relu')
def quantized_linear_relu(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::add')
def quantized_add(
    g: jit_utils.GraphContext,
    x: Any,
    y: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::add_relu')
def quantized_add_relu(
    g: jit_utils.GraphContext,
    x: Any,
    y: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::mul')
def quantized_mul(
    g: jit_utils.GraphContext,
    x: Any,
    y: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::hardswish')
def quantized_hardswish(
    g: jit_utils.GraphContext,
    x: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::sigmoid')
def quantized_sigmoid(
    g: jit_utils.GraphContext,
    x: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::leaky_relu')
def quantized_leaky_relu(
    g: jit_utils.GraphContext,
    x: Any,
    negative_slope: Any,
    inplace: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::layer_norm')
def quantized_layer_norm(
    g: jit_utils.GraphContext,
    x: Any,
    normalized_shape: Any,
    weight: Any,
    bias: Any,
    eps: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::group_norm')
def quantized_group_norm(
    g: jit_utils.GraphContext,
    x: Any,
    num_groups: Any,
    weight: Any,
    bias: Any,
    eps: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::instance_norm')
@symbolic_helper.parse_args('v', 'v', 'v', 'f', 'v', 'v')
def quantized_instance_norm(
    g: jit_utils.GraphContext,
    q_input: Any,
    weight: Any,
    bias: Any,
    eps: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv1d_relu')
def quantized_conv1d_relu(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv2d_relu')
def quantized_conv2d_relu(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv3d_relu')
def quantized_conv3d_relu(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv1d')
def quantized_conv1d(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv2d')
def quantized_conv2d(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv3d')
def quantized_conv3d(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv_transpose1d')
def quantized_conv_transpose1d(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv_transpose2d')
def quantized_conv_transpose2d(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::conv_transpose3d')
def quantized_conv_transpose3d(
    g: jit_utils.GraphContext,
    q_input: Any,
    q_weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    dilation: Any,
    groups: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('quantized::cat')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def quantized_cat(
    g: jit_utils.GraphContext,
    q_inputs: _C.Value,
    dim: int,
    op_scale: _C.Value,
    op_zero_point: _C.Value,
) -> _C.Value: ...
__all__ = [
    'dequantize',
    'div',
    'embedding_bag',
    'fake_quantize_per_tensor_affine',
    'flip',
    'fmod',
    'isfinite',
    'isinf',
    'nan_to_num',
    'quantize_per_tensor',
    'quantized_add_relu',
    'quantized_add',
    'quantized_cat',
    'quantized_conv1d_relu',
    'quantized_conv2d_relu',
    'quantized_conv3d_relu',
    'quantized_conv1d',
    'quantized_conv2d',
    'quantized_conv3d',
    'quantized_conv_transpose1d',
    'quantized_conv_transpose2d',
    'quantized_conv_transpose3d',
    'quantized_group_norm',
    'quantized_hardswish',
    'quantized_instance_norm',
    'quantized_layer_norm',
    'quantized_leaky_relu',
    'quantized_linear',
    'quantized_linear_relu',
    'quantized_mul',
    'quantized_sigmoid',
    'slice',
    'sort',
    'topk',
]
