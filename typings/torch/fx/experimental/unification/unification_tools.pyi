# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping
from typing import TypeVar
from collections.abc import Callable, Iterable
_K = TypeVar('_K')
_V = TypeVar('_V')
_K2 = TypeVar('_K2')
_V2 = TypeVar('_V2')
_T = TypeVar('_T')
def _get_factory(f: Callable[..., object], kwargs: dict[str, object]) -> type: ...
def merge(*dicts: Mapping[object, object], **kwargs: object) -> object: ...
def merge_with(
    func: Callable[..., object],
    *dicts: Mapping[object, object],
    **kwargs: object,
) -> object: ...
def valmap(func: Callable[[_V], _V2], d: Mapping[_K, _V], factory: type = ...) -> dict[_K, _V2]: ...
def keymap(func: Callable[[_K], _K2], d: Mapping[_K, _V], factory: type = ...) -> dict[_K2, _V]: ...
def itemmap(
    func: Callable[[tuple[_K, _V]], object],
    d: Mapping[_K, _V],
    factory: type = ...,
) -> dict[object, object]: ...
def valfilter(
    predicate: Callable[[_V], bool],
    d: Mapping[_K, _V],
    factory: type = ...,
) -> dict[_K, _V]: ...
def keyfilter(
    predicate: Callable[[_K], bool],
    d: Mapping[_K, _V],
    factory: type = ...,
) -> dict[_K, _V]: ...
def itemfilter(
    predicate: Callable[[tuple[_K, _V]], bool],
    d: Mapping[_K, _V],
    factory: type = ...,
) -> dict[_K, _V]: ...
def assoc(d: Mapping[_K, _V], key: object, value: object, factory: type = ...) -> dict[_K, _V]: ...
def dissoc(d: Mapping[object, object], *keys: object, **kwargs: object) -> object: ...
def assoc_in(
    d: Mapping[object, object],
    keys: Iterable[object],
    value: object,
    factory: type = ...,
) -> object: ...
def update_in(
    d: Mapping[object, object],
    keys: Iterable[object],
    func: Callable[..., object],
    default: object = None,
    factory: type = ...,
) -> object: ...
def get_in(
    keys: Iterable[object],
    coll: object,
    default: object = None,
    no_default: bool = False,
) -> object: ...
def getter(index: object) -> Callable[..., object]: ...
def groupby(key: object, seq: Iterable[object]) -> dict[object, list[object]]: ...
def first(seq: Iterable[_T]) -> _T: ...
__all__ = [
    'merge',
    'merge_with',
    'valmap',
    'keymap',
    'itemmap',
    'valfilter',
    'keyfilter',
    'itemfilter',
    'assoc',
    'dissoc',
    'assoc_in',
    'update_in',
    'get_in',
]
