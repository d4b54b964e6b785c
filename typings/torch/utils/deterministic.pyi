# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.types import _bool
import types
class _Deterministic(types.ModuleType):
    @property
    def fill_uninitialized_memory(self) -> _bool: ...
    @fill_uninitialized_memory.setter
    def fill_uninitialized_memory(self, mode: Any) -> None: ...
