# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
TILE_WORDS: int
QK_C: float
SM_SCALE: float
NEG_INF: float
def tw(t: Any, r: Any, w: Any) -> Any: ...
def perm(a: Any, b: Any, sel: Any) -> Any: ...
def ipos(positions: Any, t: Any) -> Any: ...
def window(r: Any, positions: Any, seq_lens: Any) -> tuple[Any, Any, Any, Any, Any, Any]: ...
def kv_load(
    cache: Any,
    block_table: Any,
    bt_width: Any,
    r: Any,
    blk: Any,
    lo: Any,
    hi: Any,
    tid: Any,
) -> tuple[Any, list[Any]]: ...
def kv_store(lds: Any, tk: Any, tv: Any, kw: Any, vw: Any, tid: Any) -> None: ...
def _slot_rows(r: Any, t: Any) -> tuple[Any, Any, Any, Any]: ...
def _dims(tid: Any) -> tuple[Any, Any, Any, Any]: ...
def qkv_pre(
    r: Any,
    qn: Any,
    kn: Any,
    cos_sin: Any,
    positions: Any,
    slots: Any,
    tid: Any,
) -> tuple[list[Any], list[Any], Any, Any, Any]: ...
def _un4(w: Any) -> list[Any]: ...
def _mma_unit(a: Any, b: Any, c: Any) -> Any: ...
def _lds8w(lds: Any, t: Any, r: Any, w0: Any) -> Any: ...
def _lds8c(lds: Any, t: Any, r: Any, w0: Any) -> Any: ...
def q_operand(lds: Any, wave: Any, l16: Any, g4: Any) -> Any: ...
def block_math(
    lds: Any,
    qb: Any,
    tk: Any,
    tv: Any,
    blk: Any,
    j: Any,
    p0: Any,
    lo: Any,
    hi: Any,
    l16: Any,
    g4: Any,
    mask: Any,
) -> tuple[Any, Any, Any]: ...
def store_partial(ap: Any, wave: Any, l16: Any, g4: Any, m: Any, ls: Any, o: Any) -> None: ...
def merge_task(
    t: Any,
    hq: Any,
    na: Any,
    ap0: Any,
    a8: Any,
    as8: Any,
    ml: Any,
    tid: Any,
    lane: Any,
    maxp: Any,
) -> None: ...
def block_acc(
    lds: Any,
    qb: Any,
    tk: Any,
    tv: Any,
    blk: Any,
    j: Any,
    p0: Any,
    lo: Any,
    hi: Any,
    l16: Any,
    g4: Any,
    m_run: Any,
    l_run: Any,
    o_run: Any,
    mask: Any,
) -> tuple[Any, Any, Any]: ...
def qkv_rows(
    r: Any,
    bA: Any,
    bB: Any,
    nfirst: Any,
    pre: Any,
    qkv: Any,
    cache: Any,
    lds: Any,
    tid: Any,
) -> None: ...
TQ: int
TK0: int
TV0: int
TK1: int
TV1: int
