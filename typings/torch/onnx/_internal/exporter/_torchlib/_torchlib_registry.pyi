# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from collections.abc import Callable
from typing import TypeVar
from typing_extensions import ParamSpec
from torch.onnx._internal.exporter import _registration
_P = ParamSpec('_P')
_R = TypeVar('_R')
logger: Logger
_registry: list[_registration.OnnxDecompMeta]
def onnx_impl(
    target: _registration.TorchOp | tuple[_registration.TorchOp, ...],
    *,
    trace_only: bool = False,
    complex: bool = False,
    opset_introduced: int = 18,
    no_compile: bool = False,
    private: bool = False,
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]: ...
def get_torchlib_ops() -> tuple[_registration.OnnxDecompMeta, ...]: ...
__all__ = ['onnx_impl', 'get_torchlib_ops']
