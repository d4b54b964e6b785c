# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterable
GlobPattern = str | Iterable[str]
class GlobGroup:
    def __init__(
        self,
        include: GlobPattern,
        *,
        exclude: GlobPattern = (),
        separator: str = '.',
    ) -> None: ...
    def __str__(self) -> str: ...
    def __repr__(self) -> str: ...
    def matches(self, candidate: str) -> bool: ...
    @staticmethod
    def _glob_list(elems: GlobPattern, separator: str = '.') -> list[Any]: ...
    @staticmethod
    def _glob_to_re(pattern: str, separator: str = '.') -> Any: ...
    _dbg: str
    include: Any
    exclude: Any
    separator: str
