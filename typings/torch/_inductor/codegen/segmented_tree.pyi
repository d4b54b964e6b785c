# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Generic, TypeVar
T = TypeVar('T')
def _value_or(opt: T | None, default: T) -> T: ...
class SegmentedTree(Generic[T]):
    def __init__(
        self,
        values: list[T],
        update_op: Callable[[T, T], T],
        summary_op: Callable[[T, T], T],
        identity_element: T,
    ) -> None: ...
    def _build(self, values: list[T], node: int, start: int, end: int) -> None: ...
    def _children(self, node: int) -> list[int]: ...
    def _push_lazy(self, node: int, start: int, end: int) -> None: ...
    def _update_range_helper(
        self,
        node: int,
        start: int,
        end: int,
        left: int,
        right: int,
        value: T,
    ) -> None: ...
    def _query_range_helper(self, node: int, start: int, end: int, left: int, right: int) -> T: ...
    def update_range(self, start: int, end: int, value: T) -> None: ...
    def summarize_range(self, start: int, end: int) -> T: ...
    n: int
    update_op: Callable[[T, T], T]
    summary_op: Callable[[T, T], T]
    identity: T
    size: int
    tree: list[T]
    lazy: list[T | None]
