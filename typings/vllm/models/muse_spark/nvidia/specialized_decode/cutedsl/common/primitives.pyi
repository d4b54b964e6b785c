# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from enum import IntEnum
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
WARP_SIZE: int
VEC_BF16: int
QUAD_BF16: int
NEGATIVE_ZERO_BF16_BITS: int
NEGATIVE_ZERO_BF16_PAIR: int
L2_EVICT_FIRST: int
LAMPORT_GENERATIONS: int
NEXT_STAGE: int
ACTIVE_STAGE: int
def _asm(
    result: Any,
    operands: Any,
    text: Any,
    constraints: Any,
    *,
    side_effects: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
def _words(loaded: Any, count: Any, *, loc: Any, ip: Any) -> Any: ...
def _unpack(struct: Any, kind: Any, count: Any, *, loc: Any, ip: Any) -> tuple[Any, ...]: ...
def _ir(values: Any, *, loc: Any, ip: Any) -> list[Any]: ...
def _ordered(
    text: Any,
    constraints: Any,
    operands: Any,
    loc: Any,
    ip: Any,
    result: Any = None,
) -> Any: ...
def _clobbered(constraints: str, clobber_memory: bool) -> str: ...
@dsl_user_op
def load_global_u32x4(
    pointer: cute.Pointer,
    predicate: Int32 | None = None,
    *,
    volatile: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def load_global_u32x2(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def load_global_bf16_as_f32(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def load_volatile_u32(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def store_global_u32x4(address: Int64, packed: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def store_global_u32x2(address: Int64, packed: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def store_global_u32(
    pointer: cute.Pointer,
    value: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_global_u32_address(
    address: Int64,
    value: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_global_u16_bits(
    address: Int64,
    value: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_lamport_sentinel_u32x4(address: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def f32_to_bf16_bits(value: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def pack_bf16x2_rn(lo: Float32, hi: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def bf16x2_to_f32x2(
    word: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Float32, Float32]: ...
@dsl_user_op
def e4m3x4_to_bf16x4(word: Uint32, *, loc: Any = None, ip: Any = None) -> tuple[Uint32, Uint32]: ...
@dsl_user_op
def quant_e4m3x2(
    lo: Float32,
    hi: Float32,
    inv_scale: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
def _f32_op(text: str, constraints: str, operands: Any, loc: Any, ip: Any) -> Float32: ...
@dsl_user_op
def add_rn(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def add_ftz_f32(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def mul_rn(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def fma_rn(a: Float32, b: Float32, c: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def rsqrt_approx_ftz(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def round_bf16(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def shuffle_sync_idx_u32(
    value: Uint32,
    source_lane: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def packed_u32x4_to_bf16x8(packed: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def packed_u32x4_to_f16x8(packed: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def packed_u32x2_to_bf16x4(packed: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x8_to_packed_u32x4(values: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x2_to_packed_u32(values: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def bf16x4_to_packed_u32x2(values: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def packed_negative_zero_bf16x8(*, loc: Any = None, ip: Any = None) -> Any: ...
@cute.jit
def sanitize_negative_zero_u32x4(packed: Any) -> Any: ...
@cute.jit
def sanitize_negative_zero_u32(word: Uint32) -> Uint32: ...
@cute.jit
def sanitize_negative_zero_u32x2(packed: Any) -> Any: ...
@cute.jit
def fragment_has_negative_zero(packed: Any) -> Any: ...
@dsl_user_op
def map_shared_to_peer(
    smem_pointer: cute.Pointer,
    peer_rank: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Int32: ...
@dsl_user_op
def map_shared_address_to_peer(
    address: Int32,
    peer_rank: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Int32: ...
@dsl_user_op
def store_shared_cluster_f32(
    remote_address: Int32,
    value: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
def _load_shared_u32x4(address: Any, loc: Any, ip: Any) -> Any: ...
@dsl_user_op
def load_shared_u32x4(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def load_shared_u32x4_address(address: Int32, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def load_shared_u32x4_unpacked(
    address: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Any, ...]: ...
@dsl_user_op
def atomic_add1_acq_rel_u32(
    pointer: cute.Pointer,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def stmc_bf16x2(address: Int64, packed: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stmc_bf16x4(address: Int64, values: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stmc_bf16x8(
    address: Int64,
    values: Any,
    predicate: Int32 | None = None,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def global_timer_ns(*, loc: Any = None, ip: Any = None) -> Int64: ...
@dsl_user_op
def trap(*, loc: Any = None, ip: Any = None) -> None: ...
@cute.jit
def load_f32x8(base: cute.Tensor, offset: Int64) -> Any: ...
@cute.jit
def store_f32x8(base: cute.Tensor, offset: Int64, values: Any) -> None: ...
@cute.jit
def load_bf16x8_as_f32(base: cute.Tensor, offset: Int64) -> Any: ...
@cute.jit
def load_f16x8_as_f32(base: cute.Tensor, offset: Int64) -> Any: ...
def regs(values: Any) -> list[Any]: ...
def pack_bf16x8_rn(values: list[Any]) -> Any: ...
def store_bf16x8_rn(base: cute.Tensor, offset: Int64, values: list[Any]) -> None: ...
class _GraphSafeDLPack:
    __slots__ = ('tensor',)
    def __init__(self, tensor: torch.Tensor) -> None: ...
    def __dlpack__(self, stream: Any = None) -> Any: ...
    def __dlpack_device__(self) -> tuple[IntEnum, int]: ...
    tensor: Tensor
def to_cute(tensor: torch.Tensor, alignment: int) -> cute.Tensor: ...
def to_cute_dynamic(tensor: torch.Tensor, alignment: int, *, divisibility: int) -> cute.Tensor: ...
def make_fake_dynamic_compact_tensor(dtype: Any, *, alignment: int, divisibility: int) -> Any: ...
def current_cu_stream() -> cuda.CUstream: ...
def _load_global_address(
    kind: Any,
    zero: Any,
    result: Any,
    constraint: Any,
    address: Any,
    predicate: Any,
    ordered: Any,
    loc: Any,
    ip: Any,
) -> Any: ...
@dsl_user_op
def load_global_u32_address(
    address: Int64,
    predicate: Int32 | None = None,
    *,
    ordered: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def load_global_s64_address(
    address: Int64,
    predicate: Int32 | None = None,
    *,
    ordered: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> Int64: ...
@dsl_user_op
def atomic_add1_acq_rel_u32_address(
    address: Int64,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dsl_user_op
def load_global_f32x4_address(
    address: Int64,
    *,
    ordered: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Float32, Float32, Float32, Float32]: ...
@dsl_user_op
def f32_bits(value: Float32, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def lowest_set_bit(mask: Uint32, *, loc: Any = None, ip: Any = None) -> Int32: ...
@dsl_user_op
def sigmoid_f32(x: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def div_full_f32(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def mbarrier_init_address(
    bar: Int32,
    count: Int32 | int,
    *,
    clobber_memory: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def mbarrier_arrive_expect_tx_address(
    bar: Int32,
    num_bytes: Int32,
    *,
    clobber_memory: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def mbarrier_arrive_address(bar: Int32, *, loc: Any = None, ip: Any = None) -> None: ...
def _mbarrier_wait(bar: Any, parity: Any, semantics: Any, loc: Any, ip: Any) -> None: ...
@dsl_user_op
def mbarrier_wait_address(
    bar: Int32,
    parity: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def mbarrier_wait_cluster_address(
    bar: Int32,
    parity: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def mbarrier_try_wait_phase0_cluster(
    address: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Int32: ...
@dsl_user_op
def fence_mbarrier_init_cluster(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def tma_load_2d(
    dst: Int32,
    tensor_map: Int64,
    c0: Int32,
    c1: Int32,
    bar: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def tma_prefetch_2d_l2(
    tensor_map: Int64,
    c0: Int32,
    c1: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_async_cluster_f32x2(
    remote: Int32,
    lo: Float32,
    hi: Float32,
    remote_bar: Int32,
    predicate: Int32 | None = None,
    *,
    clobber_memory: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_async_cluster_f32x4(
    address: Int32,
    values: Any,
    mbarrier: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def prefetch_global_l2(address: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def load_global_nc_f32_address(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def rsqrt_approx_f32(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def fms_rn(a: Float32, b: Float32, c: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def mma_m16n8k16_bf16(
    a: Any,
    b0: Uint32,
    b1: Uint32,
    c: Any,
    *,
    ordered: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Any, ...]: ...
@dsl_user_op
def sub_ftz_f32(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def mul_ftz_f32(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def fma_ftz_f32(
    a: Float32,
    b: Float32,
    c: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def max_ftz_f32(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def ex2_approx_ftz(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def rcp_approx_ftz(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def scale_or_neg_inf(
    x: Float32,
    scale: Float32,
    key: Int32,
    last: Int32,
    first: Int32 | None = None,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def movmatrix_trans_b16(word: Uint32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def load_global_nc_u32x4_address(
    address: Int64,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Any, ...]: ...
@dsl_user_op
def load_global_nc_s32_or(
    address: Int64,
    predicate: Int32,
    other: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Int32: ...
@dsl_user_op
def load_global_cg_f32_address(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def load_global_cg_f32x2_address(
    address: Int64,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Any, ...]: ...
@dsl_user_op
def store_global_f32_address(
    address: Int64,
    value: Float32,
    predicate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_global_f32x2_address(
    address: Int64,
    x: Float32,
    y: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def membar_gl(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def atomic_add1_u32_address(address: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def atomic_exch_zero_u32_address(address: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def load_shared_f32x4_address(
    address: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Any, ...]: ...
@dsl_user_op
def load_shared_f32x2_address(
    address: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> tuple[Any, ...]: ...
@dsl_user_op
def load_shared_f32_address(address: Int32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def load_shared_f32_or(
    address: Int32,
    predicate: Int32,
    other: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def store_shared_f32x4_address(
    address: Int32,
    values: Any,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_shared_f32_address(
    address: Int32,
    value: Float32,
    predicate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def cluster_arrive_relaxed_aligned(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def cluster_wait_aligned(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def cp_async_cg_16(
    destination: Int32,
    source: Int64,
    predicate: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def cp_async_commit(*, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def cp_async_wait(pending: cutlass.Constexpr[int], *, loc: Any = None, ip: Any = None) -> None: ...
