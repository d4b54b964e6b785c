# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
NW: int
MAX_REQS: int
BLK: int
D: int
PAGE_CODES: int
PAGE_BYTES: int
MT: int
UMAX: int
MAX_ROWS: int
def padded_rows(rows: int) -> int: ...
def chunk_max(rows: int) -> int: ...
def block_sentinels(mx: Any, visible: Any, b: Any, i32_init: Any, i32_local: Any) -> Any: ...
def compile_score_decode(rows: int, heads: int, buffered: bool = False): ...
