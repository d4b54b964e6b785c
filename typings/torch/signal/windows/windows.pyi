# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from collections.abc import Callable, Iterable
from typing import TypeVar
import torch
from torch import Tensor
_T = TypeVar('_T')
window_common_args: Any
def _add_docstr(*args: str) -> Callable[[_T], _T]: ...
def _window_function_checks(
    function_name: str,
    M: int,
    dtype: torch.dtype,
    layout: torch.layout,
) -> None: ...
@_add_docstr(_any_value, _any_value)
def exponential(
    M: int,
    *,
    center: float | None = None,
    tau: float = 1.0,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def cosine(
    M: int,
    *,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def gaussian(
    M: int,
    *,
    std: float = 1.0,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def kaiser(
    M: int,
    *,
    beta: float = 12.0,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def hamming(
    M: int,
    *,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def hann(
    M: int,
    *,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def blackman(
    M: int,
    *,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def bartlett(
    M: int,
    *,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def general_cosine(
    M: Any,
    *,
    a: Iterable[Any],
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def general_hamming(
    M: Any,
    *,
    alpha: float = 0.54,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
@_add_docstr(_any_value, _any_value)
def nuttall(
    M: int,
    *,
    sym: bool = True,
    dtype: torch.dtype | None = None,
    layout: torch.layout = ...,
    device: torch.device | None = None,
    requires_grad: bool = False,
) -> Tensor: ...
__all__ = [
    'bartlett',
    'blackman',
    'cosine',
    'exponential',
    'gaussian',
    'general_cosine',
    'general_hamming',
    'hamming',
    'hann',
    'kaiser',
    'nuttall',
]
