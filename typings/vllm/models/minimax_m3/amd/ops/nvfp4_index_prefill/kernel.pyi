# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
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
def _ir(v): ...
def _dma(rsrc, lds_addr, voff, size): ...
def _xlane_max4_pair(x, y): ...
def tile_rows(pid, i32_qt, i32_nseg, i32_nb, arg_cu, arg_seq, heads, tile_q): ...
def segment_blocks(prefix, row0, seq_len, seg, i32_nseg, heads, tile_q, align): ...
def score_resources(arg_q, arg_score, i32_total_q, i32_hs, i32_S, heads): ...
def page_lookup(arg_bt, bt_row, end): ...
def with_sentinels(v, blk, nb, i32_init, i32_local): ...
def compile_score_prefill(heads: int=1): ...
