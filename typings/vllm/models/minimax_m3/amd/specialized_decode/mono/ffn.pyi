# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from enum import Enum
from vllm.models.deepseek_v41.amd.mono.common.ops import CM_SYS as CM_SYS, traced
from vllm.models.deepseek_v41.amd.mono.common.plan import BLOCKS as BLOCKS
from vllm.models.minimax_m3.amd.specialized_decode.mono.sync import ERROR_WORDS as ERROR_WORDS
_STREAM: Any
HIDDEN: int
INTER: int
EXPERTS: int
SHARED: int
TOPK: int
ROUTED_SCALE: float
EPS: float
LOG2E: float
MAX_TOKENS: int
COLS: int
FINAL_TASKS: int
TRIPLES: int
TASK_TRIPLES: int
SEAM_TASKS: int
ROUTER_PARTS: int
ROUTER_K: int
ROUTER_TASKS: int
UP_TILES: int
DOWN_TASKS: int
K1_STEPS: int
K2_STEPS: int
UP_WAVE_STEPS: int
NORM0: int
ROUTER0: int
SHARED0: int
ROUTED0: int
ERROR_BYTES: int
HANDSHAKE_BYTES: int
EPOCH_LIMIT: int
class Experts(Enum):
    ALL = 'all'
    SHARED = 'shared'
    ROUTED = 'routed'
@dataclass(frozen=True, slots=True)
class FfnBuild:
    tokens: int
    tp: int = 4
    experts: Experts = ...
    timeline: bool = False
    drop_mark: int = -1
    wait_ticks: int = ...
def slots(s: int) -> int: ...
def peer_half_bytes(tp: int) -> int: ...
def peer_bytes(tp: int) -> int: ...
def scratch_layout(s: int) -> dict[str, tuple[int, int]]: ...
def scratch_bytes(s: int) -> int: ...
EPOCH_MARKS: int
TL_STAGES: tuple[str, str, str, str, str, str, str, str, str, str, str]
TL_POINTS: int
EPOCH_WORDS: int
T_PICK_E: int
T_PICK_W: int
T_MASK: int
T_ESLOT: int
T_SLOT_E: int
T_SLOT_MASK: int
T_SLOT_TOK: int
T_SLOT_PICK: int
T_MISC: int
T_WAVE: int
T_WORDS: int
def put_word(c: Any, addr: Any, i: Any, word: Any) -> None: ...
@traced
def flag_after_stores(c: Any, addr: Any, i: Any, who: Any) -> None: ...
def attn_pair(c: Any, src: Any, t: Any, triple: Any) -> Any: ...
def ffn_pair(c: Any, src: Any, t: Any, colpair: Any) -> Any: ...
def triple_bits(buf: Any, t: Any, triple: Any) -> Any: ...
def bf16_bits_f32(bits: Any) -> Any: ...
@traced
def block_sum(c: Any, v: Any, slot: Any) -> Any: ...
@traced
def stage_push(c: Any, task: Any) -> None: ...
@traced
def stage_reduce(c: Any, task: Any) -> None: ...
@traced
def stage_norm(c: Any, t: Any) -> None: ...
@traced
def await_x(c: Any, tokens_n: Any) -> None: ...
def mfma_f32(a: Any, b: Any, acc: Any) -> Any: ...
@traced
def stage_router(c: Any, task: Any) -> None: ...
def _sigmoid(x: Any) -> Any: ...
@traced
def stage_route(c: Any, t: Any) -> None: ...
def tab_ld(c: Any, i: Any) -> Any: ...
def tab_st(c: Any, v: Any, i: Any) -> None: ...
@traced
def load_table(c: Any) -> None: ...
@traced
def shared_slot(c: Any) -> None: ...
def row_valid(c: Any, t: Any) -> Any: ...
def valid_mask(c: Any) -> Any: ...
def n_slots(c: Any) -> Any: ...
def slot_count(c: Any, u: Any) -> Any: ...
def slot_col(c: Any, cnt: Any) -> Any: ...
def _swiglu(g: Any, u: Any) -> Any: ...
def x_operands(c: Any, base: Any, row: Any, k_dwords: Any, st0: Any, steps: Any) -> list[Any]: ...
@traced
def stage_up(c: Any, u: Any, j: Any, weights: Any = None) -> None: ...
def up_weights(c: Any, rgs: Any, st0: Any) -> tuple[list[Any], list[Any]]: ...
@traced
def stage_down(c: Any, tasks: Any) -> None: ...
@traced
def stage_final(c: Any, task: Any) -> None: ...
@traced
def stamp(c: Any, k: Any) -> None: ...
@traced
def run_ffn(c: Any, bid: Any) -> None: ...
def kernel_name(key: FfnBuild) -> str: ...
def build_ffn(key: FfnBuild): ...
@traced
def refuse_wrap(c: Any, ep: Any) -> None: ...
@traced
def finish(
    c: Any,
    key: Any,
    epoch: Any,
    tag: Any,
    handshake: Any,
    inject: Any,
    peers: Any,
) -> None: ...
@traced
def injected_fault(c: Any, inject: Any) -> None: ...
@traced
def trade_faults(c: Any, tag: Any, peers: Any) -> None: ...
@traced
def epoch_end(c: Any, epoch: Any, tag: Any) -> None: ...
ALPHA: float
BETA: float
LIMIT: float
SITE_REDUCE: int
SITE_NORM: int
SITE_ROUTER: int
SITE_ROUTE: int
SITE_TABLE: int
SITE_UP: int
SITE_DOWN: int
SITE_FINAL: int
SITE_EPOCH: int
SITE_WRAP: int
SITE_HANDSHAKE: int
SITE_INJECT: int
SITE_PEER: int
__all__ = [
    'BLOCKS',
    'CM_SYS',
    'EPOCH_WORDS',
    'ERROR_WORDS',
    'Experts',
    'FfnBuild',
    'MAX_TOKENS',
    'build_ffn',
    'peer_bytes',
    'scratch_bytes',
]
