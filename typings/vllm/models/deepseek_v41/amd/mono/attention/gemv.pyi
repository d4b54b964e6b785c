# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.deepseek_v41.amd.mono.attention.device import traced
LDS_PAD: int
RED: int
def lds_row(words: Any) -> Any: ...
def lds_at(u: Any, row: Any) -> Any: ...
def _steps(c: Any, nsteps: Any, split: Any, tiled: Any) -> list[Any]: ...
def _step_load(
    c: Any,
    r_w: Any,
    r_ws: Any,
    k: Any,
    row0: Any,
    st: Any,
    pred: Any = None,
) -> tuple[Any, Any, Any]: ...
def _step_load_942(
    r_w: Any,
    r_ws: Any,
    k: Any,
    row0: Any,
    lane: Any,
    st: Any,
) -> tuple[Any, Any, Any]: ...
def gemv_loads(
    c: Any,
    w: Any,
    ws: Any,
    k: Any,
    row0: Any,
    split: Any = None,
    tiled: Any = False,
    kbeg: Any = 0,
    nsteps: Any = None,
    pred: Any = None,
) -> list[Any]: ...
def _step_mfma(
    c: Any,
    nsteps: Any,
    xl: Any,
    xsl: Any,
    st: Any,
    ops: Any,
    acc: Any,
    live: Any,
    rows: Any,
) -> Any: ...
def _step_mfma_942(
    xl: Any,
    xsl: Any,
    x_row: Any,
    s_row: Any,
    st: Any,
    col: Any,
    j: Any,
    ops: Any,
    acc: Any,
    live: Any,
) -> Any: ...
def gemv_mfmas(
    c: Any,
    k: Any,
    xl: Any,
    xsl: Any,
    red: Any,
    ops: Any,
    split: Any = None,
    tiled: Any = False,
    rows: Any = 16,
    nsteps: Any = None,
) -> None: ...
def row_sum(red: Any, r: Any, t: Any, waves: Any = None) -> Any: ...
def span_items(width: Any, n: Any) -> tuple[Any, Any, Any]: ...
def rows_loads(
    c: Any,
    words_base: Any,
    codes_base: Any,
    stride_w: Any,
    off_w: Any,
    words: Any,
    stride_g: Any,
    off_g: Any,
    groups: Any,
    t0: Any,
    n: Any,
    pred: Any = None,
) -> list[Any]: ...
@traced
def _store_span(c: Any, regs: Any, width: Any, dst: Any, n: Any) -> None: ...
def rows_store(c: Any, regs: Any, words: Any, groups: Any, xl: Any, xsl: Any, n: Any) -> None: ...
