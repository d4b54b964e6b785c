# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda_driver  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
NT: int
W: int
R: int
TOPK: int
MAX_CAP: int
ONE_CAP: int
MAX_PART: int
POOL: int
INT_MAX: int
def _asm(ret: Any, args: Any, text: Any, cons: Any, side: Any, loc: Any, ip: Any) -> Any: ...
def _i32() -> Any: ...
def _i64() -> Any: ...
@dsl_user_op
def ldcg_u32(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ldcg_u64(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def st_s32(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_u64(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def atom_add_global(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def red_add_global(addr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def atom_add_shared(saddr: Any, v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def threadfence(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def pdl_wait(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def pdl_trigger(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ballot(pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def redux_max_u32(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shfl_idx(v: Any, src: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shfl_up(v: Any, off: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def popc(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ctz(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def lanemask_lt(*, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shr_u32(v: Any, s: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def pack64(hi: Any, lo: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def lo32(v: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def smem_addr(arr: Any, idx: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def _sel(c: Any, a: Any, b: Any) -> Any: ...
def _min(a: Any, b: Any) -> Any: ...
def _max(a: Any, b: Any) -> Any: ...
def _gt_u32(a: Any, b: Any) -> Any: ...
def _ge_u32(a: Any, b: Any) -> Any: ...
def _gt_u64(a: Any, b: Any) -> Any: ...
def okey(raw: Any) -> Any: ...
def _ld(arr: Any, idx: Any) -> Any: ...
def _st(arr: Any, v: Any, idx: Any) -> None: ...
def _bit(m: Any, j: int) -> Any: ...
class Smem:
    def __init__(self) -> None: ...
    spid: Any
    pk: Any
    hist: Any
    ckey: Any
    cpg: Any
    ws: Any
    wsel: Any
    cnt: Any
@cute.jit
def _diag(diag: cutlass.Int64, has_diag: cutlass.Constexpr, slot: Any, pred: Any) -> None: ...
@cute.jit
def _store_page_order(
    s: Any,
    need: Any,
    base: Any,
    orw: cutlass.Int64,
    lane: Any,
    from_spid: cutlass.Constexpr,
    prw: cutlass.Int64,
) -> None: ...
@cute.jit
def _store_partial(
    s: Any,
    need: Any,
    srw: cutlass.Int64,
    c0: Any,
    part: cutlass.Int64,
    lane: Any,
) -> None: ...
@cute.jit
def _radix_select(
    k: Any,
    incm: Any,
    need: Any,
    s: Any,
    tid: Any,
    kpt: cutlass.Constexpr,
) -> None: ...
@cute.jit
def _select_body(
    s: Any,
    srw: cutlass.Int64,
    orw: cutlass.Int64,
    cap: Any,
    init: Any,
    fend: Any,
    flo: Any,
    need: Any,
    tid: Any,
    diag: cutlass.Int64,
    has_diag: cutlass.Constexpr,
    kpt: cutlass.Constexpr,
    part_mode: cutlass.Constexpr,
    part: cutlass.Int64,
    c0: Any,
) -> None: ...
SPID_BATCH: int
@cute.jit
def _stage_rows(s: Any, prw: cutlass.Int64, cap: Any, tid: Any) -> None: ...
@cute.jit
def _single_tiers(
    s: Any,
    srw: Any,
    orw: Any,
    cap: Any,
    init: Any,
    fend: Any,
    flo: Any,
    need: Any,
    tid: Any,
    diag: Any,
    has_diag: cutlass.Constexpr,
) -> None: ...
@cute.kernel
def select_kernel(
    sc: cutlass.Int64,
    sc_st: cutlass.Int64,
    sc_sh: cutlass.Int64,
    nv: cutlass.Int64,
    pt: cutlass.Int64,
    pt_s0: cutlass.Int64,
    num_cols: cutlass.Int32,
    out: cutlass.Int64,
    out_sh: cutlass.Int64,
    out_st: cutlass.Int64,
    H: cutlass.Int32,
    init: cutlass.Int32,
    local: cutlass.Int32,
    diag: cutlass.Int64,
    chunk: cutlass.Int32,
    single_max: cutlass.Int32,
    part: cutlass.Int64,
    cnt: cutlass.Int64,
    split_mode: cutlass.Constexpr,
    has_diag: cutlass.Constexpr,
) -> None: ...
@cute.jit
def select_launch(
    sc: cutlass.Int64,
    sc_st: cutlass.Int64,
    sc_sh: cutlass.Int64,
    nv: cutlass.Int64,
    pt: cutlass.Int64,
    pt_s0: cutlass.Int64,
    num_cols: cutlass.Int32,
    out: cutlass.Int64,
    out_sh: cutlass.Int64,
    out_st: cutlass.Int64,
    rows: cutlass.Int32,
    H: cutlass.Int32,
    init: cutlass.Int32,
    local: cutlass.Int32,
    diag: cutlass.Int64,
    chunk: cutlass.Int32,
    single_max: cutlass.Int32,
    part: cutlass.Int64,
    cnt: cutlass.Int64,
    splits: cutlass.Int32,
    split_mode: cutlass.Constexpr,
    has_diag: cutlass.Constexpr,
    use_pdl: cutlass.Constexpr,
    stream: cuda_driver.CUstream,
) -> None: ...
DIAG_FAST32: int
DIAG_FAST64: int
DIAG_FALLBACK: int
DIAG_COPY: int
DIAG_MERGED: int
