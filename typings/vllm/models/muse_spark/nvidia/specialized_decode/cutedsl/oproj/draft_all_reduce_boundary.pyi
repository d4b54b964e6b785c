# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import functools
from dataclasses import dataclass
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.draft_boundary import (
    BoundaryOperands,
    DraftBoundaryConstants,
)
CLUSTER_N: int
THREADS: int
def boundary_unsupported(constants: DraftBoundaryConstants) -> str | None: ...
@cute.jit
def _send_sum(slot: cute.Pointer, mbar: cute.Pointer, peer: Int32, value: Float32) -> None: ...
@cute.jit
def _row_sum(
    even: Float32,
    odd: Float32,
    pairs: cute.Pointer,
    sums: cute.Pointer,
    mbar: cute.Pointer,
    tidx: Int32,
    cy: Int32,
    warp: Int32,
    lane: Int32,
) -> Float32: ...
@dataclass(frozen=True, slots=True)
class _ClusterRowSum:
    pairs: cute.Pointer
    sums: cute.Pointer
    mbar: cute.Pointer
    tidx: Int32
    cy: Int32
    warp: Int32
    lane: Int32
    def __call__(self, fragments: list[Any], fused: bool, round: int) -> Float32: ...
@dataclass(frozen=True, slots=True)
class _StreamStore:
    stream_out: cute.Tensor
    row_element: Int64
    def __call__(self, k: int, values: Any) -> None: ...
class _DraftAllReduceBoundaryKernel:
    def __init__(
        self,
        *,
        tp: int,
        capacity: int,
        generations: int,
        sum_order: str,
        multicast: bool,
        constants: DraftBoundaryConstants,
        stream_bf16: bool,
        store_stream: bool,
        timeout_ns: int,
        published: bool = False,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        partial: cute.Tensor,
        mailbox: cute.Tensor,
        multicast_address: Int64,
        rank: Int32,
        ticket: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor | None,
        pre_weight: cute.Tensor | None,
        stream_out: cute.Tensor | None,
        out: cute.Tensor,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        partial: cute.Tensor,
        mailbox: cute.Tensor,
        multicast_address: Int64,
        rank: Int32,
        ticket: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor | None,
        pre_weight: cute.Tensor | None,
        stream_out: cute.Tensor | None,
        out: cute.Tensor,
    ) -> None: ...
    tp: int
    capacity: int
    generations: int
    sum_order: str
    one_shot_rows: int
    multicast: bool
    constants: DraftBoundaryConstants
    stream_bf16: bool
    store_stream: bool
    timeout_ns: int
    published: bool
@functools.cache
def compile_draft_all_reduce_boundary(
    *,
    tp: int,
    capacity: int,
    generations: int,
    mailbox_numel: int,
    sum_order: str,
    multicast: bool,
    constants: DraftBoundaryConstants,
    stream_bf16: bool,
    store_stream: bool,
    timeout_ns: int,
    published: bool = False,
) -> Any: ...
class DraftAllReduceBoundary:
    def __init__(
        self,
        mailbox: torch.Tensor,
        multicast: int | None,
        rank: int,
        *,
        sum_order: str,
        ticket: torch.Tensor | None = None,
        timeout_ns: int = ...,
    ) -> None: ...
    def prepare(
        self,
        constants: DraftBoundaryConstants,
        stream_bf16: bool,
        store_stream: bool,
        published: bool = False,
    ) -> Any: ...
    def bind(
        self,
        constants: DraftBoundaryConstants,
        alpha: torch.Tensor,
        beta: torch.Tensor,
        post_weight: torch.Tensor | None,
        pre_weight: torch.Tensor | None,
    ) -> BoundDraftBoundary: ...
    def run(
        self,
        partial: torch.Tensor,
        stream: torch.Tensor,
        constants: DraftBoundaryConstants,
        alpha: torch.Tensor,
        beta: torch.Tensor,
        post_weight: torch.Tensor | None,
        pre_weight: torch.Tensor | None,
        store_stream: bool,
        published: bool = False,
    ) -> tuple[torch.Tensor | None, torch.Tensor]: ...
    def check_rows(self, partial: torch.Tensor, stream: torch.Tensor) -> None: ...
    def launch(
        self,
        kernel: Any,
        partial: torch.Tensor,
        stream: torch.Tensor,
        operands: tuple[cute.Tensor, ...],
        store_stream: bool,
    ) -> tuple[torch.Tensor | None, torch.Tensor]: ...
    mailbox: Tensor
    multicast: int | None
    rank: int
    tp: int
    capacity: int
    generations: int
    sum_order: str
    one_shot_rows: int
    timeout_ns: int
    ticket: Tensor
    _mailbox_view: Any
    _ticket_view: Any
    _address: Any
class BoundDraftBoundary:
    def __init__(
        self,
        op: DraftAllReduceBoundary,
        constants: DraftBoundaryConstants,
        alpha: torch.Tensor,
        beta: torch.Tensor,
        post_weight: torch.Tensor | None,
        pre_weight: torch.Tensor | None,
    ) -> None: ...
    def prepare(self, stream_bf16: bool, store_stream: bool, published: bool = False) -> Any: ...
    def run(
        self,
        partial: torch.Tensor,
        stream: torch.Tensor,
        store_stream: bool,
        published: bool = False,
    ) -> tuple[torch.Tensor | None, torch.Tensor]: ...
    op: DraftAllReduceBoundary
    constants: DraftBoundaryConstants
    operands: BoundaryOperands
