# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import partial
from typing import Any
from collections.abc import Sequence
from torch import _C
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_helper
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::layer_norm')
@symbolic_helper.parse_args('v', 'is', 'v', 'v', 'f', 'none')
def layer_norm(
    g: jit_utils.GraphContext,
    input: _C.Value,
    normalized_shape: Sequence[int],
    weight: _C.Value,
    bias: _C.Value,
    eps: float,
    cudnn_enable: bool,
) -> Any: ...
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
def _compute_edge_sizes(n_fft: Any, window_size: Any) -> tuple[Any, Any]: ...
@_onnx_symbolic('aten::stft')
@symbolic_helper.parse_args('v', 'i', 'i', 'i', 'v', 'b', 'b', 'b', 'b')
def stft(
    g: jit_utils.GraphContext,
    input: _C.Value,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: _C.Value | None = None,
    normalized: bool = False,
    onesided: bool | None = True,
    return_complex: bool | None = False,
    align_to_window: bool | None = None,
) -> _C.Value: ...
__all__ = ['layer_norm', 'stft', 'quantized_layer_norm']
