# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import overload, TypeVar
from typing_extensions import ParamSpec
_T = TypeVar('_T')
_P = ParamSpec('_P')
@overload
def _disable_dynamo(fn: Callable[_P, _T], recursive: bool = True) -> Callable[_P, _T]: ...
@overload
def _disable_dynamo(
    fn: None = None,
    recursive: bool = True,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
