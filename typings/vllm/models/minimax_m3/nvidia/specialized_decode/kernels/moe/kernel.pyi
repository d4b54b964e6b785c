# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda_driver  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
import cutlass.experimental.cuda as cuda  # type: ignore[import-not-found, import-untyped]
_CFG: Any | dict[Any, Any]
def _cfg(key: str, default: Any) -> Any: ...
H: int
I_TP: Any
TWO_I: Any
E_LOCAL: int
TOP_K: int
ROUTE_SCALE: float
SUM_EPS: float
M_MAX: Any
NCTA: Any
FUSED_ROUTER: bool
NROUTE: int
NGEMV: Any
LAG: Any
G_CAP: Any
NG_CAP: Any
XW: Any
THREADS: Any
GEMV_THREADS: int
ROUTER_VLLM: bool
SILU_VLLM: bool
SHARED: bool
LATE_TRIGGER: bool
EARLY_TRIG: bool
NOFENCE1: bool
SFA_ARR1: bool
AR_PRE: bool
AR_G3: bool
PF_NEXT: bool
PF_FC2: bool
B1_QB: Any
SF2_W6: bool
PW2: bool
PW2_WARP: int
PW2F: bool
PW2F_S2: Any
PWX: bool
Q2D: int
SF2_WARP: int
_B1_NBLK: Any
B1_QB_EFF: Any | int
ROLL_FC2: bool
PF_CHUNK: Any
PF_WHERE: Any
AR_W: Any
AR_ROWS: Any
AR_V3: bool
AR_CL: Any
AR_ND: Any
XSTAGE: bool
EXT_ROUTE: Any
ROUTE_REPL: Any
ROUTE_POLL_NS: Any
ROUTE_MAXT: Any
ROUTER_GEMV: bool
B1_X4: bool
FC1_PER_TOKEN: bool
PT5: bool
S_T_WORD: int | Any
NSH: Any | int
SH_I: Any
SH_ROWS: Any
SH_DROWS: int
SH_DT: int
SH_SPLIT: Any
SH_NB: Any
SH_KB: int
SH_DKB: Any
SH_DKT: Any
SH_GT: Any
SH_STAGES_GU: Any
SH_STAGES: Any
SHX_BAR: int
SH_PRETILE: bool
SH_ARR1: bool
SH_LATE: bool
SH_TRIG: bool
SH_STAGE_BYTES: int
MMA_M: int
KT_BYTES: int
INC_K: int
NUM_KB: int
N1: int
QS: int
R1: int
C1: int
U1: Any
K1_TILES: int
S1: int
NUM_BYTES_A: int
NUM_BYTES_BOX1: int
SF1_KA: int
SF1_RB: Any
NUM_BYTES_SFA_RAW: int
NUM_WORDS_SFA_RAW: int
NUM_BYTES_SFA: int
NUM_WORDS_SFA: int
NUM_BYTES_B1: int
NUM_SFB1_ATOMS: int
R2: int
NB2: int
KT2: Any
KB2_LAST: Any
def _nkb2(t2: int) -> int: ...
SF2_KA: Any
SF2_RB: int
N2: int | Any
NUM_BYTES_B2: int | Any
NB2_CAP: Any
UNITS_ROW: Any
H_ROW: Any
HB_REPL: Any
HB_STRIDE: Any
PARTIAL_EMPTY: int
EPI_THREADS: int
EPI_BAR: int
ROUTE_BAR: int
GEMV_BAR: int
B2_BAR: int
TD_STRIDE: int
HANG_CAP: int
TOPK_BAR: int
B1_AFTER_TOPK: bool
TOPK2_BAR: int
EARLY0: bool
EARLY0_N: Any
RW_EXTRA: int | Any
NRW0: int | Any
NRW: int | Any
LG_REPL: Any
GEMV_SMEM: bool
LG_STRIDE: Any
POLL_NS: Any
B2_POLL_NS: Any
B2IMG: bool
IMG_B2: Any
IMG_SF: Any
IMG_BYTES: Any
CNT_PER_CALL: Any
B2IMG_NS: Any
PAD_X: bool
B2_REPL: Any
B2_GS: Any
B2_SHARD: Any
B2_NCOPY: Any
B2_CSTRIDE: Any | int
B2CNT_WORDS: Any
W_WARP: int
X_WARP: int
S_WARP: int
MMA_WARP: int
E0_W8: Any | bool
E0_WARP: int
E1_N: int
E0_BAR: int
E1_BAR: int
E0_ARRIVE: bool
E0_OFFLOAD: Any | bool
EVICT_FIRST: int
_LOG2E: float
LD_POW2: int
NB2BUF: Any
SMEM_SLACK: Any
_FIXED_SMEM: Any
SFA_CP: bool
SFA_BULK: bool
_RAW_STAGE: int
_STAGE_SMEM: int
_STAGES_FIT: Any
ACC1_COL: int
ACC2_COL: int
SFB1_COL: int
SFB2_COL: int
SFA1_COL: Any
STAGES: Any
S1R: Any
TMEM_COLS: int
AR_IN: bool
AR_IN_W: Any
AR_IN_CL: Any
SH_PF_ON: bool
ARIN_NCC: int
ARIN_J: Any
ARIN_TC: Any
ARIN_PER: Any
ARIN_EMPTY: int
_OFF_SFAR: Any
_OFF_SFA: Any
_OFF_B1: Any
_OFF_B2: Any
_OFF_SFB2: Any
BIG: Any
_SB_A: int
_SB_RAW: int | Any | None
_SH_XCH_BYTES: Any
_SH_FIX: Any
SH_NST: int | Any
_SB_SPL: int | Any
_SB_BX: int | Any
_SB_BH: Any
_SB_XC: Any
_SB_HC: Any
_SB_XCH: Any
_SB_GU: Any
_SB_END: Any
SH_ACC_GU: int
SH_ACC_DN: Any
SH_SFA: Any
SH_SFB_GU: Any
SH_SFB_DN: Any
SH_PF: int | Any
SH_TMEM: int
def _asm(
    ret: Any,
    args: Any,
    ptx: Any,
    cons: Any,
    side: Any = False,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def _ld_volatile_s32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _st_global_b32_if(
    addr: Any,
    value: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _bf16x2_word(lo: Any, hi: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def _ar_push(arp: Any, v: Any, low: Any, t: Any, cl: Any) -> None: ...
def _ar_parity(arp: Any, t: Any, cl: Any) -> Any: ...
def _ar_push_pre(ard: Any, parity32: Any, v: Any, low: Any, t: Any, cl: Any) -> None: ...
def _ar_push_g3(ard: Any, v: Any, low: Any, t: Any, cl: Any) -> None: ...
@dsl_user_op
def _bar_arrive(bar_id: int, threads: int, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _st_relaxed_u32(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _ld_relaxed_u32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _st_relaxed_u64(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _ld_relaxed_u64(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _nanosleep(ns: int, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _rcp(a: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _fma_rn(a: Any, b: Any, c: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _add_rn(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _sub_rn(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _mul_rn(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _e4m3_bits(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _e4m3_to_f32(b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _e2m1x2(hi: Any, lo: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ex2(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _bf16_round(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _redux_max_u32(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _bf16_bits(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ue8m0_rp(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _e4m3x2(hi: Any, lo: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _min_xorsign_abs(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _div_rn(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _div_full(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ex2_full(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _l2_prefetch(addr: Any, nbytes: Any, *, loc: Any = None, ip: Any = None) -> None: ...
def _mx_osc(amax: Any) -> tuple[Any, Any]: ...
def _mx_words(v: Any, osc: Any) -> list[Any]: ...
def _twiddle(score: Any) -> Any: ...
@cute.jit
def _wait(bar: cutlass.Array, parity: Any) -> None: ...
def _tptr(base_row: Any, col: Any, dtype: Any = ...) -> Any: ...
@dsl_user_op
def _match_any(value: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@cute.jit
def _waitd(
    bar: cutlass.Array,
    parity: Any,
    tdbg: cutlass.Array,
    site: cutlass.Constexpr,
) -> None: ...
@cute.jit
def _adv1(stage: Any, phase: Any) -> tuple[Any, Any]: ...
@cute.jit
def _adv2(stage: Any, phase: Any) -> tuple[Any, Any]: ...
@cute.jit
def _adv(stage: Any, phase: Any) -> tuple[Any, Any]: ...
@cute.jit
def _seg(i0: Any, i1: Any, k: Any) -> tuple[Any, Any, Any]: ...
@cute.jit
def _nsegs(i0: Any, i1: Any) -> Any: ...
@cute.jit
def _ug_slot(ug: Any) -> Any: ...
@cute.jit
def _ug_c(ug: Any) -> Any: ...
@cute.jit
def _sfb1_to_tmem(
    warp: Any,
    lane: Any,
    base_row: Any,
    base_col: Any,
    src: cutlass.Array,
    b1_ready: cutlass.Array,
) -> None: ...
@cute.jit
def _b1_addr(t: Any, kb16: Any) -> Any: ...
@cute.jit
def _build_b1(
    tidx: Any,
    warp: Any,
    lane: Any,
    base_row: Any,
    base_col: Any,
    x32: cutlass.Array,
    xsf32: cutlass.Array,
    sB1: cutlass.Array,
    b1_ready: cutlass.Array,
) -> None: ...
@cute.jit
def _build_b1_fused(
    tidx: Any,
    warp: Any,
    lane: Any,
    base_row: Any,
    base_col: Any,
    xb32: cutlass.Array,
    sfsc: cutlass.Array,
    sB1: cutlass.Array,
    s_xsf: cutlass.Array,
    b1_ready: cutlass.Array,
) -> None: ...
@cute.jit
def _swiglu_quant(
    xv: Any,
    gate_raw: Any,
    is_up: Any,
    a: Any,
    c: Any,
    alpha: Any,
    beta: Any,
    lim: Any,
) -> tuple[Any, Any]: ...
@cute.jit
def _plan_range(s_plan: cutlass.Array, p: Any) -> tuple[Any, Any]: ...
@cute.jit
def _sh_issue(
    lane: Any,
    sid: Any,
    g: Any,
    s_big: cutlass.Array,
    sh_full: cutlass.Array,
    tma_gu: Any,
    tma_dn: Any,
    gusf: cutlass.Array,
    dnsf: cutlass.Array,
) -> None: ...
@dsl_user_op
def _red_release_add(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _ld_acquire_u32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _fence_proxy_async_global(*, loc: Any = None, ip: Any = None) -> None: ...
@cute.jit
def _sfa_to_tmem(sSFA: cutlass.Array, stage: Any, base_row: Any, base_col: Any) -> None: ...
@cute.jit
def _sf1_cp(
    lane: Any,
    stage: Any,
    sf_line: Any,
    c: Any,
    sSFA: cutlass.Array,
    s1w: cutlass.Array,
    ab_full: cutlass.Array,
) -> None: ...
@cute.jit
def _sf2_cp(
    lane: Any,
    stage: Any,
    g: Any,
    blk: Any,
    t2: Any,
    n_here: Any,
    s_el: cutlass.Array,
    sSFA: cutlass.Array,
    s2w: cutlass.Array,
    ab_full: cutlass.Array,
) -> None: ...
@dsl_user_op
def _atom_add_release(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _st_release_u32(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _rsqrt_approx(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ld_v4_u32(
    addr: Any,
    volatile: bool = False,
    cg: bool = False,
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
@dsl_user_op
def _st_v4_u32(
    addr: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _mbar_arrive_n(mbar_smem: Any, n: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _bulk_g2s(
    dst_smem: Any,
    src_gaddr: Any,
    nbytes: Any,
    mbar_smem: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@cute.jit
def _ar_in_reduce(
    tidx: Any,
    warp: Any,
    lane: Any,
    bx: Any,
    desc: Any,
    s_big: cutlass.Array,
    s_par: cutlass.Array,
    xb32: cutlass.Array,
    s_misc: cutlass.Array,
    tdbg: cutlass.Array,
    ar_bar: cutlass.Array,
) -> None: ...
@cute.jit
def _ar_in_rearm(tidx: Any, bx: Any, desc: Any, s_par: cutlass.Array) -> None: ...
@cute.jit
def _pf_next(arp: cutlass.Array, cid: Any, lane: Any, nthr_ctas: cutlass.Constexpr) -> None: ...
@cute.jit
def _shared_cta(
    tidx: Any,
    warp: Any,
    lane: Any,
    sid: Any,
    s_big: cutlass.Array,
    sh_bar: cutlass.Array,
    epochs: cutlass.Array,
    tdbg: cutlass.Array,
    bx: Any,
    xb32: cutlass.Array,
    tma_gu: Any,
    tma_dn: Any,
    gusf: cutlass.Array,
    dnsf: cutlass.Array,
    hx: cutlass.Array,
    dnx: cutlass.Array,
    arp: cutlass.Array,
    tmem_ptr_i32: cutlass.Array,
    gu8: cutlass.Array,
    dn8: cutlass.Array,
) -> None: ...
@cute.kernel
def m3_moe_kernel(
    tma_a1_desc: cutlass.GridConstant[cuda.TensorMap],
    tma_a2_desc: cutlass.GridConstant[cuda.TensorMap],
    tma_s1_desc: cutlass.GridConstant[cuda.TensorMap],
    tma_s2_desc: cutlass.GridConstant[cuda.TensorMap],
    tma_gu_desc: cutlass.GridConstant[cuda.TensorMap],
    tma_dn_desc: cutlass.GridConstant[cuda.TensorMap],
    logits: cutlass.Array,
    bias: cutlass.Array,
    x32: cutlass.Array,
    xsf32: cutlass.Array,
    escal: cutlass.Array,
    plan: cutlass.Array,
    partials: cutlass.Array,
    hbuf32: cutlass.Array,
    epochs: cutlass.Array,
    out: cutlass.Array,
    route_dbg: cutlass.Array,
    tdbg: cutlass.Array,
    xb32: cutlass.Array,
    rw: cutlass.Array,
    sfsc: cutlass.Array,
    lgbuf: cutlass.Array,
    guw: cutlass.Array,
    gusf: cutlass.Array,
    dnw: cutlass.Array,
    dnsf: cutlass.Array,
    hx: cutlass.Array,
    dnx: cutlass.Array,
    arp: cutlass.Array,
    s1w: cutlass.Array,
    s2w: cutlass.Array,
    img32: cutlass.Array,
    b2cnt: cutlass.Array,
) -> None: ...
@cute.jit
def m3_moe(
    a1_tensor: cute.Tensor,
    sfa1_tensor: cute.Tensor,
    a2_tensor: cute.Tensor,
    sfa2_tensor: cute.Tensor,
    logits: cute.Tensor,
    bias: cute.Tensor,
    x32: cute.Tensor,
    xsf32: cute.Tensor,
    escal: cute.Tensor,
    plan: cute.Tensor,
    partials: cute.Tensor,
    hbuf32: cute.Tensor,
    epochs: cute.Tensor,
    out: cute.Tensor,
    route_dbg: cute.Tensor,
    tdbg: cute.Tensor,
    xb32: cute.Tensor,
    rw: cute.Tensor,
    sfsc: cute.Tensor,
    lgbuf: cute.Tensor,
    guw: cute.Tensor,
    gusf: cute.Tensor,
    dnw: cute.Tensor,
    dnsf: cute.Tensor,
    hx: cute.Tensor,
    dnx: cute.Tensor,
    arp: cute.Tensor,
    s1w: cute.Tensor,
    s2w: cute.Tensor,
    img32: cute.Tensor,
    b2cnt: cute.Tensor,
    stream: cuda_driver.CUstream,
) -> None: ...
_err: Any
