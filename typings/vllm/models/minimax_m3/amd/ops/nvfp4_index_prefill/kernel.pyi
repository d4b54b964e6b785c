# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
NW: int
ROWS_PER_WAVE: int
TILE_Q: int
BLK: int
D: int
ROW_BYTES: int
BLOCK_BYTES: int
RS_T: int
SLOT_T: int
N_SLOTS: int
LDS_BYTES: int
PAGE_CODES: int
PAGE_BYTES: int
GROUP: int
SPAN: int
STAGE_T: int
NI: int
MT: int
SENTINEL_INIT: float
SENTINEL_LOCAL: float
STAGE_W: int
RAW_SLOTS: int
DQ_AT: dict[int, tuple[int, ...]]
def _ir(v: Any) -> Any: ...
def _dma(rsrc: Any, lds_addr: Any, voff: Any, size: Any) -> None: ...
def _xlane_max4_pair(x: Any, y: Any) -> tuple[Any, Any]: ...
def tile_rows(
    pid: Any,
    i32_qt: Any,
    i32_nseg: Any,
    i32_nb: Any,
    arg_cu: Any,
    arg_seq: Any,
    heads: Any,
    tile_q: Any,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any]: ...
def segment_blocks(
    prefix: Any,
    row0: Any,
    seq_len: Any,
    seg: Any,
    i32_nseg: Any,
    heads: Any,
    tile_q: Any,
    align: Any,
) -> tuple[Any, Any, Any]: ...
def score_resources(
    arg_q: Any,
    arg_score: Any,
    i32_total_q: Any,
    i32_hs: Any,
    i32_S: Any,
    heads: Any,
) -> tuple[Any, Any]: ...
def page_lookup(arg_bt: Any, bt_row: Any, end: Any): ...
def with_sentinels(v: Any, blk: Any, nb: Any, i32_init: Any, i32_local: Any) -> Any: ...
def compile_score_prefill(heads: int = 1): ...
