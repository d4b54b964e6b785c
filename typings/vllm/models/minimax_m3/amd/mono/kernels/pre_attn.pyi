# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.minimax_m3.amd.mono.kernels.common import traced
FP8_MAX: float
ROWS_PER_TASK: int
K_CHUNKS: int
CHUNKS_PER_WAVE: int
N_HEAD_TASKS: int
IK_TASK: int
HEAD_ROW_GROUPS: int
ELEMS: int
PAGE_BYTES: int
def page16_of(slot: Any) -> Any: ...
ONE_GEMV: int
OTHER_GEMV: int
HT0: int
NT0: int
XT0: int
_CURRENT_STREAM: Any
SCRATCH_QKV: int
SCRATCH_X8: int
SCRATCH_X8S: int
SCRATCH_HDONE: int
SCRATCH_RDONE: int
SCRATCH_BYTES: int
def _ld_bf16x4(r: Any, k: Any) -> list[Any]: ...
def ld_raw8(r: Any, lt: Any) -> Any: ...
def bf16x8_f32(raw: Any) -> list[Any]: ...
def head_rope_inputs(
    tk: Any,
    gamma: Any,
    d0: Any,
    cos_sin: Any,
    positions: Any,
) -> tuple[list[Any], list[Any], list[Any]]: ...
def head_norm_rope(e: Any, lane: Any, gw4: Any, cs: Any, sn: Any, eps: Any) -> list[Any]: ...
@traced
def emit_pre_attn(
    tid: Any,
    bid: Any,
    lane: Any,
    wave: Any,
    x8: Any,
    red: Any,
    mb_put: Any,
    mb_put_words: Any,
    mb_poll: Any,
    qkv_mb: Any,
    x8_mb: Any,
    x8s_mb: Any,
    stamp: Any,
    eps: Any,
    tokens: Any,
    heads: Any,
    ptrs: Any,
    signal: Any = None,
    long_step: Any = None,
) -> None: ...
K1_ARGS: tuple[str, str, str, str, str, str, str, str, str, str, str, str]
@traced
def emit_k1(
    tid: Any,
    bid: Any,
    lane: Any,
    wave: Any,
    x8: Any,
    red: Any,
    qs: Any,
    stamp: Any,
    step: Any,
    layer: Any,
    eps: Any,
    index_scale: Any,
    tokens: Any,
    q_len: Any,
    init_blocks: Any,
    local_blocks: Any,
    heads: Any,
    ptrs: Any,
    bt_width: Any,
    signal: Any = False,
) -> None: ...
TL_POINTS: int
Q_OFF: int
K_OFF: int
V_OFF: int
