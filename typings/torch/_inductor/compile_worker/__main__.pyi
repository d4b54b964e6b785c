# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import TypeVar
_T = TypeVar('_T')
log: Logger
def _lookup_and_create_type(base: type[_T], qname: str) -> _T: ...
def main() -> None: ...
