# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.onnx._internal.exporter._registration
from typing import Any
import torch
import torch.fx
from collections.abc import Callable
from torch.onnx._internal.exporter import _registration
def _arg_has_complex_dtype(arg: Any) -> bool: ...
def dispatch(
    node: torch.fx.Node,
    registry: _registration.ONNXRegistry,
) -> tuple[Callable[..., Any] | None, str]: ...
