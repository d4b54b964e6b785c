# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
PAIR_BYTES: int
DIAG_WORDS: int
def pair_layout(items: Any, align: int = ..., start: int = 0) -> dict[Any, Any]: ...
