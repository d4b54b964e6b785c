# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch.onnx._internal.torchscript_exporter.jit_utils
import torch.onnx._internal.torchscript_exporter.symbolic_helper
from collections.abc import Callable
from functools import partial
from typing import Any
import torch
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::grid_sampler')
@symbolic_helper.parse_args('v', 'v', 'i', 'i', 'b')
def grid_sampler(
    g: jit_utils.GraphContext,
    input: Any,
    grid: Any,
    mode_enum: Any,
    padding_mode_enum: Any,
    align_corners: Any,
) -> Any: ...
@_onnx_symbolic('aten::scatter_add')
@symbolic_helper.parse_args('v', 'i', 'v', 'v')
def scatter_add(g: jit_utils.GraphContext, self: Any, dim: Any, index: Any, src: Any) -> Any: ...
@_onnx_symbolic('aten::scatter_reduce')
@symbolic_helper.parse_args('v', 'i', 'v', 'v', 's', 'b')
def scatter_reduce(
    g: jit_utils.GraphContext,
    self: torch._C.Value,
    dim: int,
    index: torch._C.Value,
    src: torch._C.Value,
    reduce: str,
    include_self: bool,
) -> Any: ...
