# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.deepseek_v4.amd.mono.common.ops import traced
from vllm.models.deepseek_v4.amd.mono.dims import Dims
PAIR_BYTES: int
def region_bytes(tokens: int, d: Dims) -> int: ...
def part_pair(d: Dims, src: Any, t: Any, s: Any, col: Any) -> Any: ...
def sum_pair(d: Dims, t: Any, s: Any, col: Any) -> Any: ...
def owner(d: Dims, col: Any) -> Any: ...
def peer_at(bases: Any, p: Any) -> Any: ...
def push(
    put: Any,
    addr: Any,
    off: Any,
    name: Any,
    rank: Any,
    t: Any,
    s: Any,
    col: Any,
    vals: Any,
    d: Dims,
    two_hop: bool,
) -> None: ...
def reduce_pair(c: Any, own: Any, t: Any, s: Any, col: Any, d: Dims) -> tuple[Any, Any]: ...
def reduce_owned(
    c: Any,
    own: Any,
    off: Any,
    name: Any,
    t: Any,
    s: Any,
    col: Any,
    d: Dims,
) -> tuple[Any, Any]: ...
@traced
def _put_other(c: Any, p: Any, region: Any, at: Any, vals: Any) -> None: ...
def reduce_gathered(c: Any, own: Any, t: Any, s: Any, col: Any, d: Dims) -> tuple[Any, Any]: ...
