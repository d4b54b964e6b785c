# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
@dataclass
class ScriptObjectMeta:
    constant_name: str
    class_fqn: str
__all__ = ['ScriptObjectMeta']
