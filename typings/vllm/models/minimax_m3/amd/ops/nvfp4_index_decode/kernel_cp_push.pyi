# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
WORLD: int
BLK: int
D: int
CP_CH: int
PAGE_CODES: int
PAGE_BYTES: int
MT: int
SYS: int
MAX_ROWS: int
SC_FLAGS: int
SC_DONE: int
SC_MAX_WG: int
SC_IQ: int
SC_MAX_REQS: int
FLAG_BYTES: int
CNT_SC: int
CNT_WORDS: int
CHS: tuple[int, int, int]
def _flag_read(addr): ...
def _sel4(p, a0, a1, a2, a3): ...
GRID_SMALL_REQS: int
NW: int
QD: int
WIN: int
MAX_REQS: int
QL: int
QLS: tuple[int, int]
HEADS: int
def _uni(x): ...
def _min(a, b): ...
def _max(a, b): ...
def _wave_scan(x, lane): ...
def compile_score_push(ql: int=..., ch: int=...): ...
GRID_SMALL: int
GRID: int
