# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Generic, TypeVar
R = TypeVar('R')
class Thunk(Generic[R]):
    f: Callable[[], R] | None
    r: R | None
    __slots__ = ['f', 'r']
    def __init__(self, f: Callable[[], R]) -> None: ...
    def force(self) -> R: ...
