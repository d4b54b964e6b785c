# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from vllm.models.muse_spark.amd.mono.kernels.dev import traced
HID: int
DM: int
INTER: int
E: int
TOPK: int
W: int
EL: int
ROUTE_EPS: float
PRE_EPS: float
POST_EPS: float
XPAD: int
HROW: int
AROW: int
KCH: int
FCH: int
W2_BYTES: int
W2S_BYTES: int
KQ: int
NG: int
XQ: int
XQROW: int
TL_POINTS: int
REGION_IDS: dict[str, int]
HEALTH_WORDS: int
QKV_ROWS: int
QKVG_ROWS: int
OK_K: int
NQTILES: int
NQT: int
def bf_tile_load_mma(wbase, row16, ldk, k, lane, cm=...): ...
def bf_mma_operand(ops, qq, lane): ...
def bf_tile_load(wbase, row16, ldk, k, lane): ...
def okey(v): ...
@traced
def route_token(tkns, bias_v, lgss, tid, lane, rt): ...
def sel_peer(pl, d): ...
def fp4_mma(ops, base, bl, brow, lane, acc, c, jpar, rows, row0=0): ...
def o_gate(xv, gv): ...
def mx_chunk(ok, w, ws, rbase, k, c, lane, g, r, nbytes, sbytes): ...
def dn_loads(w2, w2s, w_post, etab, task, lane, wave, ok, nv=None): ...
@traced
def task_ring(load, compute, q, task, it, end, unr, *args): ...
@dataclass(frozen=True, slots=True)
class Build:
    S: int = 8
    next_rope: bool = True
    attn: str = ''
def _lay(items): ...
def scratch_layout(S, world=...): ...
def peer_layout(S, world=...): ...
_BUILDS: dict[Any, Any]
def build(key: Build): ...
def build_vllm(S=8, W=8, next_rope=True, attn=''): ...
HQ: int
HKV: int
HD: int
QROWS: int
KROWS: int
