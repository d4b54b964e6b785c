# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._distributed_c10d import _SymmetricMemory  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.glm5next.nvidia.specialized_decode.cutedsl.primitives import asm
THREADS: int
VEC: int
UNROLL: int
BUFFERS: int
@asm()
def _arrive(address: Any) -> tuple[str, str, tuple[Any,]]: ...
@asm(Uint32)
def _load_acquire(pointer: Any) -> tuple[str, str, tuple[Any,]]: ...
class _GatherKernel:
    def __init__(
        self,
        *,
        columns: int,
        rank: int,
        capacity: int,
        ctas: int,
        buffers: tuple[int, ...],
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        shard: cute.Tensor,
        flags: cute.Tensor,
        flags_multicast: Int64,
        parity: Int32,
        m: Int32,
        stream: Any,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        shard: cute.Tensor,
        flags: cute.Tensor,
        flags_multicast: Int64,
        parity: Int32,
        m: Int32,
    ) -> None: ...
    columns: int
    rank: int
    capacity: int
    ctas: int
    buffers: tuple[int, ...]
    tp: int
    vectors: int
class LogitsGather:
    def __init__(self, *, columns: int, capacity: int, device: torch.device) -> None: ...
    def __call__(self, logits: torch.Tensor) -> torch.Tensor: ...
    columns: int
    capacity: int
    _buffer: Tensor
    _flags: Tensor
    _flags_multicast: int
    _handles: tuple[_SymmetricMemory, _SymmetricMemory]
    _kernel: Any
    _parity: int
