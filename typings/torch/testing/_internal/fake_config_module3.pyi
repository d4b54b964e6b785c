# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Callable
e_list: list[int]
e_set: set[int]
e_func: Callable[..., Any] | None
