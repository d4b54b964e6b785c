# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from vllm.models.deepseek_v4.amd.mono.common.plan import cdiv as cdiv
HIDDEN: int
Q_RANK: int
N_HEADS: int
O_GROUPS: int
INDEX_TOPK: int
EXPERTS: int
TOPK: int
MOE_INTER: int
SHARED_INTER: int
ROUTED_SCALE: float
SWIGLU_LIMIT: float
NORM_EPS: float
HC_SINKHORN: int
HC_EPS: float
HC_POST_MULT: float
MAX_TOKENS: int
TWO_HOP_ROWS: int
HC: int
HEAD_DIM: int
ROPE: int
NOPE: int
HALF: int
KV_DIM: int
O_RANK: int
WINDOW: int
EXPERT_PAD: int
ROWS: int
TILE: int
HEAD_TILE: int
WOA_ROWS: int
UG_PART: int
WQKV_KPARTS: int
QKV_ROWS: int
X_WORDS: int
X_GROUPS: int
WQKV_TASKS: int
WOB_TASKS: int
DOWN_TASKS: int
def ld(k: int) -> int: ...
@dataclass(frozen=True, slots=True)
class Dims:
    tp: int
    topk: int = 0
    def __post_init__(self) -> None: ...
    @property
    def heads(self) -> int: ...
    @property
    def head_tiles(self) -> int: ...
    @property
    def groups(self) -> int: ...
    @property
    def group_k(self) -> int: ...
    @property
    def o_rows(self) -> int: ...
    @property
    def q_rows(self) -> int: ...
    @property
    def wqb_tasks(self) -> int: ...
    @property
    def woa_tasks(self) -> int: ...
    @property
    def topk_width(self) -> int: ...
    @property
    def keys(self) -> int: ...
    @property
    def inter_real(self) -> int: ...
    @property
    def inter(self) -> int: ...
    @property
    def sh_inter(self) -> int: ...
    @property
    def shared_tasks(self) -> int: ...
    @property
    def mid_words(self) -> int: ...
    @property
    def down_scale_cols(self) -> int: ...
def token_tiles(s: Any) -> list[Any]: ...
def tile_rows(s: Any) -> Any: ...
__all__ = ['Dims', 'cdiv', 'ld', 'tile_rows', 'token_tiles']
