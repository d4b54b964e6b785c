# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import inspect
import typing
import torch
from collections.abc import Callable
from torch._numpy._ndarray import ndarray
ArrayLike: typing.TypeAlias = torch.Tensor
Scalar = int | float | complex | bool
ArrayLikeOrScalar = ArrayLike | Scalar
DTypeLike: typing.TypeAlias = torch.dtype | None
AxisLike: typing.TypeAlias = int | tuple[int, ...] | None
NDArray: typing.TypeAlias = torch.Tensor
CastingModes: typing.TypeAlias = str
KeepDims: typing.TypeAlias = bool
OutArray: typing.TypeAlias = ndarray
NotImplementedType: typing.TypeAlias = None
def normalize_array_like(x: object, parm: inspect.Parameter | None = None) -> torch.Tensor: ...
def normalize_array_like_or_scalar(
    x: object,
    parm: inspect.Parameter | None = None,
) -> torch.Tensor | Scalar: ...
def normalize_optional_array_like_or_scalar(
    x: object,
    parm: inspect.Parameter | None = None,
) -> torch.Tensor | Scalar | None: ...
def normalize_optional_array_like(
    x: object,
    parm: inspect.Parameter | None = None,
) -> torch.Tensor | None: ...
def normalize_seq_array_like(
    x: typing.Iterable[object],
    parm: inspect.Parameter | None = None,
) -> tuple[torch.Tensor, ...]: ...
def normalize_dtype(dtype: object, parm: inspect.Parameter | None = None) -> torch.dtype | None: ...
def normalize_not_implemented(arg: object, parm: inspect.Parameter) -> None: ...
def normalize_axis_like(
    arg: AxisLike | ndarray,
    parm: inspect.Parameter | None = None,
) -> AxisLike: ...
def normalize_ndarray(
    arg: object,
    parm: inspect.Parameter | None = None,
) -> torch.Tensor | None: ...
def normalize_outarray(arg: object, parm: inspect.Parameter | None = None) -> ndarray | None: ...
def normalize_casting(arg: object, parm: inspect.Parameter | None = None) -> CastingModes: ...
normalizers: dict[str, Callable[..., object]]
def maybe_normalize(arg: object, parm: inspect.Parameter) -> object: ...
def maybe_copy_to(
    out: ndarray | None,
    result: object,
    promote_scalar_result: bool = False,
) -> object: ...
def wrap_tensors(result: object) -> object: ...
def array_or_scalar(
    values: torch.Tensor,
    py_type: type[int | float | complex | bool] = ...,
    return_scalar: bool = False,
) -> int | float | complex | bool | ndarray: ...
_P = typing.ParamSpec('_P')
_R = typing.TypeVar('_R')
@typing.overload
def normalizer(_func: Callable[_P, _R]) -> Callable[_P, _R]: ...
@typing.overload
def normalizer(
    _func: None = None,
    *,
    promote_scalar_result: bool = False,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
