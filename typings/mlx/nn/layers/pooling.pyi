# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array
from typing import Any, Optional, Tuple, Union
from mlx.nn.layers.base import Module
def _value_or_list(x: Any, n: Any, msg: Any) -> Any: ...
def _non_overlapping_sliding_windows(x: Any, shape: Any, window_shape: Any) -> Any: ...
def _sliding_windows(x: Any, window_shape: Any, window_strides: Any) -> Any: ...
class _Pool(Module):
    def __init__(
        self,
        pooling_function: Any,
        kernel_size: Any,
        stride: Any,
        padding: Any,
        padding_value: Any,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    _pooling_function: Any
    _kernel_size: Any
    _stride: Any
    _padding: Any
    _padding_value: Any
    _axes: tuple[int, ...]
class _Pool1d(_Pool):
    def __init__(
        self,
        pooling_function: Any,
        padding_value: Any,
        kernel_size: Union[int, Tuple[int]],
        stride: Optional[Union[int, Tuple[int]]] = None,
        padding: Union[int, Tuple[int]] = 0,
    ) -> None: ...
class _Pool2d(_Pool):
    def __init__(
        self,
        pooling_function: Any,
        padding_value: Any,
        kernel_size: Union[int, Tuple[int, int]],
        stride: Optional[Union[int, Tuple[int, int]]] = None,
        padding: Optional[Union[int, Tuple[int, int]]] = 0,
    ) -> None: ...
class _Pool3d(_Pool):
    def __init__(
        self,
        pooling_function: Any,
        padding_value: Any,
        kernel_size: Union[int, Tuple[int, int, int]],
        stride: Optional[Union[int, Tuple[int, int, int]]] = None,
        padding: Optional[Union[int, Tuple[int, int, int]]] = 0,
    ) -> None: ...
class MaxPool1d(_Pool1d):
    def __init__(
        self,
        kernel_size: Union[int, Tuple[int]],
        stride: Optional[Union[int, Tuple[int]]] = None,
        padding: Union[int, Tuple[int]] = 0,
    ) -> None: ...
class AvgPool1d(_Pool1d):
    def __init__(
        self,
        kernel_size: Union[int, Tuple[int]],
        stride: Optional[Union[int, Tuple[int]]] = None,
        padding: Union[int, Tuple[int]] = 0,
    ) -> None: ...
class MaxPool2d(_Pool2d):
    def __init__(
        self,
        kernel_size: Union[int, Tuple[int, int]],
        stride: Optional[Union[int, Tuple[int, int]]] = None,
        padding: Optional[Union[int, Tuple[int, int]]] = 0,
    ) -> None: ...
class AvgPool2d(_Pool2d):
    def __init__(
        self,
        kernel_size: Union[int, Tuple[int, int]],
        stride: Optional[Union[int, Tuple[int, int]]] = None,
        padding: Optional[Union[int, Tuple[int, int]]] = 0,
    ) -> None: ...
class MaxPool3d(_Pool3d):
    def __init__(
        self,
        kernel_size: Union[int, Tuple[int, int, int]],
        stride: Optional[Union[int, Tuple[int, int, int]]] = None,
        padding: Optional[Union[int, Tuple[int, int, int]]] = 0,
    ) -> None: ...
class AvgPool3d(_Pool3d):
    def __init__(
        self,
        kernel_size: Union[int, Tuple[int, int, int]],
        stride: Optional[Union[int, Tuple[int, int, int]]] = None,
        padding: Optional[Union[int, Tuple[int, int, int]]] = 0,
    ) -> None: ...
