# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterator
from typing import TypeVar
from typing_extensions import Self
_T = TypeVar('_T')
class CyclingIterator(Iterator[_T]):
    def __init__(
        self,
        n: int,
        generator_fn: Callable[[int], Iterator[_T]],
        start_epoch: int = 0,
    ) -> None: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> _T: ...
    _n: int
    _epoch: int
    _generator_fn: Callable[[int], Iterator[_T]]
    _iter: Iterator[_T]
__all__ = ['CyclingIterator']
