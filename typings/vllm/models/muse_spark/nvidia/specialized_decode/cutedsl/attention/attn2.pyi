# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.attention.kv_format import KvLayout
import functools
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.attention import kv_format as kvf
HEAD_DIM: int
PAGE: int
SLOT_ELEMS: int
HEADS: int
QUERY_ROWS: int
ROWS: int
CLUSTER: int
WARPS: int
THREADS: int
GROUPS: int
CLUSTER_WARPS: int
MAX_SPLITS: int
SHORT_MAX_LEN: int
SHORT_ROUNDS: int
MIN_CTA_PAGES: int
MERGE_ALL_MAX: int
MERGE_M_MAX: int
GROUP_PAGES: int
RING_GROUPS: int
RING_STAGES: int
PAGE_BYTES: int
SLOT: int
SLOT_BYTES: int
PUSH_BYTES: int
SM_SCALE: float
EPS: float
LOG2E: float
NEG_BIG: float
NEG_INF: float
S_O: int
S_M: int
S_L: int
S_RECV: int
S_MBAR: int
S_BAR: int
SMEM_ONE_CLUSTER: int
S_RING: int
S_LONG_RECV: int
SMEM_SPLIT: int
def elem_bytes(fmt: kvf.KvLayout) -> int: ...
def page_bytes(fmt: kvf.KvLayout) -> int: ...
def page_words(fmt: kvf.KvLayout) -> int: ...
def _page_ref(bt_row: Any, index: Any, predicate: Any, other: Any, fmt: kvf.KvLayout) -> Any: ...
def _split_ref(ref: Any, fmt: kvf.KvLayout) -> tuple[Any, Any]: ...
SCALE_LOG2: float
EPS_F32: float
def _qf(qr: Any) -> list[Any]: ...
def _store_qf(frag: cute.Tensor, qf: Any) -> None: ...
def _read_qf(frag: cute.Tensor) -> list[Any]: ...
def _load_rows(
    q_base: Any,
    q_stride: Any,
    token0: Any,
    head0: Any,
    token1: Any,
    head1: Any,
    t: Any,
) -> tuple[Any, Any, Any, Any]: ...
def _load_page(
    regs: cute.Tensor,
    kv_base: Any,
    page_stride: Any,
    entry: Any,
    g: Any,
    t: Any,
    fmt: Any,
) -> None: ...
def _widen(raw: Any) -> list[Any]: ...
def _kv_words(regs: cute.Tensor, j: int, value: bool, fmt: kvf.KvLayout) -> list[Any]: ...
def _scores(kw: Any, qf: Any) -> list[Any]: ...
def _online_step(
    s0: list[Any],
    s1: list[Any],
    state: Any,
    o: cute.Tensor,
) -> tuple[Any, Any, tuple[Any, Any, Any, Any]]: ...
def _pv(o: cute.Tensor, p0: list[Any], p1: list[Any], vlo: Any, vhi: Any) -> None: ...
def _attend_page(
    cur: Any,
    qf: Any,
    pos: Any,
    lim0: Any,
    lim1: Any,
    low0: Any,
    low1: Any,
    sl2: Any,
    state: Any,
    o: Any,
    windowed: Any,
    fmt: Any,
) -> Any: ...
def _stash_partial(
    so: Any,
    sm: Any,
    sl: Any,
    g: Any,
    t: Any,
    o: Any,
    m0: Any,
    m1: Any,
    l0: Any,
    l1: Any,
) -> None: ...
def _merge_warps_and_push(smem: Any, mbar: Any, tid: Any, rank: Any) -> None: ...
def _finish_row(
    ox: Any,
    oy: Any,
    ls: Any,
    gate2: Any,
    eps: Any,
    out_row: Any,
    lane: Any,
    v_scale: Any = None,
) -> None: ...
@cute.jit
def _wait_phase0(mbar: Int32) -> None: ...
@cute.jit
def _merge_cluster_one(recv: Int32, n_active: Int32, lane: Int32) -> tuple[Any, Any, Any]: ...
@cute.jit
def _page_round(
    cur: cute.Tensor,
    nxt: cute.Tensor,
    pg: Int32,
    qf_frag: cute.Tensor,
    num_pages: Int32,
    first_page: Int32,
    gw: Int32,
    e_second: Int32,
    bt_row: Int64,
    kv_base: Int64,
    kv_page_stride: Int64,
    g: Int32,
    t: Int32,
    lim0: Int32,
    lim1: Int32,
    low0: Int32,
    low1: Int32,
    sl2: Float32,
    m0: Float32,
    m1: Float32,
    l0: Float32,
    l1: Float32,
    o: cute.Tensor,
    windowed: cutlass.Constexpr[bool],
    fmt: cutlass.Constexpr[kvf.KvLayout],
) -> Any: ...
@cute.jit
def _short_path(
    q_base: Int64,
    q_stride: Int64,
    gate_base: Int64,
    gate_stride: Int64,
    kv_base: Int64,
    kv_page_stride: Int64,
    bt_row: Int64,
    out_base: Int64,
    out_stride: Int64,
    sl2: Float32,
    eps: Float32,
    v_scale: Float32,
    window: cutlass.Constexpr[int],
    fmt: cutlass.Constexpr[kvf.KvLayout],
    smem: Int32,
    seq_len: Int32,
    b: Int32,
    rg: Int32,
    rank: Int32,
    warp: Int32,
    lane: Int32,
    tid: Int32,
    first_page: Int32,
    num_pages: Int32,
    e_first: Int32,
    e_second: Int32,
    split: cutlass.Constexpr[bool],
    rolled: cutlass.Constexpr[bool],
    rounds: cutlass.Constexpr[int],
) -> None: ...
def _issue_step(
    ring: Any,
    step: Any,
    count: Any,
    first: Any,
    bt_row: Any,
    kv_base: Any,
    kv_page_stride: Any,
    tid: Any,
    fmt: Any,
) -> None: ...
def _ring_kv_words(page: Any, slot: Any, t: Any, value: bool, fmt: kvf.KvLayout) -> list[Any]: ...
def _slot_words(address: Any, fmt: Any) -> list[Any]: ...
def _ring_scores(
    s: cute.Tensor,
    pi: int,
    page: Any,
    pos: Any,
    g: Any,
    t: Any,
    qf: Any,
    lims: Any,
    sl2: Any,
    fmt: Any,
) -> None: ...
def _ring_pv(
    o: cute.Tensor,
    s: cute.Tensor,
    pi: int,
    page: Any,
    g: Any,
    t: Any,
    fmt: Any,
) -> None: ...
@cute.jit
def _attend_group(
    group: Int32,
    npages: Int32,
    page0: Int32,
    qf_frag: cute.Tensor,
    g: Int32,
    t: Int32,
    lim0: Int32,
    lim1: Int32,
    low0: Int32,
    low1: Int32,
    sl2: Float32,
    m0: Float32,
    m1: Float32,
    l0: Float32,
    l1: Float32,
    o: cute.Tensor,
    s: cute.Tensor,
    windowed: cutlass.Constexpr[bool],
    fmt: cutlass.Constexpr[kvf.KvLayout],
) -> Any: ...
def _push_rows(smem: Any, mbar: Any, warp: Any, lane: Any, rank: Any) -> None: ...
@cute.jit
def _merge_cluster_long(recv: Int32, n_active: Int32, lane: Int32) -> tuple[Any, Any, Any, Any]: ...
@cute.jit
def _merge_rows(row_partials: Int64, active: Int32, lane: Int32) -> tuple[Any, Any, Any]: ...
@cute.jit
def _merge_rows_m(
    row_partials: Int64,
    slots: cutlass.Constexpr[int],
    active: Int32,
    lane: Int32,
) -> tuple[Any, Any, Any]: ...
@cute.jit
def _merge_rows_batched(
    row_partials: Int64,
    slots: cutlass.Constexpr[int],
    active: Int32,
    lane: Int32,
) -> tuple[Any, Any, Any]: ...
@cute.jit
def _merge_partials(
    counters: Int64,
    partials: Int64,
    row_id: Int64,
    slots: cutlass.Constexpr[int],
    split: Int32,
    active: Int32,
    lane: Int32,
    m: Float32,
    ls: Float32,
    ox: Float32,
    oy: Float32,
    merge: cutlass.Constexpr[str],
) -> tuple[Any, Any, Any, Any]: ...
@cute.jit
def _long_context(
    q_base: Int64,
    q_stride: Int64,
    gate_base: Int64,
    gate_stride: Int64,
    kv_base: Int64,
    kv_page_stride: Int64,
    bt_row: Int64,
    out_base: Int64,
    out_stride: Int64,
    sl2: Float32,
    eps: Float32,
    v_scale: Float32,
    window: cutlass.Constexpr[int],
    fmt: cutlass.Constexpr[kvf.KvLayout],
    counters: Int64,
    partials: Int64,
    smem: Int32,
    seq_len: Int32,
    first: Int32,
    n: Int32,
    b: Int32,
    rg: Int32,
    rank: Int32,
    warp: Int32,
    lane: Int32,
    tid: Int32,
    kvh: Int32,
    kv_heads: Int32,
    z: Int32,
    num_z: cutlass.Constexpr[int],
    merge: cutlass.Constexpr[str],
) -> None: ...
@cute.jit
def _long_cluster(
    q_base: Int64,
    q_stride: Int64,
    gate_base: Int64,
    gate_stride: Int64,
    kv_base: Int64,
    kv_page_stride: Int64,
    bt_row: Int64,
    out_base: Int64,
    out_stride: Int64,
    sl2: Float32,
    eps: Float32,
    v_scale: Float32,
    window: cutlass.Constexpr[int],
    fmt: cutlass.Constexpr[kvf.KvLayout],
    counters: Int64,
    partials: Int64,
    smem: Int32,
    seq_len: Int32,
    first: Int32,
    n: Int32,
    b: Int32,
    rank: Int32,
    warp: Int32,
    lane: Int32,
    tid: Int32,
    kvh: Int32,
    kv_heads: Int32,
    slots: cutlass.Constexpr[int],
    split: Int32,
    active: Int32,
    per: Int32,
    merge: cutlass.Constexpr[str],
) -> None: ...
class _Attn2Kernel:
    def __init__(
        self,
        split: bool,
        enable_pdl: bool,
        kv_heads: int,
        num_splits: int,
        window: int,
        fmt: kvf.KvLayout,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        q: cute.Tensor,
        gate: cute.Tensor,
        kv: cute.Tensor,
        bt: cute.Tensor,
        seq_lens: cute.Tensor,
        out: cute.Tensor,
        workspace: cute.Tensor | None,
        scale_log2: Float32,
        v_scale: Float32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        q: Int64,
        q_stride: Int64,
        gate: Int64,
        gate_stride: Int64,
        kv: Int64,
        kv_page_stride: Int64,
        bt: Int64,
        bt_stride: Int64,
        max_pages: Int32,
        seq_lens: Int64,
        out: Int64,
        out_stride: Int64,
        scale_log2: Float32,
        eps: Float32,
        v_scale: Float32,
        counters: Int64,
        partials: Int64,
    ) -> None: ...
    split: bool
    enable_pdl: bool
    fmt: KvLayout
    kv_heads: int
    num_splits: int
    window: int
    merge: str
    rolled: bool
    long_path: bool
    rounds: int
    smem_bytes: int
    min_ctas_per_sm: int
@functools.cache
def compile_attn2(
    split: bool,
    enable_pdl: bool,
    kv_heads: int,
    num_splits: int,
    window: int,
    fmt: kvf.KvLayout = ...,
    options: str = '',
) -> Any: ...
def split_kernel(max_seq_len: int, window: int) -> bool: ...
def window_pages(window: int) -> int: ...
def split_forms(kv_heads: int, num_splits: int) -> tuple[str, bool]: ...
def counters_bytes(rows: int) -> int: ...
def workspace_bytes(rows: int, num_splits: int) -> int: ...
def prepare(
    max_seq_len: int,
    window: int,
    kv_heads: int,
    num_splits: int,
    enable_pdl: bool = True,
    fmt: kvf.KvLayout = ...,
) -> None: ...
_INT32_MAX: int
def score_scales(kv_quant: kvf.KvQuant | None) -> tuple[float, float]: ...
def _refusal(message: str) -> ValueError: ...
def _check(
    q: Any,
    kv_cache: Any,
    block_table: Any,
    seq_lens: Any,
    gate: Any,
    out: Any,
    kv_heads: Any,
    max_seq_len: Any,
    window: Any,
    num_splits: Any,
    workspace: Any,
    kv_quant: Any,
) -> bool: ...
def attn2(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    gate: torch.Tensor,
    out: torch.Tensor,
    kv_heads: int,
    enable_pdl: bool = True,
    max_seq_len: int = ...,
    window: int = 0,
    num_splits: int = 1,
    workspace: torch.Tensor | None = None,
    kv_quant: kvf.KvQuant | None = None,
) -> None: ...
