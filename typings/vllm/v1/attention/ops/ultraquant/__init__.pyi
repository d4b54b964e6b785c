# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def __getattr__(name: str) -> Any: ...
__all__ = ['ultraquant_store']
