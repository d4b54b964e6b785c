# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda_driver  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import cutlass.experimental.cuda as cuda  # type: ignore[import-not-found, import-untyped]
from cutlass import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
H: int
CL: int
THREADS: int
BTH: int
KS: int
HD: int
MAX_ROWS: int
TILES: int
SMW: int
SMWSF: int
XTILE: int
SMX: int
XATOM: int
SMXSF: int
SMEM: int
NACC: int
XQ_BUF: int
XSF_BUF: int
CTR_LEN: int
SYNC_LEN: int
EMPTY: int
SPIN_CAP: int
PEER_TABLE: int
BND_THREADS: int
TMEM_COLS_FULL: int
def asl(maxt: int) -> dict[Any, Any]: ...
def _asm(
    ret: Any,
    args: Any,
    text: Any,
    cons: Any,
    side: Any = True,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
def _outs(out: Any, n: Any, cls: Any, loc: Any = None, ip: Any = None) -> list[Any]: ...
def _struct(n: Any, f32: Any = False) -> Any: ...
def _i32t() -> Any: ...
def _f32t() -> Any: ...
def _i64t() -> Any: ...
@dsl_user_op
def fop(op: Any, a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ffma(a: Any, b: Any, c: Any, ftz: Any = False, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def f1(op: Any, a: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def fneg(a: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16_round(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x2(lo: Any, hi: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def bf_lo(w: Any) -> Any: ...
def bf_hi(w: Any) -> Any: ...
@dsl_user_op
def e4m3x2(lo: Any, hi: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ue8m0(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ue8m0_value(code: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def zero_byte_mask(t: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shfl_xor(v: Any, off: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldg_v4(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ldg_v2(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ldg_b32(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldg_u16(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldg_b64(addr: Any, pred: Any, dflt: Any = -1, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldg_nc_b32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldv_v4(addr: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ldv_v4_pred(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ldv_b32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def stg_v4(
    addr: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def stg_v2(addr: Any, w0: Any, w1: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stg_b32(addr: Any, w: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stg_u8(addr: Any, w: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def lds_b32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldsv_b32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def lds_f32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def lds_v4_f32(addr: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def sts_b32(addr: Any, w: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ptx(text: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ptx_r(text: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ptx_rr(text: Any, a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ptx_p(text: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ptx_rp(text: Any, a: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ptx_rrp(text: Any, a: Any, b: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def sts_b32_pred(addr: Any, w: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def poll_empty(
    addr: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
@dsl_user_op
def cluster_ctarank(*, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def mapa(addr: Any, rank: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def st_async(
    dst: Any,
    w: Any,
    bar: Any,
    pred: Any = 1,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def mbar_wait(bar: Any, parity: Any, sem: Any = '', *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def bulk_g2s(
    dst: Any,
    src: Any,
    nbytes: Any,
    bar: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def tma_2d(
    dst: Any,
    tmap: Any,
    c0: Any,
    c1: Any,
    bar: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def tc_cp(text: Any, taddr: Any, desc: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def tc_mma_ss(
    d: Any,
    da: Any,
    db: Any,
    idesc: Any,
    acc: Any,
    sfa: Any,
    sfb: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def tc_mma_ts(
    d: Any,
    ta: Any,
    db: Any,
    idesc: Any,
    acc: Any,
    sfa: Any,
    sfb: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def tc_ld8(taddr: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def tc_ld16(taddr: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def poll_x(
    pend: Any,
    g0: Any,
    g1: Any,
    g2: Any,
    g3: Any,
    gw: Any,
    s0: Any,
    s1: Any,
    s2: Any,
    s3: Any,
    sw: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def trap_if(cond: Any, *, loc: Any = None, ip: Any = None) -> None: ...
def sdesc(saddr: Any, lbo: int, sbo: int, layout: int) -> Any: ...
def b2i(b: Any) -> Any: ...
@cute.kernel
def front_kernel(
    tmw: cutlass.GridConstant[cuda.TensorMap],
    x: cutlass.Int64,
    x2: cutlass.Int64,
    fc2: cutlass.Int64,
    perm: cutlass.Int64,
    scales: cutlass.Int64,
    residual: cutlass.Int64,
    norm_w: cutlass.Int64,
    out_residual: cutlass.Int64,
    ws_uc: cutlass.Int64,
    flags: cutlass.Int64,
    xq: cutlass.Int64,
    xsf: cutlass.Int64,
    ctr: cutlass.Int64,
    wsf: cutlass.Int64,
    q_w: cutlass.Int64,
    k_w: cutlass.Int64,
    iq_w: cutlass.Int64,
    ik_w: cutlass.Int64,
    cos_sin: cutlass.Int64,
    positions: cutlass.Int64,
    slot: cutlass.Int64,
    islot: cutlass.Int64,
    kv_cache: cutlass.Int64,
    index_cache: cutlass.Int64,
    q_out: cutlass.Int64,
    q_fp8: cutlass.Int64,
    index_q: cutlass.Int64,
    m_qsl: cutlass.Int64,
    m_seq: cutlass.Int64,
    m_bt: cutlass.Int64,
    m_nvalid: cutlass.Int64,
    m_sl: cutlass.Int64,
    m_pt: cutlass.Int64,
    p0: cutlass.Int64,
    p1: cutlass.Int64,
    p2: cutlass.Int64,
    p3: cutlass.Int64,
    p4: cutlass.Int64,
    p5: cutlass.Int64,
    p6: cutlass.Int64,
    p7: cutlass.Int64,
    p8: cutlass.Int64,
    p9: cutlass.Int64,
    p10: cutlass.Int64,
    p11: cutlass.Int64,
    p12: cutlass.Int64,
    p13: cutlass.Int64,
    p14: cutlass.Int64,
    p15: cutlass.Int64,
    rows: cutlass.Int32,
    rank: cutlass.Int32,
    npeers: cutlass.Int32,
    topk: cutlass.Int32,
    scale_fp32: cutlass.Int32,
    single_round: cutlass.Int32,
    eps: cutlass.Float32,
    peps: cutlass.Float32,
    q_inv: cutlass.Float32,
    kv_s_block: cutlass.Int64,
    kv_s_head: cutlass.Int64,
    kv_s_token: cutlass.Int64,
    bt_stride: cutlass.Int64,
    sl_stride_h: cutlass.Int64,
    sl_stride_t: cutlass.Int64,
    pt_stride: cutlass.Int64,
    max_pages: cutlass.Int32,
    num_reqs: cutlass.Int32,
    nd: cutlass.Int32,
    num_sl_heads: cutlass.Int32,
    pt_maxp: cutlass.Int32,
    MAXT: cutlass.Constexpr[int],
    ROWS: cutlass.Constexpr[int],
    WORLD: cutlass.Constexpr[int],
    NQ: cutlass.Constexpr[int],
    NKV: cutlass.Constexpr[int],
    NIQ: cutlass.Constexpr[int],
    ROT: cutlass.Constexpr[int],
    BS: cutlass.Constexpr[int],
    PREPUSHED: cutlass.Constexpr[bool],
    EARLY: cutlass.Constexpr[bool],
    META: cutlass.Constexpr[bool],
) -> None: ...
def _boundary(
    MAXT: Any,
    WORLD: Any,
    PREPUSHED: Any,
    t: Any,
    crank: Any,
    tid: Any,
    lane: Any,
    warp: Any,
    bx: Any,
    warp_sq: Any,
    cluster_sq: Any,
    xbar: Any,
    x: Any,
    x2: Any,
    fc2: Any,
    perm: Any,
    scales: Any,
    topk: Any,
    scale_fp32: Any,
    residual: Any,
    norm_w: Any,
    eps: Any,
    out_residual: Any,
    ws_uc: Any,
    flags: Any,
    xq: Any,
    xsf: Any,
    ctr: Any,
    rank: Any,
    npeers: Any,
    single_round: Any,
    peers: Any,
) -> None: ...
@cute.jit
def front_launch(
    w_addr: cutlass.Int64,
    x: cutlass.Int64,
    x2: cutlass.Int64,
    fc2: cutlass.Int64,
    perm: cutlass.Int64,
    scales: cutlass.Int64,
    residual: cutlass.Int64,
    norm_w: cutlass.Int64,
    out_residual: cutlass.Int64,
    ws_uc: cutlass.Int64,
    flags: cutlass.Int64,
    xq: cutlass.Int64,
    xsf: cutlass.Int64,
    ctr: cutlass.Int64,
    wsf: cutlass.Int64,
    q_w: cutlass.Int64,
    k_w: cutlass.Int64,
    iq_w: cutlass.Int64,
    ik_w: cutlass.Int64,
    cos_sin: cutlass.Int64,
    positions: cutlass.Int64,
    slot: cutlass.Int64,
    islot: cutlass.Int64,
    kv_cache: cutlass.Int64,
    index_cache: cutlass.Int64,
    q_out: cutlass.Int64,
    q_fp8: cutlass.Int64,
    index_q: cutlass.Int64,
    m_qsl: cutlass.Int64,
    m_seq: cutlass.Int64,
    m_bt: cutlass.Int64,
    m_nvalid: cutlass.Int64,
    m_sl: cutlass.Int64,
    m_pt: cutlass.Int64,
    p0: cutlass.Int64,
    p1: cutlass.Int64,
    p2: cutlass.Int64,
    p3: cutlass.Int64,
    p4: cutlass.Int64,
    p5: cutlass.Int64,
    p6: cutlass.Int64,
    p7: cutlass.Int64,
    p8: cutlass.Int64,
    p9: cutlass.Int64,
    p10: cutlass.Int64,
    p11: cutlass.Int64,
    p12: cutlass.Int64,
    p13: cutlass.Int64,
    p14: cutlass.Int64,
    p15: cutlass.Int64,
    rows: cutlass.Int32,
    rank: cutlass.Int32,
    npeers: cutlass.Int32,
    topk: cutlass.Int32,
    scale_fp32: cutlass.Int32,
    single_round: cutlass.Int32,
    eps: cutlass.Float32,
    peps: cutlass.Float32,
    q_inv: cutlass.Float32,
    kv_s_block: cutlass.Int64,
    kv_s_head: cutlass.Int64,
    kv_s_token: cutlass.Int64,
    bt_stride: cutlass.Int64,
    sl_stride_h: cutlass.Int64,
    sl_stride_t: cutlass.Int64,
    pt_stride: cutlass.Int64,
    max_pages: cutlass.Int32,
    num_reqs: cutlass.Int32,
    nd: cutlass.Int32,
    num_sl_heads: cutlass.Int32,
    pt_maxp: cutlass.Int32,
    stream: cuda_driver.CUstream,
    MAXT: cutlass.Constexpr[int],
    ROWS: cutlass.Constexpr[int],
    WORLD: cutlass.Constexpr[int],
    NQ: cutlass.Constexpr[int],
    NKV: cutlass.Constexpr[int],
    NIQ: cutlass.Constexpr[int],
    ROT: cutlass.Constexpr[int],
    BS: cutlass.Constexpr[int],
    PREPUSHED: cutlass.Constexpr[bool],
    EARLY: cutlass.Constexpr[bool],
    META: cutlass.Constexpr[bool],
    PDL: cutlass.Constexpr[bool],
) -> None: ...
I32: Any
I64: Any
F32: Any
