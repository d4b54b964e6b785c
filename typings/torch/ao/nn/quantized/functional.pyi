# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
from torch.jit.annotations import BroadcastingList2
def avg_pool2d(
    input: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: Any = False,
    count_include_pad: Any = True,
    divisor_override: Any = None,
) -> Tensor: ...
def avg_pool3d(
    input: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    ceil_mode: Any = False,
    count_include_pad: Any = True,
    divisor_override: Any = None,
) -> Tensor: ...
def adaptive_avg_pool2d(input: Tensor, output_size: BroadcastingList2[int]) -> Tensor: ...
def adaptive_avg_pool3d(input: Tensor, output_size: BroadcastingList2[int]) -> Tensor: ...
def conv1d(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: Any = 1,
    padding_mode: Any = 'zeros',
    scale: Any = 1.0,
    zero_point: Any = 0,
    dtype: Any = ...,
) -> Any: ...
def conv2d(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: Any = 1,
    padding_mode: Any = 'zeros',
    scale: Any = 1.0,
    zero_point: Any = 0,
    dtype: Any = ...,
) -> Any: ...
def conv3d(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any = 1,
    padding: Any = 0,
    dilation: Any = 1,
    groups: Any = 1,
    padding_mode: Any = 'zeros',
    scale: Any = 1.0,
    zero_point: Any = 0,
    dtype: Any = ...,
) -> Any: ...
def interpolate(
    input: Any,
    size: Any = None,
    scale_factor: Any = None,
    mode: Any = 'nearest',
    align_corners: Any = None,
) -> Tensor: ...
def linear(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    scale: float | None = None,
    zero_point: int | None = None,
) -> Tensor: ...
def max_pool1d(
    input: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: Any = False,
    return_indices: Any = False,
) -> Any: ...
def max_pool2d(
    input: Any,
    kernel_size: Any,
    stride: Any = None,
    padding: Any = 0,
    dilation: Any = 1,
    ceil_mode: Any = False,
    return_indices: Any = False,
) -> Any: ...
def celu(input: Tensor, scale: float, zero_point: int, alpha: float = 1.0) -> Tensor: ...
def leaky_relu(
    input: Tensor,
    negative_slope: float = 0.01,
    inplace: bool = False,
    scale: float | None = None,
    zero_point: int | None = None,
) -> Any: ...
def hardtanh(
    input: Tensor,
    min_val: float = -1.0,
    max_val: float = 1.0,
    inplace: bool = False,
) -> Tensor: ...
def hardswish(input: Tensor, scale: float, zero_point: int) -> Tensor: ...
def threshold(input: Tensor, threshold: float, value: float) -> Tensor: ...
def elu(input: Tensor, scale: float, zero_point: int, alpha: float = 1.0) -> Tensor: ...
def hardsigmoid(input: Tensor, inplace: bool = False) -> Tensor: ...
def clamp(input: Tensor, min_: float, max_: float) -> Tensor: ...
def upsample(
    input: Any,
    size: Any = None,
    scale_factor: Any = None,
    mode: Any = 'nearest',
    align_corners: Any = None,
) -> Tensor: ...
def upsample_bilinear(input: Any, size: Any = None, scale_factor: Any = None) -> Tensor: ...
def upsample_nearest(input: Any, size: Any = None, scale_factor: Any = None) -> Tensor: ...
__all__ = [
    'avg_pool2d',
    'avg_pool3d',
    'adaptive_avg_pool2d',
    'adaptive_avg_pool3d',
    'conv1d',
    'conv2d',
    'conv3d',
    'interpolate',
    'linear',
    'max_pool1d',
    'max_pool2d',
    'celu',
    'leaky_relu',
    'hardtanh',
    'hardswish',
    'threshold',
    'elu',
    'hardsigmoid',
    'clamp',
    'upsample',
    'upsample_bilinear',
    'upsample_nearest',
]
