# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any
from torch._export.pass_infra.proxy_value import ProxyValue
import torch
from torch._export.pass_base import _ExportPassBaseDeprecatedDoNotUse
from torch._ops import OpOverload
_NON_FUNCTIONAL_OPS_TO_FUNCTIONAL_OPS: dict[OpOverload, OpOverload]
def is_view_op(schema: torch._C.FunctionSchema) -> bool: ...
def get_view_copy_of_view_op(schema: torch._C.FunctionSchema) -> OpOverload | None: ...
class ReplaceViewOpsWithViewCopyOpsPass(_ExportPassBaseDeprecatedDoNotUse):
    def call_operator(self, op: Any, args: Any, kwargs: Any, meta: Any) -> ProxyValue: ...
__all__ = ['ReplaceViewOpsWithViewCopyOpsPass']
