# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable
from typing import Any
def trace_dependencies(
    callable: Callable[[Any], Any],
    inputs: Iterable[tuple[Any, ...]],
) -> list[str]: ...
__all__ = ['trace_dependencies']
