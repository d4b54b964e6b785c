# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
POOL_WORDS: int
_STREAM: Any
def build_drafter(wait_ticks: Any = 1000000000): ...
