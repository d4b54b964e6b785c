# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from torch._C import Value
from collections.abc import Callable
from functools import partial
from typing import Any
import torch
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
def _einsum_helper(g: jit_utils.GraphContext, equation: Any, tensors: Any) -> Any: ...
@_onnx_symbolic('aten::einsum')
@symbolic_helper.parse_args('s', 'v', 'is')
def einsum(g: jit_utils.GraphContext, equation: Any, tensor_list: Any, path: Any = None) -> Any: ...
@_onnx_symbolic('aten::outer')
@symbolic_helper.parse_args('v', 'v')
def outer(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
def _dropout_returns_masked_input_and_mask(
    g: jit_utils.GraphContext,
    input: torch._C.Value,
    p: float,
    train: bool,
) -> tuple[torch._C.Value, torch._C.Value | None]: ...
@_onnx_symbolic('aten::dropout')
@symbolic_helper.parse_args('v', 'f', 'b')
def dropout(g: jit_utils.GraphContext, input: Any, p: Any, train: Any) -> Any: ...
@_onnx_symbolic('aten::native_dropout')
@symbolic_helper.parse_args('v', 'f', 'b')
def native_dropout(
    g: jit_utils.GraphContext,
    input: Any,
    p: Any,
    train: Any,
) -> tuple[Value, Value | None]: ...
@_onnx_symbolic('aten::nll_loss')
def nll_loss(
    g: jit_utils.GraphContext,
    self: Any,
    target: Any,
    weight: Any,
    reduction: Any,
    ignore_index: Any,
) -> Any: ...
@_onnx_symbolic('aten::nll_loss2d')
def nll_loss2d(
    g: jit_utils.GraphContext,
    self: Any,
    target: Any,
    weight: Any,
    reduction: Any,
    ignore_index: Any,
) -> Any: ...
@_onnx_symbolic('aten::nll_loss_nd')
def nll_loss_nd(
    g: jit_utils.GraphContext,
    self: Any,
    target: Any,
    weight: Any,
    reduction: Any,
    ignore_index: Any,
) -> Any: ...
@_onnx_symbolic('aten::cross_entropy_loss')
def cross_entropy_loss(
    g: jit_utils.GraphContext,
    self: Any,
    target: Any,
    weight: Any,
    reduction: Any,
    ignore_index: Any,
    label_smoothing: Any,
) -> Any: ...
@_onnx_symbolic('aten::binary_cross_entropy_with_logits')
@symbolic_helper.parse_args('v', 'v', 'v', 'v', 'i')
def binary_cross_entropy_with_logits(
    g: jit_utils.GraphContext,
    input: Any,
    target: Any,
    weight: Any,
    pos_weight: Any,
    reduction: Any,
) -> Any: ...
@_onnx_symbolic('aten::celu')
def celu(g: jit_utils.GraphContext, self: Any, alpha: Any) -> Any: ...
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
@_onnx_symbolic('aten::pow')
def pow(g: jit_utils.GraphContext, self: Any, exponent: Any) -> Any: ...
@_onnx_symbolic('aten::ge')
def ge(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::le')
def le(g: jit_utils.GraphContext, input: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::unfold')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def unfold(g: jit_utils.GraphContext, input: Any, dimension: Any, size: Any, step: Any) -> Any: ...
@_onnx_symbolic('aten::tensordot')
@symbolic_helper.parse_args('v', 'v', 'is', 'is', 'v')
def tensordot(
    g: jit_utils.GraphContext,
    input_a: Any,
    input_b: Any,
    dims_a: Any,
    dims_b: Any,
    out: Any = None,
) -> Any: ...
__all__ = [
    'argmax',
    'argmin',
    'binary_cross_entropy_with_logits',
    'celu',
    'cross_entropy_loss',
    'dropout',
    'einsum',
    'ge',
    'le',
    'native_dropout',
    'nll_loss',
    'nll_loss2d',
    'nll_loss_nd',
    'outer',
    'pow',
    'tensordot',
    'unfold',
]
