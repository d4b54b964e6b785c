# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.ir import op as op, ops as ops
from vllm.ir.op import (
    enable_torch_wrap as enable_torch_wrap,
    register_op as register_op,
    set_default_torch_wrap as set_default_torch_wrap,
)
__all__ = ['enable_torch_wrap', 'register_op', 'set_default_torch_wrap', 'ops']
