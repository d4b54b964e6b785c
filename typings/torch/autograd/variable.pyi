# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
from typing import Any
import torch
from torch._C import _ImperativeEngine as ImperativeEngine
class VariableMeta(type):
    def __instancecheck__(cls, other: Any) -> bool: ...
class Variable(torch._C._LegacyVariableBase, metaclass=VariableMeta):  # type: ignore[metaclass]
    _execution_engine: ImperativeEngine = ...
__all__ = ['VariableMeta', 'Variable']
