# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from functools import cache
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
WORDS: int
MAX_THREADS: int
@cute.jit
def sanitize_sentinel(word: Uint32) -> Uint32: ...
@cute.jit
def poll(address: Int64, words: cute.Tensor) -> None: ...
class AllGatherRows:
    def __init__(self, fragments: int, world: int, capacity: int, side_by_side: bool) -> None: ...
    def mailbox_bytes(self) -> int: ...
    @cute.jit
    def __call__(
        self,
        local: Int64,
        out: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        rows: Int32,
        ctas: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        local: Int64,
        out: Int64,
        peers: Int64,
        generations: Int64,
        rank: Int32,
        rows: Int32,
    ) -> None: ...
    @cute.jit
    def push(
        self,
        local: Int64,
        out: Int64,
        destination: Int64,
        generation: Int32,
        rank: Int32,
        row: Int32,
        rows: Int32,
        hop: Int32,
        fragment: Int32,
    ) -> None: ...
    @cute.jit
    def pull(
        self,
        out: Int64,
        mailbox: Int64,
        generation: Int32,
        source: Int32,
        row: Int32,
        rows: Int32,
        fragment: Int32,
    ) -> None: ...
    @cute.jit
    def slot(self, generation: Int32, source: Int32, row: Int32, fragment: Int32) -> Int64: ...
    @cute.jit
    def out_offset(self, source: Int32, row: Int32, rows: Int32, fragment: Int32) -> Int64: ...
    world: int
    capacity: int
    fragments: int
    side_by_side: bool
    threads: int
    passes: int
@cache
def _kernel(
    device_index: int,
    fragments: int,
    world: int,
    capacity: int,
    side_by_side: bool,
) -> Any: ...
class AmpereAllGather:
    def __init__(
        self,
        group: dist.ProcessGroup,
        row_bytes: int,
        capacity: int,
        device: torch.device,
        side_by_side: bool = False,
    ) -> None: ...
    def supports(self, local: torch.Tensor, out: torch.Tensor) -> bool: ...
    def __call__(self, local: torch.Tensor, out: torch.Tensor) -> None: ...
    def gather_columns(self, local: torch.Tensor) -> torch.Tensor | None: ...
    world: int
    rank: int
    row_bytes: int
    capacity: int
    side_by_side: bool
    ctas: int
    kernel: Any
    mailbox: Tensor
    peers: Tensor
    generations: Tensor
