# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable
from typing import NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.dual_norm import (
    DualNormConstants,
)
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.mailbox import LamportMailbox
H: int
MNNVL_ONE_SHOT_BYTES: int
def one_shot_rows(tp: int) -> int: ...
def stock_one_shot_rows(sum_order: str, tp: int, capacity: int) -> int: ...
@cute.jit
def rank_order_sum(
    slots: cute.Tensor,
    tp: cutlass.Constexpr[int],
    sum_order: cutlass.Constexpr[str],
    one_shot_rows: cutlass.Constexpr[int],
    ptx_round: cutlass.Constexpr[bool],
) -> Any: ...
def fused_mailbox(
    group: dist.ProcessGroup,
    cpu_group: dist.ProcessGroup,
    *,
    sum_order: str,
    device: torch.device,
    capacity: int = ...,
) -> LamportMailbox: ...
class _AllReduceDualNormKernel:
    def __init__(
        self,
        *,
        tp: int,
        capacity: int,
        constants: DualNormConstants,
        sum_order: str,
        router: bool,
        timeout_ns: int,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        mailbox: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor,
        next_weight: cute.Tensor,
        stream_out: cute.Tensor,
        out: cute.Tensor,
        router_out: cute.Tensor,
        stage_state: cute.Tensor,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        mailbox: cute.Tensor,
        stream_in: cute.Tensor,
        alpha: cute.Tensor,
        beta: cute.Tensor,
        post_weight: cute.Tensor,
        next_weight: cute.Tensor,
        stream_out: cute.Tensor,
        out: cute.Tensor,
        router_out: cute.Tensor,
        stage_state: cute.Tensor,
    ) -> None: ...
    tp: int
    sum_order: str
    one_shot_rows: int
    capacity: int
    constants: DualNormConstants
    router: bool
    timeout_ns: int
def compile_consumer(
    *,
    tp: int,
    capacity: int,
    mailbox_numel: int,
    constants: DualNormConstants,
    sum_order: str,
    router: bool,
    timeout_ns: int = ...,
) -> Any: ...
def check_rows(
    capacity: int,
    branch: torch.Tensor,
    stream: torch.Tensor,
    out: torch.Tensor,
    router_input: torch.Tensor | None,
) -> int: ...
class AllReduceDualNorm:
    def __init__(
        self,
        group: dist.ProcessGroup,
        cpu_group: dist.ProcessGroup,
        *,
        device: torch.device,
        sum_order: str,
        capacity: int = ...,
        timeout_ns: int = ...,
    ) -> None: ...
    def bind(
        self,
        constants: DualNormConstants,
        *,
        router: bool = False,
        published: bool = False,
    ) -> AllReduceDualNormBoundary: ...
    mailbox: LamportMailbox
    tp: int
    rank: int
    capacity: int
    sum_order: str
    timeout_ns: int
    publisher: Callable[..., None] | None
    _consumers: dict[tuple[DualNormConstants, bool], Callable[..., None]]
class AllReduceDualNormBoundary(NamedTuple):
    owner: AllReduceDualNorm
    consumer: Callable[..., None]
    router: bool
    published: bool = False
    def run(
        self,
        branch: torch.Tensor,
        stream: torch.Tensor,
        post_weight: torch.Tensor | None,
        alpha: torch.Tensor | float,
        beta: torch.Tensor,
        next_weight: torch.Tensor,
        out: torch.Tensor,
        router_input: torch.Tensor | None = None,
    ) -> None: ...
