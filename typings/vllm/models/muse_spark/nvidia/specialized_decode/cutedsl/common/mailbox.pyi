# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from functools import _lru_cache_wrapper
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any, Hashable
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
SPIN_TIMEOUT_NS: int
class LamportMailbox:
    def __init__(
        self,
        group: dist.ProcessGroup,
        *,
        tp: int,
        rank: int,
        capacity: int,
        width: int,
        device: torch.device,
    ) -> None: ...
    def compile_publish(
        self,
        *,
        threads: int = 128,
        release_before_store: bool = False,
        enable_pdl: bool = True,
    ) -> Any: ...
    def publish(self, publisher: Any, rows: torch.Tensor) -> None: ...
    tp: int
    rank: int
    capacity: int
    width: int
    tensor: Tensor
    multicast: int
    peers: tuple[int, ...]
    stage_state: Tensor
    view: Any
    stage_view: Any
@cute.jit
def spin_deadline(deadline: Int64, timeout_ns: cutlass.Constexpr[int]) -> Int64: ...
@cute.jit
def rearm(pointer: cute.Pointer) -> None: ...
@cute.jit
def fetch(values: cute.Tensor, i: cutlass.Constexpr[int], pointer: cute.Pointer) -> Any: ...
@cute.jit
def _poll(
    base: cute.Pointer,
    stride: Int64,
    offsets: cutlass.Constexpr[tuple[Any, ...]],
    timeout_ns: cutlass.Constexpr[int],
) -> Any: ...
def poll(base: cute.Pointer, stride: Int64, count: int, timeout_ns: int = ...) -> Any: ...
def poll_at(base: cute.Pointer, offsets: tuple[Any, ...], timeout_ns: int = ...) -> Any: ...
@cute.jit
def poll_owned_fragment(
    mailbox: cute.Tensor,
    stage_state: cute.Tensor,
    packed: cute.Tensor,
    token: Int32,
    fragment: Int32,
    tp: cutlass.Constexpr[int],
    capacity_m: cutlass.Constexpr[int],
    hidden_local: cutlass.Constexpr[int],
    release_dependents: cutlass.Constexpr[bool],
    timeout_ns: cutlass.Constexpr[int] = ...,
) -> None: ...
class _SharedOnlyPublishDeviceKernel:
    def __init__(
        self,
        *,
        hidden: int,
        tp: int,
        rank: int,
        capacity_m: int,
        elements_per_thread: int,
        threads: int,
        release_before_store: bool,
        enable_pdl: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        shared_output: cute.Tensor,
        stage_state: cute.Tensor,
        contribution_mailbox_multicast_address: Int64,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        shared_output: cute.Tensor,
        stage_state: cute.Tensor,
        contribution_mailbox_multicast_address: Int64,
    ) -> None: ...
    hidden: int
    tp: int
    rank: int
    capacity_m: int
    elements_per_thread: int
    threads: int
    fragments: int
    ctas_per_token: int
    release_before_store: bool
    enable_pdl: bool
def compile_shared_only_publish(
    *,
    hidden: int,
    tp: int,
    rank: int,
    capacity_m: int,
    elements_per_thread: int,
    threads: int,
    release_before_store: bool,
    enable_pdl: bool,
) -> Any: ...
_cached_publish: _lru_cache_wrapper[Any, Hashable]
