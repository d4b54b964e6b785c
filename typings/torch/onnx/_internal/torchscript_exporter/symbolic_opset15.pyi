# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from functools import partial
from typing import Any
from torch.onnx._internal.torchscript_exporter import jit_utils, symbolic_opset9 as opset9
_onnx_symbolic: partial[Callable[..., Any]]
@_onnx_symbolic('aten::__is_')
def aten__is_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::__isnot_')
@opset9.wrap_logical_op_with_negation
def aten__isnot_(g: jit_utils.GraphContext, self: Any, other: Any) -> Any: ...
@_onnx_symbolic('aten::bernoulli')
def bernoulli(
    g: jit_utils.GraphContext,
    input: Any,
    p: Any = None,
    generator: Any = None,
    out: Any = None,
) -> Any: ...
@_onnx_symbolic('prim::unchecked_cast')
def prim_unchecked_cast(g: jit_utils.GraphContext, self: Any) -> Any: ...
