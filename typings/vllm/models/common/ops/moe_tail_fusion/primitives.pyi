# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from enum import IntEnum
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import BFloat16, Float32, Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
WARP_SIZE: int
VEC_BF16: int
QUAD_BF16: int
PACKED_BYTES: int
NEGATIVE_ZERO_BF16_BITS: int
NEGATIVE_ZERO_BF16_PAIR: int
NEGATIVE_ZERO_F32_BITS: int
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
@dsl_user_op
def load_global_u32x4(
    pointer: cute.Pointer,
    *,
    volatile: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> Any: ...
@dsl_user_op
def load_global_u32x2(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def load_global_u64(address: Int64, *, loc: Any = None, ip: Any = None) -> Int64: ...
@dsl_user_op
def load_global_bf16_as_f32(address: Int64, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def load_volatile_u32(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def store_global_u32x4(
    address: Int64,
    packed: Any,
    *,
    volatile: cutlass.Constexpr[bool] = False,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def store_global_u32x2(address: Int64, packed: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def store_global_u32(address: Int64, word: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def red_async_release_gpu_add_u32(
    pointer: cute.Pointer,
    value: Uint32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def stmc_bf16x2(address: Int64, packed: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stmc_bf16x4(address: Int64, packed: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def stmc_bf16x8(address: Int64, packed: Any, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def store_lamport_sentinel_u32x4(address: Int64, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def store_lamport_sentinel_128(
    pointer: cute.Pointer,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@cute.jit
def sanitize_negative_zero_u32(word: Uint32) -> Uint32: ...
@cute.jit
def sanitize_negative_zero_u32x2(packed: Any) -> Any: ...
@cute.jit
def sanitize_negative_zero_u32x4(packed: Any) -> Any: ...
@cute.jit
def fragment_has_negative_zero(packed: Any) -> Any: ...
@cute.jit
def fragment_is_dirty(packed: Any) -> Any: ...
@dsl_user_op
def map_shared_to_peer(
    smem_pointer: cute.Pointer,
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
@dsl_user_op
def load_shared_f32x2(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def load_shared_f32x4(pointer: cute.Pointer, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def packed_u32x4_to_bf16x8(packed: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def packed_u32x2_to_bf16x4(packed: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x8_to_packed_u32x4(values: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x4_to_packed_u32x2(values: Any, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def bf16x2_to_u32(values: Any, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def f32_to_bf16_bits(value: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def fma_f32_bf16(
    a: BFloat16,
    b: BFloat16,
    acc: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def shuffle_sync_idx_u32(
    value: Uint32,
    source_lane: Int32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@cute.jit
def group_leader_block_sum(
    value: Float32,
    warp_sums: cute.Tensor,
    warps: cutlass.Constexpr[int],
    leader_stride: cutlass.Constexpr[int],
) -> Float32: ...
@cute.jit
def warp_sum_specialized(
    value: Float32,
    warp_idx: Int32,
    lane: Int32,
    warps: cutlass.Constexpr[int],
    last_warp_lanes: cutlass.Constexpr[int],
    last_warp_mask: cutlass.Constexpr[int],
) -> Float32: ...
class CUDAGraphCompatibleWrapper:
    __slots__ = ('tensor',)
    def __init__(self, tensor: torch.Tensor) -> None: ...
    def __dlpack__(self, stream: Any = None) -> Any: ...
    def __dlpack_device__(self) -> tuple[IntEnum, int]: ...
    tensor: Tensor
def to_cute(tensor: torch.Tensor, assumed_align: int = 16) -> cute.Tensor: ...
def to_cute_dynamic(tensor: torch.Tensor, alignment: int, *, divisibility: int) -> cute.Tensor: ...
def to_cute_dynamic_m(
    tensor: torch.Tensor,
    *,
    mode: int,
    assumed_align: int = 16,
) -> cute.Tensor: ...
def make_fake_dynamic_compact_tensor(dtype: Any, *, alignment: int, divisibility: int) -> Any: ...
def current_cu_stream() -> cuda.CUstream: ...
