# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import TypeVar
from typing_extensions import ParamSpec
from collections.abc import Callable
_is_onnx_exporting: bool
_P = ParamSpec('_P')
_R = TypeVar('_R')
def set_onnx_exporting_flag(func: Callable[_P, _R]) -> Callable[_P, _R]: ...
