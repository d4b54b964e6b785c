# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import partial
from typing import Any
from torch.onnx._internal.torchscript_exporter import jit_utils
_onnx_symbolic: partial[Callable[..., Any]]
block_listed_operators: tuple[str, str, str, str, str, str, str, str, str, str]
@_onnx_symbolic('aten::max')
def max(g: jit_utils.GraphContext, self: Any, dim_or_y: Any = None, keepdim: Any = None) -> Any: ...
@_onnx_symbolic('aten::min')
def min(g: jit_utils.GraphContext, self: Any, dim_or_y: Any = None, keepdim: Any = None) -> Any: ...
block_listed_op: str
