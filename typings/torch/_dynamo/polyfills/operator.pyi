# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import operator
from typing import Any, overload, TypeVar
from typing_extensions import TypeVarTuple, Unpack
from torch._dynamo.decorators import substitute_in_graph
from collections.abc import Callable, Iterable, Sequence
_T = TypeVar('_T')
_T1 = TypeVar('_T1')
_T2 = TypeVar('_T2')
_Ts = TypeVarTuple('_Ts')
_U = TypeVar('_U')
_U1 = TypeVar('_U1')
_U2 = TypeVar('_U2')
_Us = TypeVarTuple('_Us')
@overload
def attrgetter(attr: str, /) -> Callable[[Any], _U]: ...
@overload
def attrgetter(
    attr1: str,
    attr2: str,
    /,
    *attrs: str,
) -> Callable[[Any], tuple[_U1, _U2, Unpack[_Us]]]: ...
@substitute_in_graph(operator.concat, can_constant_fold_through=True)
def concat(a: Sequence[_T], b: Sequence[_T2], /) -> Sequence[_T | _T2]: ...
@substitute_in_graph(operator.countOf, can_constant_fold_through=True)
def countOf(a: Iterable[_T], b: _T, /) -> int: ...
@substitute_in_graph(operator.iconcat)
def iconcat(a: Sequence[_T], b: Sequence[_T2], /) -> Sequence[_T | _T2]: ...
@overload
def itemgetter(item: _T, /) -> Callable[[Any], _U]: ...
@overload
def itemgetter(
    item1: _T1,
    item2: _T2,
    /,
    *items: Unpack[_Ts],
) -> Callable[[Any], tuple[_U1, _U2, Unpack[_Us]]]: ...
@substitute_in_graph(operator.methodcaller, is_embedded_type=True)  # type: ignore[arg-type]
def methodcaller(name: str, /, *args: Any, **kwargs: Any) -> Callable[[Any], Any]: ...
__all__ = ['attrgetter', 'concat', 'countOf', 'iconcat', 'itemgetter', 'methodcaller']
