# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.deepseek_v4.amd.mono.common.ops import traced
ROWS: int
TILE: int
def ld_f32(ptr: Any, i: Any) -> Any: ...
def ld_bf(ptr: Any, i: Any) -> Any: ...
def token_tiles(s: Any) -> list[Any]: ...
def tile_rows(s: Any) -> Any: ...
LDS_PAD: int
def lds_row(words: Any) -> Any: ...
def lds_at(u: Any, row: Any) -> Any: ...
def lds_tail(k: Any) -> Any: ...
def plus(t0: Any, v: Any) -> Any: ...
def _fp8_step_load(
    c: Any,
    r_w: Any,
    r_ws: Any,
    k: Any,
    rg: Any,
    st: Any,
    row_major: Any = False,
) -> tuple[Any, Any, Any]: ...
def _fp8_step_mfma(
    c: Any,
    k: Any,
    xl: Any,
    xsl: Any,
    st: Any,
    ops: Any,
    acc: Any,
    live: Any = None,
    rows: Any = None,
) -> Any: ...
def _gemv_steps(c: Any, k: Any, split: Any, tiled: Any = False) -> list[Any]: ...
def gemv_fp8_loads(
    c: Any,
    w: Any,
    ws: Any,
    k: Any,
    rg: Any,
    split: Any = None,
    tiled: Any = False,
    row_major: Any = False,
) -> list[Any]: ...
def gemv_fp8_mfmas(
    c: Any,
    k: Any,
    xl: Any,
    xsl: Any,
    red: Any,
    ops: Any,
    split: Any = None,
    tiled: Any = False,
    rows: Any = None,
) -> None: ...
@traced
def poll_copy(c: Any, idx: Any, width: Any, spans: Any, live: Any = None) -> None: ...
@traced
def _poll_store_batches(c: Any, chunks: Any) -> None: ...
