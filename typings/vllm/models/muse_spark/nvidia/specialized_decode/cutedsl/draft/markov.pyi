# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import functools
from collections.abc import Iterable
from typing import Any, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
THREADS: int
WARP: int
PICK_THREADS: int
FILL_BLOCK: int
VECTOR_BYTES: int
NEG_INF: float
BIG_INDEX: int
def _values(x: Any, *, loc: Any, ip: Any) -> list[Any]: ...
def _pair(struct: Any, types: Any, *, loc: Any, ip: Any) -> Any: ...
@dsl_user_op
def _ld_u16(address: Int64, predicate: Int32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _ld_volatile_b32_or(
    address: Int64,
    predicate: Int32,
    other: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def _st_u16(
    address: Int64,
    bits: Uint32,
    predicate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _st_b64(address: Int64, value: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
_COPY_OPS: dict[int, tuple[str, int]]
@dsl_user_op
def _load_words(
    source: Int64,
    nbytes: cutlass.Constexpr[int],
    predicate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> list[Any]: ...
@dsl_user_op
def _store_words(
    destination: Int64,
    words: list[Any],
    nbytes: cutlass.Constexpr[int],
    predicate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
def _copy(copies: list[Any], nbytes: int) -> None: ...
@dsl_user_op
def _st_shared_b32(address: Int32, value: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _ld_shared_b32(address: Int32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _bits(value: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _float(bits: Uint32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def _combine_in_order(
    v1: Float32,
    i1: Int32,
    v2: Float32,
    i2: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def _combine(
    v1: Float32,
    i1: Int32,
    v2: Float32,
    i2: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def _w1_row(token: Int64, last: int, *, loc: Any = None, ip: Any = None) -> Int64: ...
_TANH: str
@dsl_user_op
def _logit(
    a_bits: Uint32,
    b_bits: Uint32,
    mult: Float32,
    inv_cap: Float32,
    cap: Float32,
    mask: Int32,
    has_cap: cutlass.Constexpr[bool],
    *,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
_MURMUR_MIX: str
@dsl_user_op
def _murmur_prefix(
    seed_lo: Uint32,
    seed_hi: Uint32,
    pos_lo: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
def _logf(x: str, out: str, tag: str, addend: str) -> str: ...
def _logf_regs(tag: str) -> str: ...
@dsl_user_op
def _gumbel(
    logit: Float32,
    temp: Float32,
    prefix: Uint32,
    gid: Int32,
    mask: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def _nonzero_f32(value: Float32, *, loc: Any = None, ip: Any = None) -> Int32: ...
@cute.jit
def _copy_row(
    source: Int64,
    destination: Int64,
    tidx: Int32,
    threads: cutlass.Constexpr[int],
    row_bytes: cutlass.Constexpr[int],
    chunk: cutlass.Constexpr[int],
) -> None: ...
def _load_bf16(row: Int64, offset: list[Any], mask: list[Any], vector: bool) -> list[Any]: ...
def _store_bf16(
    row: Int64,
    offset: list[Any],
    store: list[Any],
    bits: list[Any],
    vector: bool,
) -> None: ...
def _lane_results(
    block_max: Int64,
    block_argmax: Int64,
    lane: Int32,
    blocks: int,
    threads: int,
) -> list[Any]: ...
def _tree_argmax(pairs: list[Any], combine: Any) -> tuple[Any, ...]: ...
@cute.jit
def _warp_argmax(value: Float32, index: Int32, top: cutlass.Constexpr[int]) -> tuple[Any, Any]: ...
class _StepKernel:
    def __init__(
        self,
        *,
        block: int,
        blocks: int,
        vector: bool,
        has_cap: bool,
        sharded: bool,
        pdl: bool,
        row_bytes: int,
        chunk: int,
        w1_rows: int,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        base: Int64,
        base_s0: Int64,
        bias: Int64,
        bias_s0: Int64,
        cache: Int64,
        cache_s0: Int64,
        cache_s1: Int64,
        col: Int32,
        idx_map: Int64,
        idx_map_s0: Int64,
        pos: Int64,
        pos_s0: Int64,
        seeds: Int64,
        temperature: Int64,
        block_argmax: Int64,
        block_max: Int64,
        arrivals: Int64,
        tokens: Int64,
        tokens_s0: Int64,
        w1: Int64,
        emb: Int64,
        packets: Int64,
        width: Int32,
        vocab_offset: Int32,
        mult: Float32,
        inv_cap: Float32,
        cap: Float32,
        rows: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        base: Int64,
        base_s0: Int64,
        bias: Int64,
        bias_s0: Int64,
        cache: Int64,
        cache_s0: Int64,
        cache_s1: Int64,
        col: Int32,
        idx_map: Int64,
        idx_map_s0: Int64,
        pos: Int64,
        pos_s0: Int64,
        seeds: Int64,
        temperature: Int64,
        block_argmax: Int64,
        block_max: Int64,
        arrivals: Int64,
        tokens: Int64,
        tokens_s0: Int64,
        w1: Int64,
        emb: Int64,
        packets: Int64,
        width: Int32,
        vocab_offset: Int32,
        mult: Float32,
        inv_cap: Float32,
        cap: Float32,
    ) -> None: ...
    @cute.jit
    def _finish(
        self,
        tidx: Int32,
        warp: Int32,
        lane: Int32,
        warp_values: Int32,
        warp_indices: Int32,
        row: Int64,
        col: Int32,
        block_argmax: Int64,
        block_max: Int64,
        tokens: Int64,
        tokens_s0: Int64,
        w1: Int64,
        emb: Int64,
        packets: Int64,
    ) -> None: ...
    block: int
    blocks: int
    per_thread: int
    vector: bool
    finish_warps: int
    has_cap: bool
    sharded: bool
    pdl: bool
    row_bytes: int
    chunk: int
    w1_rows: int
class _PickKernel:
    def __init__(self, *, tp: int, pdl: bool, row_bytes: int, chunk: int, w1_rows: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        packets: Int64,
        rows: Int32,
        tokens: Int64,
        tokens_s0: Int64,
        step: Int32,
        w1: Int64,
        emb: Int64,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        packets: Int64,
        rows: Int32,
        tokens: Int64,
        tokens_s0: Int64,
        step: Int32,
        w1: Int64,
        emb: Int64,
    ) -> None: ...
    tp: int
    pdl: bool
    row_bytes: int
    chunk: int
    w1_rows: int
class _AnchorKernel:
    def __init__(self, *, row_bytes: int, chunk: int, w1_rows: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        input_ids: Int64,
        anchor_idx: Int64,
        w1: Int64,
        emb: Int64,
        arrivals: Int64,
        rows: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        input_ids: Int64,
        anchor_idx: Int64,
        w1: Int64,
        emb: Int64,
        arrivals: Int64,
    ) -> None: ...
    row_bytes: int
    chunk: int
    w1_rows: int
def _fill_entries(
    src: Int64,
    src_s0: Int64,
    row: Int64,
    target: Int64,
    first: Int64,
    shard: Int32,
    vocab: Int32,
) -> list[Any]: ...
class _CacheFillKernel:
    def __init__(self, *, vectorized: bool) -> None: ...
    @cute.jit
    def __call__(
        self,
        src: Int64,
        src_s0: Int64,
        cache: Int64,
        cache_s0: Int64,
        cache_s1: Int64,
        idx_map: Int64,
        steps: Int32,
        shard: Int32,
        vocab: Int32,
        grid_x: Int32,
        grid_y: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        src: Int64,
        src_s0: Int64,
        cache: Int64,
        cache_s0: Int64,
        cache_s1: Int64,
        idx_map: Int64,
        steps: Int32,
        shard: Int32,
        vocab: Int32,
    ) -> None: ...
    vectorized: bool
class Operand(NamedTuple):
    address: int
    strides: tuple[int, ...]
    @classmethod
    def of(cls, tensor: torch.Tensor) -> Operand: ...
def _aligned(address: int) -> bool: ...
def finish_warps(blocks: int) -> int: ...
def vector_bytes(block: int) -> int: ...
def vectorized(
    block: int,
    *,
    width: int,
    col: int,
    base: Operand,
    bias: Operand,
    cache: Operand,
) -> bool: ...
def fill_vectorized(
    *,
    gathered: int,
    src_s0: int,
    cache: Operand,
    shard: int,
    vocab: int,
) -> bool: ...
def copy_chunk(row_bytes: int, threads: int, *tensors: torch.Tensor) -> int: ...
@functools.cache
def compile_step(
    *,
    block: int,
    blocks: int,
    vector: bool,
    has_cap: bool,
    sharded: bool,
    pdl: bool,
    row_bytes: int,
    chunk: int,
    w1_rows: int,
) -> Any: ...
@functools.cache
def compile_pick(*, tp: int, pdl: bool, row_bytes: int, chunk: int, w1_rows: int) -> Any: ...
@functools.cache
def compile_anchor(*, row_bytes: int, chunk: int, w1_rows: int) -> Any: ...
@functools.cache
def compile_cache_fill(*, vectorized: bool) -> Any: ...
def _row_copy(w1: torch.Tensor, emb: torch.Tensor, threads: int) -> tuple[int, int]: ...
def _launch_step(
    kernel: Any,
    base: torch.Tensor,
    bias: torch.Tensor,
    cache: torch.Tensor,
    col: int,
    idx_map: torch.Tensor,
    pos: torch.Tensor,
    seeds: torch.Tensor,
    temperature: torch.Tensor,
    block_argmax: torch.Tensor,
    block_max: torch.Tensor,
    arrivals: torch.Tensor,
    tokens: torch.Tensor,
    w1: torch.Tensor,
    emb: torch.Tensor,
    packets: torch.Tensor,
    width: int,
    vocab_offset: int,
    mult: float,
    inv_cap: float,
    cap: float,
) -> None: ...
def _launch_pick(
    kernel: Any,
    packets: torch.Tensor,
    rows: int,
    tokens: torch.Tensor,
    step: int,
    w1: torch.Tensor,
    emb: torch.Tensor,
) -> None: ...
class MarkovKernels:
    def __init__(
        self,
        w1: torch.Tensor,
        embeds: torch.Tensor,
        *,
        width: int,
        has_cap: bool,
        tp: int | None,
        steps: Iterable[tuple[int, bool, bool]],
        pick_pdl: bool,
        fill_vector: bool,
    ) -> None: ...
    def _step(self, block: int, pdl: bool, vector: bool) -> Any: ...
    def step(
        self,
        base: torch.Tensor,
        bias: torch.Tensor,
        cache: torch.Tensor,
        col: int,
        idx_map: torch.Tensor,
        pos: torch.Tensor,
        seeds: torch.Tensor,
        temperature: torch.Tensor,
        block_argmax: torch.Tensor,
        block_max: torch.Tensor,
        arrivals: torch.Tensor,
        tokens: torch.Tensor,
        emb: torch.Tensor,
        packets: torch.Tensor,
        vocab_offset: int,
        mult: float,
        inv_cap: float,
        cap: float,
        *,
        block: int,
        pdl: bool,
    ) -> None: ...
    def pick(
        self,
        packets: torch.Tensor,
        rows: int,
        tokens: torch.Tensor,
        step: int,
        emb: torch.Tensor,
    ) -> None: ...
    w1: Tensor
    embeds: Tensor
    width: int
    has_cap: bool
    sharded: bool
    _steps: dict[tuple[int, bool, bool], Any]
    _pick: Any
def anchor_embed(
    input_ids: torch.Tensor,
    anchor_idx: torch.Tensor,
    w1: torch.Tensor,
    emb: torch.Tensor,
    arrivals: torch.Tensor,
) -> None: ...
def markov_step(
    base: torch.Tensor,
    bias: torch.Tensor,
    cache: torch.Tensor,
    col: int,
    idx_map: torch.Tensor,
    pos: torch.Tensor,
    seeds: torch.Tensor,
    temperature: torch.Tensor,
    block_argmax: torch.Tensor,
    block_max: torch.Tensor,
    arrivals: torch.Tensor,
    tokens: torch.Tensor,
    w1: torch.Tensor,
    emb: torch.Tensor,
    packets: torch.Tensor,
    width: int,
    vocab_offset: int,
    mult: float,
    inv_cap: float,
    cap: float,
    *,
    has_cap: bool,
    sharded: bool,
    block: int,
    pdl: bool,
) -> None: ...
def cache_fill(
    gathered: torch.Tensor,
    src_s0: int,
    cache: torch.Tensor,
    idx_map: torch.Tensor,
    rows: int,
    steps: int,
    shard: int,
    vocab: int,
) -> None: ...
