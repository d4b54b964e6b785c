# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import _C
from collections.abc import Callable
from functools import partial
from typing import Any
_any_value: Any
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::softmax')
@symbolic_helper.parse_args('v', 'i', 'none')
def softmax(g: jit_utils.GraphContext, input: Any, dim: Any, dtype: Any = None) -> Any: ...
@_onnx_symbolic('aten::log_softmax')
@symbolic_helper.parse_args('v', 'i', 'none')
def log_softmax(g: jit_utils.GraphContext, input: Any, dim: Any, dtype: Any = None) -> Any: ...
@_onnx_symbolic('aten::frobenius_norm')
@symbolic_helper.parse_args('v', 'v', 'i')
def frobenius_norm(
    g: jit_utils.GraphContext,
    self: Any,
    dim: Any = None,
    keepdim: Any = False,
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
@_onnx_symbolic('aten::split_with_sizes')
def split_with_sizes(
    g: jit_utils.GraphContext,
    self: Any,
    split_sizes: Any,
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
@_onnx_symbolic('aten::unsafe_split_with_sizes')
def unsafe_split_with_sizes(
    g: jit_utils.GraphContext,
    self: Any,
    split_sizes: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::tensor_split')
@symbolic_helper.parse_args('v', 'v', 'i', 'i')
def tensor_split(
    g: jit_utils.GraphContext,
    self: Any,
    indices_or_sections: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::unbind')
@symbolic_helper.parse_args('v', 'i', 'i')
def unbind(g: jit_utils.GraphContext, self: Any, dim: Any = 0, _outputs: Any = None) -> Any: ...
@_onnx_symbolic('aten::nonzero_numpy')
def nonzero_numpy(g: jit_utils.GraphContext, input: Any, _outputs: Any = None) -> Any: ...
@_onnx_symbolic('aten::where')
@symbolic_helper.parse_args('v', 'v', 'v', 'i')
def where(
    g: jit_utils.GraphContext,
    condition: Any,
    self: Any = None,
    other: Any = None,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::fake_quantize_per_channel_affine')
@symbolic_helper.parse_args('v', 'v', 'v', 'i', 'i', 'i')
def fake_quantize_per_channel_affine(
    g: jit_utils.GraphContext,
    inputs: Any,
    scale: Any,
    zero_point: Any,
    axis: Any,
    quant_min: Any = -128,
    quant_max: Any = 127,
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
def _reduce_op_symbolic(onnx_op_name: Any): ...
@_onnx_symbolic('aten::sum', decorate=[_any_value])
def _reduce_with_dtype(onnx_op: Any, name: Any): ...
@_onnx_symbolic('aten::unflatten')
def unflatten(g: jit_utils.GraphContext, input: Any, dim: Any, unflattened_size: Any) -> Any: ...
@_onnx_symbolic('aten::unsafe_chunk')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def unsafe_chunk(
    g: jit_utils.GraphContext,
    self: Any,
    chunks: Any,
    dim: Any,
    _outputs: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::tile')
def tile(g: jit_utils.GraphContext, self: Any, dims: Any) -> Any: ...
@_onnx_symbolic('aten::repeat_interleave')
def repeat_interleave(
    g: jit_utils.GraphContext,
    self: Any,
    repeats: Any,
    dim: Any = None,
    output_size: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::diagonal')
@symbolic_helper.parse_args('v', 'i', 'i', 'i')
def diagonal(g: jit_utils.GraphContext, self: Any, offset: Any, dim1: Any, dim2: Any) -> Any: ...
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
