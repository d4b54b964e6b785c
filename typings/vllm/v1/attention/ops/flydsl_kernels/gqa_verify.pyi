# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from vllm.triton_utils import tl, triton
QL: int
GQA: int
HD: int
CHUNK: int
NS: int
LOG2E: float
RESCALE: float
M_INIT: float
LDS_CU: int
def _raw(v: Any) -> Any: ...
def _f32(v: Any) -> Any: ...
def _fence() -> None: ...
def _swap(op_name: Any, x: Any) -> tuple[Any, Any]: ...
def _allreduce_groups(x_f32: Any, use_max: Any) -> Any: ...
def _cvt8(lo_word: Any, hi_word: Any) -> Any: ...
def _global_load16(addr: Any) -> Any: ...
def _sload(view: Any, index: Any) -> Any: ...
def _v2(x: Any) -> Any: ...
def _half(vec4: Any, hi: Any) -> Any: ...
def _max4(vec: Any) -> Any: ...
@functools.lru_cache(maxsize=64)
def _launcher(
    kvh: Any,
    kv_s0: Any,
    kv_s1: Any,
    kv_s2: Any,
    scale: Any,
    waves_per_eu: Any,
    wg_per_cu: Any,
    addr64: Any,
    balanced: Any,
    ql: Any,
    window: Any,
    page: Any,
): ...
def _partials(
    q: Any,
    k: Any,
    v: Any,
    seq_lens: Any,
    block_table: Any,
    scale: Any,
    k_scale: Any,
    splits: Any,
    *,
    waves_per_eu: Any,
    wg_per_cu: Any,
    query_len: Any,
    wgmap: Any = None,
    window: Any = 0,
) -> tuple[Any, Any, Any]: ...
@triton.jit
def _reduce_splits(
    PARTIAL: Any,
    MAXIMUM: Any,
    DENOM: Any,
    OUT: Any,
    V_SCALE: Any,
    HEADS: tl.constexpr,
    SPLITS: tl.constexpr,
    o_stride_0: Any,
    o_stride_1: Any,
) -> None: ...
def pick_window_splits(num_seqs: int, kv_heads: int, num_cus: int) -> int: ...
def gqa_verify_window(
    q: Any,
    k: Any,
    v: Any,
    out: Any,
    seq_lens: Any,
    block_table: Any,
    scale: Any,
    k_scale: Any,
    v_scale: Any,
    *,
    query_len: Any,
    window: Any,
    num_cus: Any,
) -> None: ...
@triton.jit
def _balance_map(
    SEQLENS: Any,
    WGMAP: Any,
    WGSTART: Any,
    n: Any,
    G: tl.constexpr,
    NS: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_G: tl.constexpr,
) -> None: ...
@triton.jit
def _reduce_balanced(
    PARTIAL: Any,
    MAXIMUM: Any,
    DENOM: Any,
    OUT: Any,
    V_SCALE: Any,
    WGSTART: Any,
    HEADS: tl.constexpr,
    BLOCK_S: tl.constexpr,
    o_stride_0: Any,
    o_stride_1: Any,
    QLEN: tl.constexpr,
) -> None: ...
MAP_BLOCK_G: int
MAP_WARPS: int
TWO_WG_PER_CU_MIN_REQUESTS: int
TWO_WG_PER_CU_MIN_REQUESTS_FEW_HEADS: int
def pick_balanced(num_seqs: int, kv_heads: int, num_cus: int) -> tuple[int, int, int] | None: ...
def balance_map(seq_lens: Any, groups: Any, out: Any = None) -> tuple[Any, Any]: ...
def gqa_verify_balanced(
    q: Any,
    k: Any,
    v: Any,
    out: Any,
    seq_lens: Any,
    block_table: Any,
    scale: Any,
    k_scale: Any,
    v_scale: Any,
    *,
    query_len: Any,
    grid: Any,
    maps: Any,
) -> None: ...
