# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from functools import partial
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint16, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.experimental import primitives as nvvm  # type: ignore[attr-defined, import-not-found, import-untyped]
def ptx(
    assembly: Any,
    constraints: Any,
    operands: Any = (),
    result: Any = None,
    *,
    effects: Any,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
def asm(result: Any = None, *, pure: Any = False): ...
def _vector(count: Any, first: Any = 0) -> tuple[str, Any]: ...
div_rn: partial[Any]
@asm(Float32, pure=True)
def add_rn(a: Any, b: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@asm(Float32, pure=True)
def routing_add(a: Float32, b: Float32) -> tuple[str, str, tuple[Float32, Float32]]: ...
@asm(Float32, pure=True)
def fma(a: Any, b: Any, c: Any, *, ftz: Any = False) -> tuple[str, str, tuple[Any, Any, Any]]: ...
def dot(a: Any, b: Any, acc: Any = None, **kwargs: Any) -> Any: ...
@asm(Float32, pure=True)
def fma_bf16(
    a: Any,
    b: Any,
    c: Any,
    *,
    high: Any = False,
) -> tuple[Any, str, tuple[Any, Any, Any]]: ...
@asm(Uint32, pure=True)
def round_pair_square(word: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Float32, pure=True)
def inv_rms(value: Any, eps: Any, *, m8: Any = False) -> tuple[Any, str, tuple[Any, Any]]: ...
@asm(Float32, pure=True)
def query_norm_rsqrt(total: Float32, eps: Float32) -> tuple[Any, str, tuple[Float32, Float32]]: ...
@asm(Float32, pure=True)
def sigmoid_reciprocal(
    denominator: Float32,
    *,
    fast_math: Any,
) -> tuple[str, str, tuple[Float32,]]: ...
@cute.jit
def sigmoid(value: Float32, fast_math: cutlass.Constexpr = None) -> Any: ...
@asm(Float32, pure=True)
def routing_sigmoid(value: Float32) -> tuple[Any, str, tuple[Float32,]]: ...
@asm(Float32, pure=True)
def routing_weight(
    score: Float32,
    total: Float32,
    scale: Float32,
    *,
    renorm: Any = True,
) -> tuple[Any, str, tuple[Float32, Float32, Float32]]: ...
@asm(Float32, pure=True)
def situ(
    g: Float32,
    u: Float32,
    beta_lb: Float32,
    inv_beta: Float32,
    inv_lb: Float32,
) -> tuple[Any, str, tuple[Float32, Float32, Float32, Float32, Float32]]: ...
def bits_float(bits: Any) -> Any: ...
def float_bits(value: Float32) -> Int32: ...
def bf16(word: Any, high: Any = False) -> Any: ...
@asm((Float32, Float32), pure=True)
def unpack_bf16(word: Uint32) -> tuple[str, str, tuple[Uint32,]]: ...
@asm((Float32, Float32), pure=True)
def fma2(a: Any, b: Any, c: Any) -> tuple[Any, str, Any]: ...
@asm((Float32, Float32), pure=True)
def mul2(a: Any, b: Any) -> tuple[Any, str, Any]: ...
@asm(Uint16, pure=True)
def gate_bf16_bits(value: Float32) -> tuple[str, str, tuple[Float32,]]: ...
@asm(Uint32, pure=True)
def pack_pair(
    low: Any,
    high: Any,
    *,
    policy: Any = 'plain',
) -> tuple[Any, str, tuple[Any, Any]]: ...
bf16x2: partial[Any]
@cute.jit
def no_neg_zero(word: Any) -> Any: ...
def published(words: Any, ready: Any = True, *, sentinel: Any = 2147483648) -> Any: ...
@cute.jit
def front_dirty(word: Any) -> Any: ...
def fp8_bits(value: Float32) -> Any: ...
@asm()
def store_fp8_pair(
    pointer: Any,
    low: Float32,
    high: Float32,
) -> tuple[Any, str, tuple[Any, Float32, Float32]]: ...
@asm(Uint32, pure=True)
def pack_fp8(values: Any) -> tuple[Any, str, Any]: ...
@cute.jit
def mx_exponent(amax: Float32, floor: cutlass.Constexpr[bool] = False) -> Any: ...
@cute.jit
def mx_rescale(scale: Int32) -> Any: ...
@cute.jit
def warp_sum(value: Float32, lanes: cutlass.Constexpr[int] = 32) -> Any: ...
@asm(Uint32, pure=True)
def redux(value: Any, op: Any = 'min') -> tuple[str, str, tuple[Any,]]: ...
def warp_max_abs(value: Any) -> Any: ...
@asm(_any_value, pure=True)
def mma(
    a: Any,
    b: Any,
    accumulator: Any,
    *,
    fp8: Any = False,
    bf16: Any = False,
) -> tuple[Any, str, Any]: ...
def mma_into(acc: Any, a: Any, b: Any, **kwargs: Any) -> None: ...
@asm()
def ldmatrix(
    pointer: Any,
    *,
    trans: Any = False,
    count: Any = 4,
) -> tuple[Any, Any, tuple[Any,], Any]: ...
def split(total: Any, i: Any, n: Any) -> tuple[Any, Any]: ...
def thread() -> tuple[Any, Any, Any, Any]: ...
def shared_address(pointer: Any) -> Any: ...
def at(tensor: Any, *coord: Any) -> Any: ...
def view(base: Any, offset: Any, dtype: Any, shape: Any, stride: Any = None) -> Any: ...
def zeros(shape: Any, dtype: Any) -> Any: ...
def alloc(allocator: Any, dtype: Any, shape: Any, align: Any = 16) -> Any: ...
@asm()
def load_words(
    pointer: Any,
    *,
    count: Any = 2,
    shared: Any = False,
    evict_first: Any = False,
    mutable: Any = False,
    volatile: Any = False,
    scope: Any = None,
    cache_policy: Any = 'cg',
    word_type: Any = 'b32',
    result_type: Any = ...,
) -> tuple[str, Any, tuple[Any,], Any, bool]: ...
smem_words: partial[Any]
load_volatile: partial[Any]
mailbox_load: partial[Any]
load_f32x4: partial[Any]
early_weights: partial[Any]
@asm()
def load_bf16x8(
    pointer: Any,
    *,
    shared: Any = False,
    mutable: Any = False,
) -> tuple[Any, Any, tuple[Any,], Any, bool]: ...
@asm()
def load_vector(pointer: Any, *, cache: Any = 'cg') -> tuple[Any, Any, tuple[Any,], Any]: ...
@asm(Float32, pure=True)
def table_load(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def store_words(
    pointer: Any,
    words: Any,
    *,
    shared: Any = False,
    scope: Any = None,
) -> tuple[str, Any, Any]: ...
store_shared_words: partial[Any]
store_relaxed: partial[Any]
mailbox_store: partial[Any]
@asm()
def store_f32x4(pointer: Any, values: Any, when: Any = None) -> tuple[Any, str, Any]: ...
@asm()
def store_gate_mailbox(pointer: Any, bits: Uint16) -> tuple[str, str, tuple[Any, Uint16]]: ...
@asm()
def store_bf16_pair(pointer: Any, a: Any, b: Any) -> tuple[Any, str, tuple[Any, Any, Any]]: ...
@asm()
def store_pair(pointer: Any, a: Any, b: Any) -> tuple[Any, str, tuple[Any, Any, Any]]: ...
@asm()
def push_float(
    pointer: Any,
    value: Any,
    barrier: Any,
    peer: Any,
    when: Any = None,
) -> tuple[Any, Any, Any]: ...
@asm()
def multicast_words(address: Any, words: Any, *, kind: Any = 'f32') -> tuple[str, Any, Any]: ...
@asm()
def publish_hint(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def copy_g2s(
    dst: Any,
    src: Any,
    size: Any = 16,
    barrier: Any = None,
    *,
    evict_first: Any = False,
) -> tuple[Any, Any, list[Any]]: ...
copy_evict: partial[Any]
@asm()
def copy_bulk(
    dst: Any,
    src: Any,
    barrier: Any,
    size: Any,
) -> tuple[Any, str, tuple[Any, Any, Any, Any]]: ...
@asm()
def copy_s2cluster(
    dst: Any,
    src: Any,
    barrier: Any,
    peer: Any,
    *,
    size: Any,
) -> tuple[Any, str, tuple[Any, Any, Any, Any]]: ...
@asm()
def stage_weight(dst: Any, src: Any) -> tuple[Any, str, tuple[Any, Any]]: ...
@asm()
def load_tma2(
    dst: Any,
    descriptor: Any,
    barrier: Any,
    column: Any,
    row: Any,
) -> tuple[Any, str, tuple[Any, Any, Any, Any, Any]]: ...
@asm()
def load_tma3(
    dst: Any,
    descriptor: Any,
    barrier: Any,
    row: Any,
    chunk: Any,
) -> tuple[Any, str, tuple[Any, Any, Any, Any, Any]]: ...
@asm()
def prefetch_bytes(src: Any, size: Any) -> tuple[str, str, tuple[Any, Any]]: ...
@dsl_user_op
def prefetch_bulk(address: Any, size: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@asm()
def prefetch_l2(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def prefetch_map(
    descriptor: Any,
    row: Any,
    chunk: Any,
) -> tuple[str, str, tuple[Any, Any, Any]]: ...
def acquire_tensormap(pointer: Any) -> None: ...
@asm()
def acquire_tensormap_asm(pointer: Any) -> tuple[Any, str, tuple[Any,]]: ...
@asm(Int32)
def try_wait(barrier: Any, phase: Any = 0, *, test: Any = False, scope: Any = 'cluster') -> Any: ...
@cute.jit
def wait(
    barrier: Any,
    phase: Any = 0,
    test: cutlass.Constexpr[bool] = False,
    scope: Any = 'cluster',
) -> None: ...
@asm(Int32)
def try_wait_phase_zero(barrier: Any) -> tuple[Any, str, tuple[Any,]]: ...
@cute.jit
def wait_phase_zero_cluster(barrier: cute.Pointer) -> None: ...
def init_barriers(barriers: Any, count: Any, *, async_proxy: Any = False) -> None: ...
@asm()
def named_barrier(
    barrier_id: Any = 1,
    count: Any = 128,
    *,
    arrive: Any = False,
    all_groups: Any = False,
) -> tuple[str, str, Any]: ...
def group_barrier(group: Any) -> None: ...
@asm()
def sleep_ns(ns: Any) -> Any: ...
@cute.jit
def smem_desc(pointer: cute.Pointer, swizzle: cutlass.Constexpr[bool]) -> Any: ...
def fence_tmem(*, before: Any = False) -> None: ...
def wait_tmem(barrier: Any, phase: Any = 0, scope: Any = 'cluster') -> None: ...
@asm()
def free_tmem(address: Any, columns: Any) -> tuple[str, str, tuple[Any,]]: ...
@cute.jit
def release_tmem(tmem: Any, columns: cutlass.Constexpr[int], warp: Any, owner: Any) -> None: ...
@asm()
def require_zero_tmem(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def load_tmem(address: Any, count: Any = 1) -> tuple[Any, Any, tuple[Any,], Any]: ...
@asm()
def copy_scale(column: Any, descriptor: Any) -> tuple[str, str, tuple[Any, Any]]: ...
commit = nvvm.tcgen05_commit
@asm()
def commit_asm(barrier: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm()
def mma_bf16_block(
    d: Any,
    a: Any,
    b: Any,
    instruction: Any,
    accumulate: Any,
    empty: Any,
    release: Any,
) -> tuple[Any, str, Any]: ...
@asm()
def mma_mx(
    d: Any,
    a: Any,
    b: Any,
    instruction: Any,
    sfa: Any,
    sfb: Any,
    accumulate: Any,
) -> tuple[Any, str, Any]: ...
@cute.jit
def mma_steps(
    d: Any,
    a: Any,
    b: Any,
    sfa: Any,
    sfb: Any,
    accumulate: Any,
    fc2: cutlass.Constexpr[bool],
) -> None: ...
@asm()
def chunk_mma(*args: Any) -> tuple[Any, str, Any]: ...
def launch(
    kernel: Any,
    args: Any,
    grid: Any,
    block: Any,
    cluster: Any = None,
    pdl: Any = True,
    **options: Any,
) -> None: ...
@cute.jit
def scatter_reduce(values: Any, lane: Any, count: cutlass.Constexpr[int]) -> tuple[Any, Any]: ...
