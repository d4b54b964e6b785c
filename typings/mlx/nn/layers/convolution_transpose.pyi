# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx.core import array
from typing import Any, Union
from mlx.nn.layers.base import Module
class ConvTranspose1d(Module):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int,
        stride: int = 1,
        padding: int = 0,
        dilation: int = 1,
        output_padding: int = 0,
        bias: bool = True,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    weight: array
    bias: array
    padding: int
    dilation: int
    stride: int
    output_padding: int
class ConvTranspose2d(Module):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Union[int, tuple[Any, ...]],
        stride: Union[int, tuple[Any, ...]] = 1,
        padding: Union[int, tuple[Any, ...]] = 0,
        dilation: Union[int, tuple[Any, ...]] = 1,
        output_padding: Union[int, tuple[Any, ...]] = 0,
        bias: bool = True,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    weight: array
    bias: array
    padding: tuple[Any, ...]
    stride: tuple[Any, ...]
    dilation: int | tuple[Any, ...]
    output_padding: tuple[Any, ...]
class ConvTranspose3d(Module):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Union[int, tuple[Any, ...]],
        stride: Union[int, tuple[Any, ...]] = 1,
        padding: Union[int, tuple[Any, ...]] = 0,
        dilation: Union[int, tuple[Any, ...]] = 1,
        output_padding: Union[int, tuple[Any, ...]] = 0,
        bias: bool = True,
    ) -> None: ...
    def _extra_repr(self) -> str: ...
    def __call__(self, x: Any) -> array: ...
    weight: array
    bias: array
    padding: tuple[Any, ...]
    stride: tuple[Any, ...]
    dilation: int | tuple[Any, ...]
    output_padding: tuple[Any, ...]
