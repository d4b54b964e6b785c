# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
def ptx(
    code: Any,
    constraints: Any,
    operands: Any,
    results: Any = None,
    *,
    effects: Any = True,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def smem_addr(ptr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_w8(addr: Int64, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_w8p(addr: Int64, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_w16(addr: Int64, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_u8(addr: Int64, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def ld_x16(addr: Int64, pred: Int32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def scale_pair(sc: Uint32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def decode(
    lo: Uint32,
    hi: Uint32,
    j: cutlass.Constexpr,
    sg: Uint32,
    sg8: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def mma(c: Any, a: Any, b0: Uint32, b1: Uint32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def st_out(addr: Int64, v: Float32, pred: Int32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_dsmem_f32(smem_ptr: Any, v: Float32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def silu_mul(g: Float32, u: Float32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def round_bf16(v: Float32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def sts_f32(addr: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def lds_f32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def stg_bf16(addr: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stg_u32x4(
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
def bf16x2(lo: Any, hi: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def fma(a: Any, b: Any, c: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@cute.jit
def load_rows(
    w_base: Any,
    s_base: Any,
    row: Any,
    KC: cutlass.Constexpr,
    CPW: cutlass.Constexpr,
    c_begin: Any,
    t: Any,
    qs: Any,
    ss: Any,
    q_off: cutlass.Constexpr,
    s_off: cutlass.Constexpr,
    PREFETCH: cutlass.Constexpr = False,
) -> None: ...
def alloc_reduce(smem: Any, NA: Any, WARPS: Any, SPLIT: Any) -> tuple[Any, Any]: ...
@cute.jit
def cta_reduce(
    acc: Any,
    NA: cutlass.Constexpr,
    WARPS: cutlass.Constexpr,
    SPLIT: cutlass.Constexpr,
    warp: Any,
    lane: Any,
    rank: Any,
    red: Any,
    part: Any,
) -> None: ...
