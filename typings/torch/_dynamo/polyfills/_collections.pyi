# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterable, MutableMapping
from typing import TypeVar
from torch._dynamo.decorators import substitute_in_graph
T = TypeVar('T')
import _collections  # type: ignore[import-not-found]
@substitute_in_graph(_collections._count_elements)
def _count_elements(mapping: MutableMapping[T, int], iterable: Iterable[T]) -> None: ...
__all__ = ['_count_elements']
