# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
POOL_WORDS: int
_STREAM: Any
NEG_INF: float
def ag_put_x8(o: Any, t: Any, Y: Any, tag: Any, sym: Any, tid: Any) -> None: ...
def ag_copy_x8(
    t: Any,
    src: Any,
    Y: Any,
    tag: Any,
    x8: Any,
    xs8: Any,
    tid: Any,
    dl: Any,
    health: Any,
    rank: Any,
    site: Any,
) -> None: ...
def ag_put_bf(o: Any, t: Any, Y: Any, tag: Any, sym: Any, tid: Any) -> None: ...
def ag_copy_bf(
    t: Any,
    src: Any,
    Y: Any,
    tag: Any,
    out: Any,
    tid: Any,
    dl: Any,
    health: Any,
    rank: Any,
    site: Any,
) -> None: ...
def build_wide(yw: Any, wait_ticks: Any = 1000000000): ...
