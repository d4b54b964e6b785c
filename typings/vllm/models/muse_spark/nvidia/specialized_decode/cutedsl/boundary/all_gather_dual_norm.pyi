# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing_extensions import Self
from functools import _lru_cache_wrapper
from typing import Any, Hashable, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.dual_norm import (
    DualNormConstants,
)
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.mailbox import LamportMailbox
WARM_UP_ROWS: int
class MailboxSlot(NamedTuple):
    peers: tuple[int, ...]
    multicast: int
    column_offset: int
    row_stride: int
    phase: int
class BoundaryMailbox:
    def __init__(
        self,
        group: Any,
        *,
        tp: int,
        rank: int,
        device: torch.device,
        layer: int,
        capacity: int = ...,
        enable_pdl: bool = True,
    ) -> None: ...
    @property
    def tensor(self) -> torch.Tensor: ...
    @property
    def stage_state(self) -> torch.Tensor: ...
    def slot(self, layer: int, phase: int) -> MailboxSlot: ...
    def check(self, slot: MailboxSlot) -> None: ...
    def publish(self, cols: torch.Tensor, slot: MailboxSlot) -> None: ...
    layer: int
    tp: int
    rank: int
    capacity: int
    width: int
    lamport: LamportMailbox
    publisher: Any
def all_gather_fragment(
    branch: Any,
    stream: Any,
    alpha: Any,
    beta: Any,
    post_gamma: Any,
    next_gamma: Any,
    post_eps: float,
    next_eps: float,
    row_sum: Any,
) -> tuple[Any, Any]: ...
class _AllGatherDualNormKernel:
    def __init__(
        self,
        *,
        tp: int,
        capacity: int,
        constants: DualNormConstants,
        tree: bool,
        aux: bool,
        enable_pdl: bool,
        early_trigger: bool,
        timeout_ns: int,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        mailbox: cute.Tensor,
        stage_state: cute.Tensor,
        stream_rows: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor,
        next_weight: cute.Tensor,
        out: cute.Tensor,
        aux: cute.Tensor,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mailbox: cute.Tensor,
        stage_state: cute.Tensor,
        stream_rows: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor,
        next_weight: cute.Tensor,
        out: cute.Tensor,
        aux: cute.Tensor,
    ) -> None: ...
    tp: int
    capacity: int
    hidden_local: int
    constants: DualNormConstants
    tree: bool
    aux: bool
    enable_pdl: bool
    early_trigger: bool
    timeout_ns: int
    smem_bytes: int
def compile_all_gather_dual_norm(
    *,
    tp: int,
    capacity: int,
    constants: DualNormConstants,
    tree: bool,
    aux: bool,
    enable_pdl: bool = True,
    early_trigger: bool = True,
    timeout_ns: int = ...,
) -> Any: ...
_cached_consumer: _lru_cache_wrapper[Any, Hashable]
def _vector(tensor: torch.Tensor, dtype: torch.dtype, name: str) -> torch.Tensor: ...
def _rows(tensor: torch.Tensor, rows: int, dtype: torch.dtype, name: str) -> None: ...
class AllGatherDualNorm:
    def __init__(
        self,
        mailbox: Any,
        constants: DualNormConstants,
        *,
        alpha: torch.Tensor,
        beta: torch.Tensor,
        post_weight: torch.Tensor | None,
        next_weight: torch.Tensor,
        tree: bool,
        aux: bool,
        enable_pdl: bool = True,
        early_trigger: bool = True,
        timeout_ns: int = ...,
    ) -> None: ...
    def run(
        self,
        stream: torch.Tensor,
        out: torch.Tensor,
        aux: torch.Tensor | None = None,
    ) -> None: ...
    capacity: Any
    tree: bool
    aux: bool
    _compiled: Any
    _mailbox: Any
    _stage_state: Any
    _alpha: Any
    _beta: Any
    _next_weight: Any
    _post_weight: Any
class BoundaryOperands(NamedTuple):
    constants: DualNormConstants
    alpha: torch.Tensor
    beta: torch.Tensor
    post_weight: torch.Tensor | None
    next_weight: torch.Tensor
def boundary_operands(post_norm: Any, connection: Any, next_norm: Any) -> BoundaryOperands: ...
def stock_gathers(previous_layer: nn.Module, aux: bool, rows: int) -> bool: ...
class GatherBoundary:
    def __init__(self, index: int, mailbox: BoundaryMailbox, kernel: AllGatherDualNorm) -> None: ...
    @classmethod
    def unsupported(cls, vllm_config: Any) -> str | None: ...
    @classmethod
    def build(cls, ctx: Any, layer: nn.Module | None) -> GatherBoundary: ...
    @classmethod
    def _build(cls, ctx: Any, previous: nn.Module, next_norm: Any, index: int) -> Self: ...
    def warm_up(self, device: torch.device) -> None: ...
    def prepare_kv(self) -> None: ...
    def run(
        self,
        slot: MailboxSlot,
        stream: torch.Tensor,
        out: torch.Tensor,
        aux: torch.Tensor | None,
    ) -> None: ...
    index: int
    mailbox: BoundaryMailbox
    kernel: AllGatherDualNorm
class FinalBoundary(GatherBoundary):
    @classmethod
    def build(cls, ctx: Any, layer: nn.Module | None) -> FinalBoundary: ...
