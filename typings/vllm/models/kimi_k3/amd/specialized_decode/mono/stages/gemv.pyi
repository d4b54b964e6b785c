# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.kimi_k3.amd.specialized_decode.mono.common.ops import traced
ROWS: int
KCH: int
LDS_PAD: int
TILE: int
XTILE_BYTES: int
def tile_rows(k: Any) -> Any: ...
def token_tiles(s: Any, n: Any = ...) -> list[Any]: ...
def chunks(k: Any) -> tuple[Any, Any]: ...
def loads(
    lane: Any,
    wave: Any,
    w: Any,
    row0: Any,
    k: Any,
    nt: Any = True,
    ldk: Any = None,
    k0: Any = 0,
) -> list[Any]: ...
def mfmas(lane: Any, wave: Any, xl: Any, xrow: Any, k: Any, s: Any, ops: Any) -> Any: ...
def const_live(per: Any, n: Any) -> Any: ...
@traced
def rows_to_lds(
    tid: Any,
    src: Any,
    k: Any,
    s: Any,
    xl: Any,
    xrow: Any,
    cm: Any = 0,
    ldk: Any = None,
    k0: Any = 0,
    t0: Any = 0,
) -> None: ...
def dev_rows_to_lds(
    tid: Any,
    src: Any,
    k: Any,
    s: Any,
    xl: Any,
    xrow: Any,
    t0: Any = 0,
) -> None: ...
