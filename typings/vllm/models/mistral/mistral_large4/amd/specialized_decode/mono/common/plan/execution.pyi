# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
BLOCKS: int
THREADS: int
WAVES: int
LDS_BYTES: int
def first_task(bid: Any, base: Any) -> Any: ...
