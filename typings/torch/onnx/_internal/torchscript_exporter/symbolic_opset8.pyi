# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import partial
from typing import Any
_any_value: Any
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
block_listed_operators: tuple[str, str, str, str, str, str, str, str, str, str, str, str, str, str, str]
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
def _try_cast_integer_to_float(g: jit_utils.GraphContext, *args: Any) -> Any: ...
def _cast_to_type(g: jit_utils.GraphContext, input: Any, to_type: Any) -> Any: ...
def _comparison_operator(
    g: jit_utils.GraphContext,
    input: Any,
    other: Any,
    op_name: Any,
) -> Any: ...
@_onnx_symbolic('aten::gt')
def gt(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::lt')
def lt(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::bmm')
def bmm(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::matmul')
def matmul(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::prelu')
def prelu(g: jit_utils.GraphContext, self: Any, weight: Any) -> Any: ...
@_onnx_symbolic('aten::mm')
def mm(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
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
@_onnx_symbolic('aten::flatten')
def flatten(g: jit_utils.GraphContext, input: Any, start_dim: Any, end_dim: Any) -> Any: ...
def _constant_fill(g: jit_utils.GraphContext, sizes: Any, dtype: int, const_value: Any) -> Any: ...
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
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
    memory_format: Any = None,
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
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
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
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
    memory_format: Any = None,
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
@symbolic_helper.parse_args('v', 'f', 'i', 'v', 'v', 'v', 'v')
def full_like(
    g: jit_utils.GraphContext,
    input: Any,
    fill_value: Any,
    dtype: Any,
    layout: Any,
    device: Any,
    pin_memory: Any = False,
    memory_format: Any = None,
) -> Any: ...
@_onnx_symbolic('aten::repeat')
def repeat(g: jit_utils.GraphContext, self: Any, repeats: Any) -> Any: ...
block_listed_op: str
