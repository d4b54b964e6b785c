# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
QUERY_OVERLAP: dict[str, str]
QUERY_OVERLAP_UNFUSED: str
MODES: tuple[str, str, str, str, str, str]
LATE: tuple[str, str]
NORM: tuple[str, str]
FRONT: tuple[str, str]
WIDE_MODES: tuple[str, str]
QUERY_AFTER_FRONT: dict[int, str]
def query_after_front(batch, dcp): ...
def overlap_for(batch, policy=None, dcp=False, wide=False, split=False): ...
@cache
def side_stream(device_index): ...
class QueryNorm:
    def __init__(self, heads: int, batch: int): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    @cute.kernel
    def tiled(self, args): ...
    batch: int
    wide: bool
    grid: int
class QueryWait:
    def __init__(self, batch, gathered, q_heads, q_bytes): ...
    @cute.jit
    def __call__(self, *args): ...
    @cute.kernel
    def kernel(self, args): ...
    row: Any
    token: Any
    q_heads: Any
    chunks: Any
    ctas: int | Any
