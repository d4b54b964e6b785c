# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import heapq
from typing import TypeVar
from torch._dynamo.decorators import substitute_in_graph
from types import ModuleType
_T = TypeVar('_T')
def _save_and_remove_modules(names: set[str]) -> dict[str, ModuleType]: ...
def import_fresh_module(name: str, blocked: list[str]) -> ModuleType: ...
py_heapq: ModuleType
@substitute_in_graph(heapq._heapify_max)
def _heapify_max(heap: list[_T], /) -> None: ...
@substitute_in_graph(heapq._heappop_max)  # type: ignore[attr-defined]
def _heappop_max(heap: list[_T]) -> _T: ...
@substitute_in_graph(heapq._heapreplace_max)  # type: ignore[attr-defined]
def _heapreplace_max(heap: list[_T], item: _T) -> _T: ...
@substitute_in_graph(heapq.heapify)
def heapify(heap: list[_T], /) -> None: ...
@substitute_in_graph(heapq.heappop)
def heappop(heap: list[_T], /) -> _T: ...
@substitute_in_graph(heapq.heappush)
def heappush(heap: list[_T], item: _T) -> None: ...
@substitute_in_graph(heapq.heappushpop)
def heappushpop(heap: list[_T], item: _T) -> _T: ...
@substitute_in_graph(heapq.heapreplace)
def heapreplace(heap: list[_T], item: _T) -> _T: ...
@substitute_in_graph(heapq.merge)
def merge(*iterables: Any, key: Any = None, reverse: Any = False) -> Any: ...
@substitute_in_graph(heapq.nlargest)
def nlargest(n: Any, iterable: Any, key: Any = None) -> Any: ...
@substitute_in_graph(heapq.nsmallest)
def nsmallest(n: Any, iterable: Any, key: Any = None) -> Any: ...
__all__ = [
    '_heapify_max',
    '_heappop_max',
    '_heapreplace_max',
    'heapify',
    'heappop',
    'heappush',
    'heappushpop',
    'heapreplace',
    'merge',
    'nlargest',
    'nsmallest',
]
