# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32, Uint64  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
RANK_DIM: int
CHUNKS: int
WARPS: int
THREADS: int
MAX_STEPS: int
MAX_RANKS: int
MAX_ROWS: int
RECORD_WORDS: int
STAGING_OFFSET: int
ARRIVAL_WORD: int
LAUNCH_WORD: int
END_WORD: int
TAG_BITS: int
TAG_MASK: int
INDEX_BITS: int
INDEX_MASK: int
ROW_BYTES: int
def _asm(
    result: Any,
    operands: list[Any],
    text: str,
    constraints: str,
    effects: bool,
    loc: Any,
    ip: Any,
) -> Any: ...
def _values(values: list[Any], loc: Any, ip: Any) -> list[Any]: ...
def _fields(result: Any, count: int, kind: Any, loc: Any, ip: Any) -> list[Any]: ...
@dsl_user_op
def load_v4(
    address: Int64,
    opcode: str,
    effects: bool,
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
@dsl_user_op
def store_global_v4(
    address: Int64,
    words: list[Any],
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def shared_address(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def load_shared_v4(address: Int32, *, loc: Any = None, ip: Any = None) -> list[Any]: ...
@dsl_user_op
def store_shared_v4(
    address: Int32,
    words: list[Any],
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def load_scalar(
    address: Int64,
    opcode: str,
    kind: Any,
    effects: bool = False,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def load_bf16_as_f32(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def store_scalar(
    address: Int64,
    value: Any,
    opcode: str,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def atomic(address: Int64, value: Any, opcode: str, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def fence(scope: str, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def prefetch_row_l2(address: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def trap(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def mma_16816(
    acc: list[Any],
    a: list[Any],
    b: list[Any],
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
@dsl_user_op
def div_full(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def add_rn(a: Any, b: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def round_bf16(value: Any, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def float_bits(value: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@cute.jit
def candidate_key(score: Float32, index: Int32) -> Uint64: ...
@cute.jit
def key_index(key: Uint64) -> Int32: ...
@cute.jit
def shuffle_xor_u64(value: Uint64, offset: Int32) -> Uint64: ...
@cute.jit
def shuffle_idx_u64(value: Uint64, source: Int32) -> Uint64: ...
@cute.jit
def max_u64(a: Uint64, b: Uint64) -> Uint64: ...
@cute.jit
def await_record(
    address: Int64,
    tag: Uint32,
    timeout_ns: Int64,
    step: Int32,
    source: Int32,
) -> Uint64: ...
class ShardedMarkovSample:
    def __init__(self, steps: int, base_dtype: Any, cache_dtype: Any) -> None: ...
    @cute.jit
    def __call__(
        self,
        base_logits: Int64,
        base_row_stride: Int64,
        base_step_stride: Int64,
        base_column: Int64,
        embed_table: Int64,
        head: Int64,
        input_ids: Int64,
        query_per_row: Int32,
        idx_mapping: Int64,
        temperature: Int64,
        noise: Int64,
        logits_cache: Int64,
        cache_stride0: Int64,
        cache_stride1: Int64,
        draft_tokens: Int64,
        draft_stride: Int64,
        peers: Int64,
        control: Int64,
        rank: Int32,
        world: Int32,
        vocab_local: Int32,
        rows: Int32,
        max_rows: Int32,
        timeout_ns: Int64,
        ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.jit
    def peer_base(self, peers: Int64, peer: Int32) -> Int64: ...
    @cute.jit
    def load_base(
        self,
        base_logits: Int64,
        row_stride: Int64,
        step_stride: Int64,
        column: Int64,
        r: Int32,
        step: Int32,
        row: Int32,
    ) -> Float32: ...
    @cute.jit
    def load_noise(
        self,
        noise: Int64,
        r: Int32,
        step: Int32,
        row: Int32,
        vocab_local: Int32,
    ) -> Float32: ...
    @cute.jit
    def load_inputs(
        self,
        base: cute.Tensor,
        gumbel: cute.Tensor,
        step: Int32,
        tile: Int32,
        g: Int32,
        t: Int32,
        rows: Int32,
        base_logits: Int64,
        row_stride: Int64,
        step_stride: Int64,
        column: Int64,
        noise: Int64,
        vocab_local: Int32,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        base_logits: Int64,
        base_row_stride: Int64,
        base_step_stride: Int64,
        base_column: Int64,
        embed_table: Int64,
        head: Int64,
        input_ids: Int64,
        query_per_row: Int32,
        idx_mapping: Int64,
        temperature: Int64,
        noise: Int64,
        logits_cache: Int64,
        cache_stride0: Int64,
        cache_stride1: Int64,
        draft_tokens: Int64,
        draft_stride: Int64,
        peers: Int64,
        control: Int64,
        rank: Int32,
        world: Int32,
        vocab_local: Int32,
        rows: Int32,
        max_rows: Int32,
        timeout_ns: Int64,
    ) -> None: ...
    steps: int
    base_bf16: bool
    cache_dtype: Any
    cache_bf16: bool
    cache_bytes: int
    vector_elements: int
    tile_vectors: int
