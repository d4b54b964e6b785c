# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable as _collections_abc_Callable
from mlx.core import array
from typing import Any, Callable, Optional
from mlx.nn.layers.base import Module
class RNN(Module):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        nonlinearity: Optional[Callable[..., Any]] = None,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any, hidden: Any = None) -> array: ...
    nonlinearity: _collections_abc_Callable[..., Any]
    hidden_size: int
    Wxh: array
    Whh: array
    bias: array | None
class GRU(Module):
    def __init__(self, input_size: int, hidden_size: int, bias: bool = True) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any, hidden: Any = None) -> array: ...
    hidden_size: int
    Wx: array
    Wh: array
    b: array | None
    bhn: array | None
class LSTM(Module):
    def __init__(self, input_size: int, hidden_size: int, bias: bool = True) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any, hidden: Any = None, cell: Any = None) -> tuple[array, array]: ...
    hidden_size: int
    Wx: array
    Wh: array
    bias: array | None
