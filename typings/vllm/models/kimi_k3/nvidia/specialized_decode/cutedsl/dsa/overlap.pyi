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
def query_after_front(batch: Any, dcp: Any) -> Any: ...
def overlap_for(
    batch: Any,
    policy: Any = None,
    dcp: Any = False,
    wide: Any = False,
    split: Any = False,
) -> Any: ...
@cache
def side_stream(device_index: Any) -> Any: ...
class QueryNorm:
    def __init__(self, heads: int, batch: int) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    @cute.kernel
    def tiled(self, args: Any) -> None: ...
    batch: int
    wide: bool
    grid: int
class QueryWait:
    def __init__(self, batch: Any, gathered: Any, q_heads: Any, q_bytes: Any) -> None: ...
    @cute.jit
    def __call__(self, *args: Any) -> None: ...
    @cute.kernel
    def kernel(self, args: Any) -> None: ...
    row: Any
    token: Any
    q_heads: Any
    chunks: Any
    ctas: int | Any
