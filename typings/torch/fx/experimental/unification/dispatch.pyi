# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
from functools import partial
namespace: dict[Any, Any]
dispatch: partial[Callable[[Callable[..., Any]], Callable[..., Any]]]
