# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import OpOverload
def register_sharding(op: OpOverload | list[OpOverload]): ...
__all__ = ['register_sharding']
