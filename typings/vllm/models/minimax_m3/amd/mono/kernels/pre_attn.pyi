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
def page16_of(slot): ...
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
def _ld_bf16x4(r, k): ...
def ld_raw8(r, lt): ...
def bf16x8_f32(raw): ...
def head_rope_inputs(tk, gamma, d0, cos_sin, positions): ...
def head_norm_rope(e, lane, gw4, cs, sn, eps): ...
@traced
def emit_pre_attn(tid, bid, lane, wave, x8, red, mb_put, mb_put_words, mb_poll, qkv_mb, x8_mb, x8s_mb, stamp, eps, tokens, heads, ptrs, signal=None, long_step=None): ...
K1_ARGS: tuple[str, str, str, str, str, str, str, str, str, str, str, str]
@traced
def emit_k1(tid, bid, lane, wave, x8, red, qs, stamp, step, layer, eps, index_scale, tokens, q_len, init_blocks, local_blocks, heads, ptrs, bt_width, signal=False): ...
TL_POINTS: int
Q_OFF: int
K_OFF: int
V_OFF: int
