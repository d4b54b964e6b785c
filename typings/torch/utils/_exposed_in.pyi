# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import TypeVar
F = TypeVar('F')
def exposed_in(module: str) -> Callable[[F], F]: ...
