# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from importlib.util import find_spec
def amp_definitely_not_available() -> bool: ...
__all__ = ['amp_definitely_not_available']
