# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from torch import _C
from collections.abc import Callable
from functools import partial
from typing import Any
import torch
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::hardswish')
@symbolic_helper.parse_args('v')
def hardswish(g: jit_utils.GraphContext, self: Any) -> Any: ...
@_onnx_symbolic('aten::tril')
def tril(g: jit_utils.GraphContext, self: Any, diagonal: Any, out: Any = None) -> Any: ...
@_onnx_symbolic('aten::triu')
def triu(g: jit_utils.GraphContext, self: Any, diagonal: Any, out: Any = None) -> Any: ...
@_onnx_symbolic('aten::reshape')
@symbolic_helper.quantized_args(True)
@symbolic_helper.parse_args('v', 'v')
def reshape(g: jit_utils.GraphContext, self: Any, shape: Any) -> Any: ...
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
@_onnx_symbolic('quantized::hardswish')
def quantized_hardswish(
    g: jit_utils.GraphContext,
    x: Any,
    op_scale: Any,
    op_zero_point: Any,
) -> _C.Value: ...
@_onnx_symbolic('aten::scaled_dot_product_attention')
@symbolic_helper.parse_args('v', 'v', 'v', 'v', 'f', 'b', 'v', 'b')
def scaled_dot_product_attention(
    g: jit_utils.GraphContext,
    query: torch._C.Value,
    key: torch._C.Value,
    value: torch._C.Value,
    attn_mask: torch._C.Value | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: torch._C.Value | None = None,
    enable_gqa: bool = False,
) -> Any: ...
def _attention_scale(g: jit_utils.GraphContext, query: torch._C.Value) -> torch._C.Value: ...
def _causal_attention_mask(
    g: jit_utils.GraphContext,
    query: torch._C.Value,
    key: torch._C.Value,
) -> torch._C.Value: ...
__all__ = [
    'hardswish',
    'tril',
    'triu',
    'reshape',
    'batch_norm',
    'quantized_hardswish',
    'scaled_dot_product_attention',
]
