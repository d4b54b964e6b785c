# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Concatenate, ParamSpec, TypeVar
import torch
from collections.abc import Callable
from torch._numpy._normalizations import (
    ArrayLike,
    AxisLike,
    DTypeLike,
    KeepDims,
    NotImplementedType,
    OutArray,
)
_P = ParamSpec('_P')
_R = TypeVar('_R')
def _deco_axis_expand(
    func: Callable[Concatenate[torch.Tensor, AxisLike, _P], _R],
) -> Callable[Concatenate[torch.Tensor, AxisLike, _P], _R]: ...
def _atleast_float(dtype: torch.dtype | None, other_dtype: torch.dtype) -> torch.dtype: ...
@_deco_axis_expand
def count_nonzero(
    a: ArrayLike,
    axis: AxisLike = None,
    *,
    keepdims: KeepDims = False,
) -> torch.Tensor: ...
@_deco_axis_expand
def argmax(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    *,
    keepdims: KeepDims = False,
) -> torch.Tensor: ...
@_deco_axis_expand
def argmin(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    *,
    keepdims: KeepDims = False,
) -> torch.Tensor: ...
@_deco_axis_expand
def any(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    *,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
@_deco_axis_expand
def all(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    *,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
@_deco_axis_expand
def amax(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    initial: NotImplementedType = None,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
max = amax
@_deco_axis_expand
def amin(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    initial: NotImplementedType = None,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
min = amin
@_deco_axis_expand
def ptp(
    a: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
) -> torch.Tensor: ...
@_deco_axis_expand
def sum(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    initial: NotImplementedType = None,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
@_deco_axis_expand
def prod(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    initial: NotImplementedType = None,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
product = prod
@_deco_axis_expand
def mean(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
    keepdims: KeepDims = False,
    *,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
@_deco_axis_expand
def std(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
    ddof: float = 0,
    keepdims: KeepDims = False,
    *,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
@_deco_axis_expand
def var(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
    ddof: float = 0,
    keepdims: KeepDims = False,
    *,
    where: NotImplementedType = None,
) -> torch.Tensor: ...
def cumsum(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
) -> torch.Tensor: ...
def cumprod(
    a: ArrayLike,
    axis: AxisLike = None,
    dtype: DTypeLike | None = None,
    out: OutArray | None = None,
) -> torch.Tensor: ...
cumproduct = cumprod
def average(
    a: ArrayLike,
    axis: int | None = None,
    weights: ArrayLike | None = None,
    returned: bool = False,
    *,
    keepdims: bool = False,
) -> torch.Tensor | tuple[torch.Tensor, torch.Tensor]: ...
def quantile(
    a: ArrayLike,
    q: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    overwrite_input: bool = False,
    method: str = 'linear',
    keepdims: KeepDims = False,
    *,
    interpolation: NotImplementedType = None,
) -> torch.Tensor: ...
def percentile(
    a: ArrayLike,
    q: ArrayLike,
    axis: AxisLike = None,
    out: OutArray | None = None,
    overwrite_input: bool = False,
    method: str = 'linear',
    keepdims: KeepDims = False,
    *,
    interpolation: NotImplementedType = None,
) -> torch.Tensor: ...
def median(
    a: ArrayLike,
    axis: int | None = None,
    out: OutArray | None = None,
    overwrite_input: bool = False,
    keepdims: KeepDims = False,
) -> torch.Tensor: ...
