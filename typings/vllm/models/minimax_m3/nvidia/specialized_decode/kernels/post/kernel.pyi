# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda_driver  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
H: int
E: int
TOPK: int
LINE_U64: int
RCTR_STRIDE: int
SF_K_TILES: int
K_EMPTY: int
SPIN_CAP: int
HALF_NS: int
ROUTE_SCALE_BITS: int
SUM_EPS_BITS: int
INV_2688_BITS: int
RQ_TH: int
def _asm(
    ret: Any,
    args: Any,
    text: Any,
    cons: Any,
    side: Any = False,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
def _unpack(out: Any, ty: Any, n: Any, cls: Any, loc: Any, ip: Any) -> list[Any]: ...
def _fop2(op: Any): ...
def _fop1(op: Any): ...
add_ftz: Any
mul_ftz: Any
div_full_ftz: Any
rsqrt_ftz: Any
rcp_ftz: Any
add_rn: Any
sub_rn: Any
mul_rn: Any
div_rn: Any
div_full: Any
fmax: Any
fabs: Any
@dsl_user_op
def fma_ftz(a: Any, b: Any, c: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def fma_rn(a: Any, b: Any, c: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def fimm(bits: int, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16r(a: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x2(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def lo_f(w: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def hi_f(w: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def fbits(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ibits(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def twiddle(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def e4m3_bits(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def e4m3_to_f32(b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def e2m1x2(hi: Any, lo: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def e4m3x4(v0: Any, v1: Any, v2: Any, v3: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ue8m0_rp(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ue8m0_to_f32(c: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ugt(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def better(h1: Any, l1: Any, h0: Any, l0: Any) -> Any: ...
@dsl_user_op
def shfl_bfly_f(x: Any, off: int, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shfl_idx_f(x: Any, src: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shfl_idx_i(x: Any, src: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def redux_max(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ballot(pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ctz(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_v4(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ld_nc_v4(addr: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ld_v4f_if(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ld_s32_if(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_s32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_volatile_s32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_volatile_v2u64(addr: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def st_v4(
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
def st_v4f(
    addr: Any,
    a: Any,
    b: Any,
    c: Any,
    d: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def st_b32(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_f32(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_v2_if(
    addr: Any,
    w0: Any,
    w1: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def st_b32_if(addr: Any, v: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_u8_if(addr: Any, v: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_relaxed_v2u64_if(
    addr: Any,
    a: Any,
    b: Any,
    pred: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
def _b(cond: Any) -> Any: ...
@dsl_user_op
def ld_shared_f32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def st_shared_f32(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> None: ...
def _stmt(text: Any, cons: Any = '~{memory}'): ...
trap: Any
threadfence: Any
syncthreads: Any
syncwarp: Any
gdc_launch: Any
gdc_wait: Any
cluster_arrive_relaxed: Any
cluster_wait: Any
@dsl_user_op
def bar_named(nthreads: int, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def globaltimer(*, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def cluster_ctarank(*, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def mbar_init_cluster(bar: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def mbar_expect_tx(bar: Any, nbytes: int, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def mbar_wait_cluster0(bar: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def mapa(addr: Any, peer: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def st_async_v4(
    dst: Any,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    bar: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
def _poll_exchange(world: int): ...
def bf16_words_to_f32(w: Any) -> Any: ...
def inv_rms(total: Any, eps: Any) -> Any: ...
def gemma_w(gw: Any, q: Any) -> tuple[Any, Any]: ...
def mxfp8_8(s: Any, active: Any, t: Any, c0: Any, out_q: Any, out_sf: Any, tid: Any) -> None: ...
def x4_quant8(
    xn: Any,
    active: Any,
    t: Any,
    c0: Any,
    inv_of: Any,
    xq: Any,
    xsf: Any,
    tid: Any,
    sfb: Any,
) -> None: ...
@dsl_user_op
def tanh_engine(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def rx_ld(row: Any, lane: Any, nb: Any, buf: Any) -> None: ...
def rx_take(tag: Any, nb: Any, buf: Any, pending: Any, acc: Any) -> Any: ...
def rx_stale(nb: Any, buf: Any, pending: Any) -> Any: ...
@cute.jit
def rx_poll_sum(
    row: Int64,
    lane: Int32,
    tag: Int32,
    deadline: Int64,
    nb: cutlass.Constexpr[int],
    rx2: cutlass.Constexpr[bool],
    S: Any,
) -> tuple[Any, Any]: ...
def _cex(a: Any, b: Any) -> tuple[Any, Any]: ...
def route_pub(
    route: Any,
    repl: Any,
    rmaxt: Any,
    t: Any,
    lane: Any,
    tag: Any,
    inv: Any,
    S: Any,
    bb: Any,
) -> None: ...
@cute.kernel
def post_route_kernel(
    ex: Int64,
    flags: Int64,
    maxt: Int32,
    residual: Int64,
    gamma: Int64,
    out_res: Int64,
    out_norm: Int64,
    out_q: Int64,
    out_sf: Int64,
    eps: Float32,
    rows: Int32,
    rx: Int64,
    rxc: Int64,
    bias: Int64,
    route: Int64,
    rctr: Int64,
    repl: Int32,
    rmaxt: Int32,
    deadline: Int64,
    hang_dbg: Int32,
    x4_q: Int64,
    x4_sf: Int64,
    x4_pts: Int64,
    lg_out: Int64,
    CL: cutlass.Constexpr[int],
    TH_A: cutlass.Constexpr[int],
    RX2: cutlass.Constexpr[bool],
    W: cutlass.Constexpr[int],
    MX: cutlass.Constexpr[bool],
    LG: cutlass.Constexpr[bool],
) -> None: ...
@cute.jit
def post_route(
    ex: Int64,
    flags: Int64,
    maxt: Int32,
    residual: Int64,
    gamma: Int64,
    out_res: Int64,
    out_norm: Int64,
    out_q: Int64,
    out_sf: Int64,
    eps: Float32,
    rows: Int32,
    nrow_blocks: Int32,
    rx: Int64,
    rxc: Int64,
    bias: Int64,
    route: Int64,
    rctr: Int64,
    repl: Int32,
    rmaxt: Int32,
    deadline: Int64,
    hang_dbg: Int32,
    x4_q: Int64,
    x4_sf: Int64,
    x4_pts: Int64,
    lg_out: Int64,
    CL: cutlass.Constexpr[int],
    TH_A: cutlass.Constexpr[int],
    RX2: cutlass.Constexpr[bool],
    W: cutlass.Constexpr[int],
    MX: cutlass.Constexpr[bool],
    LG: cutlass.Constexpr[bool],
    stream: cuda_driver.CUstream,
) -> None: ...
@cute.kernel
def mxfp8_rows_kernel(x: Int64, q: Int64, sf: Int64) -> None: ...
@cute.jit
def mxfp8_rows(
    x: Int64,
    q: Int64,
    sf: Int64,
    rows: Int32,
    stream: cuda_driver.CUstream,
) -> None: ...
