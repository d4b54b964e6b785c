# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any, TypeVar
_BACK_COMPAT_OBJECTS: dict[Any, None]
_MARKED_WITH_COMPATIBILITY: dict[Any, None]
_T = TypeVar('_T')
def compatibility(is_backward_compatible: bool) -> Callable[[_T], _T]: ...
