# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from logging import Logger
from torch._ops import _OpNamespace
from typing import Any, TypedDict
from torch._inductor import ir
from torch._inductor.lowering import register_lowering
from torch._inductor.select_algorithm import ExternKernelChoice, SymbolicGridFn, TritonTemplate
from collections.abc import Sequence
from torch._inductor.ir import TensorBox
log: Logger
aten: _OpNamespace
@SymbolicGridFn
def conv2d_grid(
    n: Any,
    c: Any,
    h: Any,
    w: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
@SymbolicGridFn
def conv3d_grid(
    n: Any,
    c: Any,
    d: Any,
    h: Any,
    w: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
@SymbolicGridFn
def depthwise_conv1d_grid(
    n: Any,
    c: Any,
    l: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
depthwise_conv1d_template: TritonTemplate
LOOP_BODY_2D: str
conv2d_template: TritonTemplate
LOOP_BODY_3D: str
conv3d_template: TritonTemplate
aten_convolution: ExternKernelChoice
def conv1x1_via_mm(x: Any, w: Any, *, out: Any) -> Tensor: ...
aten_conv1x1_via_mm: ExternKernelChoice
class ConvLayoutParams(TypedDict):
    stride: tuple[int, ...]
    padding: tuple[int, ...]
    dilation: tuple[int, ...]
    transposed: bool
    output_padding: tuple[int, ...]
    groups: int
def conv_layout(
    x: TensorBox,
    weight: TensorBox,
    bias: TensorBox | None,
    stride: Sequence[int],
    padding: tuple[int, ...],
    dilation: tuple[int, ...],
    transposed: bool,
    output_padding: tuple[int, ...],
    groups: int,
) -> ir.Layout: ...
def channels_last_order(rank: Any) -> Any: ...
def convert_1x1_conv_to_mm(x: Any, weight: Any, bias: Any) -> Any: ...
@register_lowering(aten.convolution)
def convolution(
    x: TensorBox,
    weight: TensorBox,
    bias: TensorBox | None,
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    transposed: bool,
    output_padding: Sequence[int],
    groups: int,
) -> Any: ...
@register_lowering(aten._convolution)
def _convolution(
    x: Any,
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
    allow_tf32: Any,
) -> Any: ...
def constrain_conv_to_fx_strides(fx_node: Any, *args: Any, **kwargs: Any) -> tuple[Any, Any]: ...
def conv_bwd_input_layout(
    grad_out: TensorBox,
    input: TensorBox,
    weight: TensorBox,
    stride: Sequence[int],
    padding: tuple[int, ...],
    dilation: tuple[int, ...],
    transposed: bool,
    output_padding: tuple[int, ...],
    groups: int,
) -> ir.Layout: ...
def conv_bwd_weight_layout(
    grad_out: TensorBox,
    input: TensorBox,
    weight: TensorBox,
    stride: Sequence[int],
    padding: tuple[int, ...],
    dilation: tuple[int, ...],
    transposed: bool,
    output_padding: tuple[int, ...],
    groups: int,
) -> ir.Layout: ...
def call_aten_dw(
    x_t: Any,
    go_t: Any,
    *,
    w_shape: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: Any,
    output_padding: Any,
    groups: Any,
    out: Any,
) -> Any: ...
ext_kn_aten_dw: ExternKernelChoice
def call_aten_dx(
    go_t: Any,
    w_t: Any,
    *,
    x_shape: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: Any,
    output_padding: Any,
    groups: Any,
    out: Any,
) -> Any: ...
ext_kn_aten_dx: ExternKernelChoice
@SymbolicGridFn
def conv2d_bwd_weight_grid(
    cout: Any,
    cin: Any,
    kh: Any,
    kw: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
conv2d_bwd_weight_template: TritonTemplate
@SymbolicGridFn
def conv2d_bwd_input_grid(
    n: Any,
    cin: Any,
    h: Any,
    w: Any,
    meta: Any,
    *,
    cdiv: Any,
) -> tuple[Any, Any, Any]: ...
conv2d_bwd_input_template: TritonTemplate
aten_convolution_backward_fallback: Any
@register_lowering(aten.convolution_backward.default)
def convolution_backward_lowering(
    grad_out: TensorBox,
    input: TensorBox,
    weight: TensorBox,
    bias_sizes: Sequence[int] | None,
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    transposed: bool,
    output_padding: Sequence[int],
    groups: int,
    output_mask: Sequence[bool],
) -> Any: ...
def constrain_conv_bwd_to_fx_strides(
    fx_node: Any,
    *args: Any,
    **kwargs: Any,
) -> tuple[Any, Any]: ...
