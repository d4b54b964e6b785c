# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import itertools
from collections.abc import Callable
from typing import overload, TypeAlias, TypeVar
from torch._dynamo.decorators import substitute_in_graph
from collections.abc import Iterable, Iterator
_T = TypeVar('_T')
_U = TypeVar('_U')
_Predicate: TypeAlias = Callable[[_T], object]
_T1 = TypeVar('_T1')
_T2 = TypeVar('_T2')
@substitute_in_graph(itertools.accumulate, is_embedded_type=True)  # type: ignore[arg-type]
def accumulate(
    iterable: Iterable[_T],
    func: Callable[[_T, _T], _T] | None = None,
    *,
    initial: _T | None = None,
) -> Iterator[_T]: ...
@substitute_in_graph(itertools.combinations, is_embedded_type=True)  # type: ignore[arg-type]
def combinations(iterable: Iterable[_T], r: int, /) -> Iterator[tuple[_T, ...]]: ...
@substitute_in_graph(itertools.compress, is_embedded_type=True)  # type: ignore[arg-type]
def compress(data: Iterable[_T], selectors: Iterable[_U], /) -> Iterator[_T]: ...
@substitute_in_graph(itertools.cycle, is_embedded_type=True)  # type: ignore[arg-type]
def cycle(iterable: Iterable[_T]) -> Iterator[_T]: ...
@substitute_in_graph(itertools.dropwhile, is_embedded_type=True)  # type: ignore[arg-type]
def dropwhile(predicate: _Predicate[_T], iterable: Iterable[_T], /) -> Iterator[_T]: ...
@substitute_in_graph(itertools.takewhile, is_embedded_type=True)  # type: ignore[arg-type]
def takewhile(predicate: _Predicate[_T], iterable: Iterable[_T], /) -> Iterator[_T]: ...
@overload
def starmap(
    function: Callable[[], _U],
    iterable: Iterable[tuple[()]],
    /,
) -> itertools.starmap[_U]: ...
@overload
def starmap(
    function: Callable[[_T], _U],
    iterable: Iterable[tuple[_T]],
    /,
) -> itertools.starmap[_U]: ...
@overload
def starmap(
    function: Callable[[_T, _T1], _U],
    iterable: Iterable[tuple[_T, _T1]],
    /,
) -> itertools.starmap[_U]: ...
@overload
def starmap(
    function: Callable[[_T, _T1, _T2], _U],
    iterable: Iterable[tuple[_T, _T1, _T2]],
    /,
) -> itertools.starmap[_U]: ...
@substitute_in_graph(itertools.filterfalse, is_embedded_type=True)  # type: ignore[arg-type]
def filterfalse(function: _Predicate[_T], iterable: Iterable[_T], /) -> Iterator[_T]: ...
@substitute_in_graph(itertools.islice, is_embedded_type=True)  # type: ignore[arg-type]
def islice(iterable: Iterable[_T], /, *args: int | None) -> Iterator[_T]: ...
@substitute_in_graph(itertools.pairwise, is_embedded_type=True)  # type: ignore[arg-type]
def pairwise(iterable: Iterable[_T], /) -> Iterator[tuple[_T, _T]]: ...
@substitute_in_graph(itertools.permutations, is_embedded_type=True)  # type: ignore[arg-type]
def permutations(iterable: Iterable[_T], r: int | None = None, /) -> Iterator[tuple[_T, ...]]: ...
@substitute_in_graph(itertools.tee)
def tee(iterable: Iterable[_T], n: int = 2, /) -> tuple[Iterator[_T], ...]: ...
@substitute_in_graph(itertools.combinations_with_replacement, is_embedded_type=True)  # type: ignore[arg-type]
def combinations_with_replacement(
    iterable: Iterable[_T],
    r: int,
    /,
) -> Iterator[tuple[_T, ...]]: ...
__all__ = [
    'accumulate',
    'combinations',
    'combinations_with_replacement',
    'compress',
    'cycle',
    'dropwhile',
    'filterfalse',
    'islice',
    'pairwise',
    'permutations',
    'starmap',
    'takewhile',
    'tee',
]
