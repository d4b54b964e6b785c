# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
SAMPLES: int
CAPACITY: int
SURVIVOR_FACTOR: int
VECTORS: int
NEG_INF_KEY: int
POS_INF_KEY: int
TOTALS: int
CTL_WORDS: int
SCAN_WORDS: int
COPIES: int
TOP_KS: tuple[int, int, int]
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    side_effects: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
def _v(value: Any, loc: Any, ip: Any) -> Any: ...
def _u32x4(loaded: Any, loc: Any, ip: Any) -> Any: ...
@dsl_user_op
def load_u32x4(address: Int64, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shared_load_u32x4(address: Int32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def shared_store_u32x4(
    address: Int32,
    w0: Any,
    w1: Any,
    w2: Any,
    w3: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_s32(address: Int64, value: Int32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def max_nan_bf16x2(a: Uint32, b: Uint32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def shfl_up(value: Uint32, delta: int, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def shared_red(address: Int32, value: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def peer_address(address: Int32, rank: Any, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def cluster_add_u64(address: Int32, value: Int64, *, loc: Any = None, ip: Any = None) -> Int64: ...
@dsl_user_op
def cluster_red(address: Int32, value: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def cluster_load(address: Int32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def cluster_store_u32(address: Int32, value: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def cluster_store_u16(address: Int32, value: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@cute.jit
def order_key(bits: Uint32) -> Uint32: ...
@cute.jit
def block_key(w0: Uint32, w1: Uint32, w2: Uint32, w3: Uint32) -> Uint32: ...
@cute.jit
def hist_add(hist_address: Int32, bin_: Uint32, valid: Any, copies: bool, lane: Int32) -> None: ...
@cute.jit
def select_bin(hist: cute.Tensor, q: Uint32, ctl: cute.Tensor, lane: Int32) -> None: ...
class DecodeTopK:
    def __init__(self, k: int, cluster: int, vector_count: int, block_mode: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        logits_ptr: cute.Pointer,
        lengths_ptr: cute.Pointer,
        out_ptr: cute.Pointer,
        rows: Int32,
        row_bytes: Int64,
        width: Int32,
        out_stride: Int32,
        fallback: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.jit
    def vector_words(self, data_address: Int32, vector: Int32) -> Any: ...
    @cute.jit
    def vector_top(self, words: Any, element: Int32, pinned: Int32) -> Uint32: ...
    @cute.jit
    def word_key(self, words: Any, e: int, element: Int32, pinned: Int32) -> Uint32: ...
    @cute.jit
    def scan2(
        self,
        a: Uint32,
        b: Uint32,
        scan: cute.Tensor,
        tid: Int32,
    ) -> tuple[Any, Any, Any, Any]: ...
    @cute.jit
    def radix_select(
        self,
        keys: cute.Tensor,
        count: Int32,
        q: Uint32,
        hist: cute.Tensor,
        hist2: cute.Tensor,
        ctl: cute.Tensor,
        tid: Int32,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def queue_vectors(
        self,
        regs: Any,
        data_address: Int32,
        cutoff: Uint32,
        start: Int32,
        length: Int32,
        pinned: Int32,
        tid: Int32,
        scan: Any,
        queue: Any,
    ) -> Int32: ...
    @cute.jit
    def count_queued(
        self,
        data_address: Int32,
        queued: Int32,
        cutoff: Uint32,
        start: Int32,
        length: Int32,
        pinned: Int32,
        tid: Int32,
        queue: Any,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def reserve(
        self,
        gt: Uint32,
        eq: Uint32,
        totals: int,
        tid: Int32,
        ctl: Any,
        scan: Any,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def gather(
        self,
        regs: Any,
        data_address: Int32,
        cutoff: Uint32,
        start: Int32,
        length: Int32,
        pinned: Int32,
        tid: Int32,
        ctl: Any,
        scan: Any,
        queue: Any,
        g_key: Any,
        g_idx: Any,
        g_eq: Any,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def count_vector(
        self,
        level: int,
        words: Any,
        first: Int32,
        start: Int32,
        length: Int32,
        pinned: Int32,
        high: Uint32,
        hist_address: Int32,
        lane: Int32,
    ) -> None: ...
    @cute.jit
    def exact_cutoff(
        self,
        regs: Any,
        data_address: Int32,
        start: Int32,
        length: Int32,
        pinned: Int32,
        tid: Int32,
        ctl: Any,
        hist: Any,
        hist_a: Any,
        hist_b: Any,
    ) -> tuple[Any, Any]: ...
    @cute.jit
    def direct(
        self,
        regs: Any,
        data_address: Int32,
        start: Int32,
        length: Int32,
        pinned: Int32,
        tid: Int32,
        out_row: Int64,
        ctl: Any,
        hist: Any,
        hist_a: Any,
        hist_b: Any,
        scan: Any,
        queue: Any,
    ) -> None: ...
    @cute.jit
    def emit(
        self,
        total_gt: Uint32,
        cutoff: Uint32,
        out_row: Int64,
        tid: Int32,
        ctl: Any,
        hist: Any,
        hist2: Any,
        scan: Any,
        g_key: Any,
        g_idx: Any,
        g_eq: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        lengths: cute.Tensor,
        out: cute.Tensor,
        logits_address: Int64,
        row_bytes: Int64,
        width: Int32,
        out_stride: Int32,
        fallback: Int32,
    ) -> None: ...
    k: int
    cluster: int
    threads: int
    warps: int
    block_mode: bool
    per_vector: int
    vector_count: int
    vectors: int
    samples: int
    max_elements: int
    direct_elements: int
def _pointer(dtype: type[cutlass.Numeric], tensor: torch.Tensor, align: int) -> Any: ...
def _fake(dtype: type[cutlass.Numeric], align: int) -> Any: ...
@cache
def _kernel(
    device_index: int,
    k: int,
    cluster: int,
    vector_count: int,
    block_mode: bool,
) -> Any: ...
def threads_for(cluster: int) -> int: ...
def vector_choices(cluster: int) -> tuple[int, ...]: ...
def vectors_for(width: int, cluster: int) -> int | None: ...
@cache
def _resident_clusters(device_index: int, cluster: int) -> int: ...
def cluster_for(rows: int, width: int, device_index: int) -> int: ...
def precompile(device_index: int, width: int, k: int, block_mode: bool) -> None: ...
def supports_decode_topk(logits: torch.Tensor, rows: int, k: int, block_mode: bool) -> bool: ...
def decode_topk(
    logits: torch.Tensor,
    lengths: torch.Tensor,
    out: torch.Tensor,
    block_mode: bool,
    fallback: bool = False,
) -> None: ...
BIN: int
REMAIN: int
BASE_GT: int
BASE_EQ: int
