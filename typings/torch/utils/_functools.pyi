# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, TypeVar
from typing_extensions import ParamSpec
from collections.abc import Callable
from concurrent.futures import Future
_P = ParamSpec('_P')
_T = TypeVar('_T')
_C = TypeVar('_C')
_cache_sentinel: object
_prefetch_executor: ThreadPoolExecutor
def prefetchable_cache(func: Callable[[], _T]) -> Callable[[], _T]: ...
def cache_method(f: Callable[Concatenate[_C, _P], _T]) -> Callable[Concatenate[_C, _P], _T]: ...
