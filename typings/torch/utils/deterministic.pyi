# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import types
class _Deterministic(types.ModuleType):
    @property
    def fill_uninitialized_memory(self): ...
    @fill_uninitialized_memory.setter
    def fill_uninitialized_memory(self, mode): ...
