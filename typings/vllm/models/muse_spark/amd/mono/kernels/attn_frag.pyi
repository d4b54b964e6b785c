# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _io import BufferedReader, _BufferedReaderStream
NH: int
WIN_SWA: int
KP: int
KPW: int
NEG: float
PGMAX: int
VLLM_MAX_KEYS: int
REGION_IDS: dict[str, int]
DESC_WORDS: int
TABLE_ROWS: int
P_O: int
P_ML: int
P_SF: int
P_IF: int
P_AO: int
P_END: int
def part_bytes(): ...
def default_cpg(NR, swa): ...
def make(NR, swa, maxk=..., nq=..., qcm=0, kvcm=None): ...
_SRC_HASH: str
def vllm_scale_word(scale): ...
def vllm_desc(q, kv_cache, block_table, seq_lens, out, part, nreq, scale): ...
HKV: int
QPK: int
HD: int
BS: int
TILE: int
NQ: int
_f: BufferedReader[_BufferedReaderStream]
