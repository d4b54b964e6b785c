# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
_PAGE: int
_GQA: int
_HEAD_DIM: int
_PAGE_BYTES: int
_ROW_BYTES: int
_WBUF: int
_LOG2E: float
_SMEM_PER_SM: int
@dsl_user_op
def _bulk_copy(
    dst: Any,
    src: Any,
    mbar: Any,
    nbytes: int,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _lds128(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ldg128(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ldg_cg_f32x4(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ldg_i32_pred(addr: Any, pred: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _stg_f32x4(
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
def _stg_f32(addr: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _stg_u32x2(addr: Any, a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _sts_i32(addr: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _lds_i32(addr: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _atomic_add_acq_rel(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _stg_i32_relaxed(addr: Any, val: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _mapa(addr: Any, rank: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _st_cluster_f32x4(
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
def _stg_u32(addr: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _st_cluster_f32(addr: Any, a: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _prmt(a: Any, b: Any, sel: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _ex2(x: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
def _neg_inf() -> Any: ...
class _FlintDecodeAttention:
    def __init__(
        self,
        num_kv_heads: Any,
        num_splits: Any,
        num_warps: Any,
        num_stages: Any,
        sliding: Any,
        min_pages: Any,
        cluster: Any,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        q: Any,
        kv: Any,
        bt: Any,
        seq_lens: Any,
        sinks: Any,
        out: Any,
        part_o: Any,
        part_ml: Any,
        counters: Any,
        scale_log2: Float32,
        window: Int32,
        stream: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        q: Any,
        kv: Any,
        bt: Any,
        seq_lens: Any,
        sinks: Any,
        out: Any,
        part_o: Any,
        part_ml: Any,
        counters: Any,
        scale_log2: Float32,
        window: Int32,
    ) -> None: ...
    @cute.jit
    def cluster_reduce(
        self,
        cbuf_addr: Any,
        split: Any,
        tid: Any,
        eh: Any,
        ed: Any,
        o: Any,
        m_cta: Any,
        l_cta: Any,
        sinks: Any,
        kvh: Any,
        scale_log2: Any,
        out_b: Any,
        so1: Any,
        E: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def combine_splits(
        self,
        part_o: Any,
        part_ml: Any,
        bh: Any,
        num_splits: Any,
        eh: Any,
        ed: Any,
        tid: Any,
        ml_smem: Any,
        scale_log2: Any,
        sink_s: Any,
        out_row: Any,
        o: Any,
        E: cutlass.Constexpr,
    ) -> None: ...
    @cute.jit
    def store_out(self, out_row: Any, ed: Any, o: Any, inv: Any, E: cutlass.Constexpr) -> None: ...
    @cute.jit
    def issue(self, kv_head: Any, skb: Any, blk: Any, dst: Any, mbar: Any, lane: Any) -> None: ...
    @cute.jit
    def load_page(
        self,
        kv: Any,
        slot: Any,
        page: Any,
        start_tok: Any,
        seq_len: Any,
        g: Any,
        t: Any,
    ) -> None: ...
    @cute.jit
    def compute(
        self,
        kv: Any,
        qf: Any,
        acc: Any,
        page: Any,
        start_tok: Any,
        seq_len: Any,
        scale_log2: Any,
        m0: Any,
        m1: Any,
        l0: Any,
        l1: Any,
        g: Any,
        t: Any,
        lane: Any,
    ) -> tuple[Any, Any, Any, Any]: ...
    num_kv_heads: Any
    num_splits: Any
    num_warps: Any
    num_stages: Any
    sliding: Any
    min_pages: Any
    cluster: Any
    ctas_per_sm: int | Any
@cache
def _compile(
    num_kv_heads: Any,
    num_splits: Any,
    num_warps: Any,
    num_stages: Any,
    sliding: Any,
    min_pages: Any,
    cluster: Any,
) -> Any: ...
_MAX_PARTIALS_PER_SM: int
_MAX_BH: int
_workspaces: dict[Any, Any]
_last_stream: dict[Any, Any]
def _workspace(device: Any, num_partials: Any, num_bh: Any) -> Any: ...
@cache
def _num_sms(device_index: int) -> int: ...
def _launch_config(batch: Any, num_kv_heads: Any, sliding: Any, num_sms: Any) -> Any: ...
def _supports_kv_cache(kv_cache: torch.Tensor) -> bool: ...
def flint_decode_attention(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    block_tables: torch.Tensor,
    seq_lens: torch.Tensor,
    sinks: torch.Tensor,
    window: int | None,
    scale: float,
    out: torch.Tensor,
) -> torch.Tensor: ...
