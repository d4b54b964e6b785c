# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import partial
from typing import Any
from torch import _C
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
def convert_grid_sample_mode(mode_s: Any) -> Any: ...
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::grid_sampler')
@symbolic_helper.parse_args('v', 'v', 'i', 'i', 'b')
def _grid_sampler(
    g: jit_utils.GraphContext,
    input: _C.Value,
    grid: _C.Value,
    mode_enum: int,
    padding_mode_enum: int,
    align_corners: bool,
) -> Any: ...
@_onnx_symbolic('aten::affine_grid_generator')
@symbolic_helper.parse_args('v', 'v', 'b')
def _affine_grid_generator(
    g: jit_utils.GraphContext,
    theta: _C.Value,
    size: _C.Value,
    align_corners: bool,
) -> Any: ...
@_onnx_symbolic('aten::gelu')
@symbolic_helper.parse_args('v', 's')
def gelu(g: jit_utils.GraphContext, self: _C.Value, approximate: str = 'none') -> Any: ...
__all__ = ['_grid_sampler', '_affine_grid_generator', 'gelu']
