# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from collections.abc import Callable, Iterable
from typing import Any, TypeVar
from torch._dynamo.decorators import substitute_in_graph
_T = TypeVar('_T')
_U = TypeVar('_U')
class _KeyWrapper:
    def __init__(self, mycmp: Callable[[Any, Any], int], obj: Any) -> None: ...
    def __lt__(self, other: _KeyWrapper) -> bool: ...
    def __gt__(self, other: _KeyWrapper) -> bool: ...
    def __eq__(self, other: object) -> bool: ...
    def __le__(self, other: _KeyWrapper) -> bool: ...
    def __ge__(self, other: _KeyWrapper) -> bool: ...
    __hash__: Any | None = ...  # type: ignore[assignment]
    mycmp: Callable[[Any, Any], int]
    obj: Any
@substitute_in_graph(functools.cmp_to_key, skip_signature_check=True)
def cmp_to_key(mycmp: Callable[[Any, Any], int]) -> Callable[[Any], _KeyWrapper]: ...
@substitute_in_graph(functools.reduce)
def reduce(
    function: Callable[[_U, _T], _U],
    iterable: Iterable[_T],
    initial: _U = ...,
    /,
) -> _U: ...
__all__ = ['cmp_to_key', 'reduce']
