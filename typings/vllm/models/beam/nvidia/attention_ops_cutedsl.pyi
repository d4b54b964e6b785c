# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
_LDQ: str
def _asm(
    res_ty: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    loc: Any = None,
    ip: Any = None,
    side_effects: Any = False,
) -> Any: ...
@dsl_user_op
def ld_v4(addr: Int64, pf: Any = '', *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def make_policy(kind: str, *, loc: Any = None, ip: Any = None) -> Int64: ...
@dsl_user_op
def st_v4_hint(addr: Int64, words: Any, pol: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def ld_v2(addr: Int64, pf: Any = '.L2::128B', *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ld_b32(addr: Int64, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def ld_b16(addr: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def ld_b16_l2_128(
    addr: Int64,
    pf: Any = '.L2::128B',
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def ld_bias_b16x2(addr: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def st_vec(addr: Int64, words: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def st_b16(addr: Int64, word: Any, *, loc: Any = None, ip: Any = None) -> None: ...
def _gate_pair_ptx() -> Any: ...
@dsl_user_op
def gate_pair(g: Any, x: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
def _gate_vec_exp_interleaved_ptx(npairs: Any) -> Any: ...
@dsl_user_op
def gate_vec_exp_interleaved(
    gs: Any,
    xs: Any,
    b: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
def _gate_vec_ptx(npairs: Any) -> Any: ...
@dsl_user_op
def gate_vec(gs: Any, xs: Any, b: Any, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
def _gate_one_ptx() -> Any: ...
@dsl_user_op
def gate_one(g: Any, x: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
def _ld_words(addr: Any, VEC: Any, PF256: Any) -> Any: ...
@cute.kernel
def _gate2d_kernel(
    x_addr: Int64,
    g_addr: Int64,
    b_addr: Int64,
    o_addr: Int64,
    n_rows: Int32,
    W: cutlass.Constexpr,
    D: cutlass.Constexpr,
    G_STRIDE: cutlass.Constexpr,
    VEC: cutlass.Constexpr,
    E: cutlass.Constexpr,
    R: cutlass.Constexpr,
    BLOCK: cutlass.Constexpr,
    BIAS_MODE: cutlass.Constexpr,
    ROW_EXACT: cutlass.Constexpr,
    ONE_ROW: cutlass.Constexpr,
    ROWS_ON_X: cutlass.Constexpr,
    PF256: cutlass.Constexpr,
    INTERLEAVED8: cutlass.Constexpr,
) -> None: ...
@cute.jit
def _gate2d_launch(
    x_addr: Int64,
    g_addr: Int64,
    b_addr: Int64,
    o_addr: Int64,
    n_rows: Int32,
    stream: cuda.CUstream,
    W: cutlass.Constexpr,
    D: cutlass.Constexpr,
    G_STRIDE: cutlass.Constexpr,
    VEC: cutlass.Constexpr,
    E: cutlass.Constexpr,
    R: cutlass.Constexpr,
    BLOCK: cutlass.Constexpr,
    BIAS_MODE: cutlass.Constexpr,
    ROW_EXACT: cutlass.Constexpr,
    ONE_ROW: cutlass.Constexpr,
    ROWS_ON_X: cutlass.Constexpr,
    CLUSTER_LAUNCH: cutlass.Constexpr,
    PF256: cutlass.Constexpr,
    INTERLEAVED8: cutlass.Constexpr,
) -> None: ...
_cache: dict[tuple[Any, ...], Callable[..., Any]]
_no_coop: set[Any]
_CLUSTER_MAX_CTAS: int
_COOP_MAX_CTAS: int
_sm_count: list[int]
def _num_sms() -> Any: ...
def _max_vec(W: Any, gs: Any, ptrs: Any) -> Any: ...
def _coop_fits(ncta: Any, block: Any, regs: Any) -> Any: ...
def _choose(T_: Any, W: Any, maxvec: Any, contiguous_gate: Any) -> Any: ...
def run(
    attn_output: Any,
    gate: Any,
    gate_bias: Any,
    num_heads: Any,
    head_dim: Any,
    output: Any,
) -> None: ...
