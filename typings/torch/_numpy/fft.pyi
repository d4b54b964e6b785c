# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Concatenate, ParamSpec, TypeVar
import torch
from torch._numpy._normalizations import ArrayLike, normalizer
from collections.abc import Callable, Sequence
_P = ParamSpec('_P')
_R = TypeVar('_R')
def upcast(
    func: Callable[Concatenate[torch.Tensor, _P], _R],
) -> Callable[Concatenate[torch.Tensor, _P], _R]: ...
@normalizer
@upcast
def fft(
    a: ArrayLike,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def ifft(
    a: ArrayLike,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def rfft(
    a: ArrayLike,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def irfft(
    a: ArrayLike,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def fftn(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def ifftn(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def rfftn(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def irfftn(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def fft2(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def ifft2(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def rfft2(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def irfft2(
    a: ArrayLike,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def hfft(
    a: ArrayLike,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
@upcast
def ihfft(
    a: ArrayLike,
    n: int | None = None,
    axis: int = -1,
    norm: str | None = None,
) -> torch.Tensor: ...
@normalizer
def fftfreq(n: int, d: float = 1.0) -> torch.Tensor: ...
@normalizer
def rfftfreq(n: int, d: float = 1.0) -> torch.Tensor: ...
@normalizer
def fftshift(x: ArrayLike, axes: int | Sequence[int] | None = None) -> torch.Tensor: ...
@normalizer
def ifftshift(x: ArrayLike, axes: int | Sequence[int] | None = None) -> torch.Tensor: ...
