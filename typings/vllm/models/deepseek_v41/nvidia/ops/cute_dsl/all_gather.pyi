# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
THREADS: int
PACK_BYTES: int
GENERATIONS: int
SENTINEL: int
GENERATION: int
ARRIVALS: int
def _asm(result: Any, operands: Any, text: Any, constraints: Any, *, loc: Any, ip: Any) -> Any: ...
@dsl_user_op
def _load_u32x4(address: Int64, volatile: bool, *, loc: Any = None, ip: Any = None) -> Any: ...
@dsl_user_op
def _store_u32x4(
    address: Int64,
    w0: Uint32,
    w1: Uint32,
    w2: Uint32,
    w3: Uint32,
    multicast: bool,
    *,
    loc: Any = None,
    ip: Any = None,
) -> None: ...
@dsl_user_op
def _load_volatile_u32(address: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _store_u32(address: Int64, value: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
@dsl_user_op
def _arrive(address: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
class _AllGatherKernel:
    def __init__(self, rank: int, world_size: int, rank_packs: int) -> None: ...
    @cute.jit
    def __call__(
        self,
        inp: Int64,
        out: Int64,
        mailbox: Int64,
        multicast: Int64,
        state: Int64,
        packs: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        inp: Int64,
        out: Int64,
        mailbox: Int64,
        multicast: Int64,
        state: Int64,
        packs: Int32,
    ) -> None: ...
    rank: int
    world_size: int
    rank_packs: int
class LamportAllGather:
    def __init__(self, *, rank_capacity_bytes: int, device: torch.device) -> None: ...
    def accepts(self, inp: torch.Tensor) -> bool: ...
    def __call__(self, inp: torch.Tensor) -> torch.Tensor: ...
    world_size: int
    rank_capacity_bytes: int
    _kernel: Any
    _mailbox: Tensor
    _mailbox_handle: _SymmetricMemory
    _multicast: int
    _state: Tensor
