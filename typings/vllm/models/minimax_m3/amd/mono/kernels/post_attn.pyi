# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.minimax_m3.amd.mono.config import IndexHeads
FP8_MAX: float
NEG: float
PAGE_BYTES: int
XN_SLICE: int
W13_ROWS: int
W13_BYTES: int
W2_BYTES: int
W13_SCALE_COLS: int
W2_SCALE_COLS: int
F8_TILE: int
SH8_W13_BYTES: int
SH8_W2_BYTES: int
SH8_S13_BYTES: int
SH8_S2_BYTES: int
SH_ARGS: tuple[str, str, str, str]
_CURRENT_STREAM: Any
def _f32(x: float) -> float: ...
TL_POINTS: int
K1_STAMPS: dict[int, int]
RANK_SPLIT: int
RANK_LANES: tuple[int, int, int]
KEY_NONE: int
CAND_BATCH: int
def scale_index(row: Any, col: Any, cols: Any) -> Any: ...
def build_post_attn_kernel(
    npes: int,
    sm_scale: float,
    eps: float,
    route_scale: float,
    shared_weight: float,
    swiglu_limit: float,
    init_blocks: int,
    local_blocks: int,
    tokens: int = 1,
    timeline: bool = False,
    fuse_k1: bool = False,
    heads: IndexHeads = ...,
    shared_fp8: bool = False,
): ...
SH_W13: int
SH_S13: int
SH_W2: int
SH_S2: int
