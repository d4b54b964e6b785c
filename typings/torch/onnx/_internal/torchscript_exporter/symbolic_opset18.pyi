# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from collections.abc import Callable
from functools import partial
from typing import Any
_any_value: Any
from collections.abc import Sequence
import torch
from torch import _C
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::__and_')
@_onnx_symbolic('aten::bitwise_and')
def __and_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::col2im')
@symbolic_helper.parse_args('v', 'v', 'v', 'is', 'is', 'is')
def col2im(
    g: Any,
    input: _C.Value,
    output_size: _C.Value,
    kernel_size: _C.Value,
    dilation: Sequence[int],
    padding: Sequence[int],
    stride: Sequence[int],
) -> Any: ...
@_onnx_symbolic('aten::mean', decorate=[_any_value])
@_onnx_symbolic('aten::prod', decorate=[_any_value])
def _reduce_with_dtype(onnx_op: str, name: str, allow_multi_dim_support: bool = True) -> Any: ...
@_onnx_symbolic('aten::native_layer_norm')
@symbolic_helper.quantized_args(True, False, False, False)
@symbolic_helper.parse_args('v', 'is', 'v', 'v', 'f')
def _native_layer_norm(
    g: jit_utils.GraphContext,
    input: _C.Value,
    normalized_shape: Sequence[int],
    weight: _C.Value,
    bias: _C.Value,
    eps: float,
) -> tuple[_C.Value, _C.Value, _C.Value]: ...
@_onnx_symbolic('aten::glu')
@symbolic_helper.parse_args('v', 'i')
def _glu(g: jit_utils.GraphContext, input: Any, dim: Any) -> Any: ...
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
@_onnx_symbolic('aten::var_mean')
def _var_mean(g: jit_utils.GraphContext, input: Any, *args: Any) -> Any: ...
@_onnx_symbolic('aten::logsumexp')
@symbolic_helper.parse_args('v', 'is', 'i')
def _logsumexp(g: jit_utils.GraphContext, input: Any, dim: Any, keepdim: Any) -> Any: ...
@_onnx_symbolic('aten::linalg_matrix_norm')
@symbolic_helper.parse_args('v', 'v', 'is', 'b', 'v')
def _linalg_matrix_norm(
    g: jit_utils.GraphContext,
    self: torch._C.Value,
    ord: torch._C.Value,
    dim: list[int],
    keepdim: bool,
    dtype: torch._C.Value,
) -> Any: ...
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
__all__ = ['col2im']
