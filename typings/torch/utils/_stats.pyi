# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar
from typing_extensions import ParamSpec
simple_call_counter: OrderedDict[str, int]
_P = ParamSpec('_P')
_R = TypeVar('_R')
def count_label(label: str) -> None: ...
def count(fn: Callable[_P, _R]) -> Callable[_P, _R]: ...
