# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_FakeScriptObject_cls: type | None
class CustomClassBaseMeta(type):
    def __instancecheck__(cls, instance: Any) -> Any: ...
class CustomClassBase(metaclass=CustomClassBaseMeta): ...
OpaqueBaseMeta = CustomClassBaseMeta
OpaqueBase = CustomClassBase
