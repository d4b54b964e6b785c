# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device, dtype  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Sequence
from typing import Any, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Int64  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.mailbox import LamportMailbox
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
POOLED: int
TOP_K: int
THREADS: int
REDUCE_CLUSTER: int
class _NormFinalizePublishDeviceKernel:
    def __init__(
        self,
        *,
        hidden: int,
        row_stride: int,
        topk: int,
        tp: int,
        rank: int,
        capacity_m: int,
        threads: int,
        weight_before_norm: bool,
        eps: float,
        gain_center: float,
        enable_pdl: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        routed_rows: cute.Tensor,
        route_weights: cute.Tensor,
        permuted_idx: cute.Tensor,
        norm_weight: cute.Tensor,
        stage_state: cute.Tensor,
        contribution_mailbox_multicast_address: Int64,
        m: Int32,
        num_rows: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        routed_rows: cute.Tensor,
        route_weights: cute.Tensor,
        permuted_idx: cute.Tensor,
        norm_weight: cute.Tensor,
        stage_state: cute.Tensor,
        contribution_mailbox_multicast_address: Int64,
        num_rows: Int32,
    ) -> None: ...
    hidden: int
    row_stride: int
    topk: int
    tp: int
    rank: int
    capacity_m: int
    threads: int
    warps: int
    trips: int
    weight_before_norm: bool
    eps: float
    gain_center: float
    enable_pdl: bool
class _TailReduceKernel:
    def __init__(
        self,
        *,
        hidden: int,
        tp: int,
        capacity_m: int,
        cluster_size: int,
        threads: int,
        enable_pdl: bool,
        timeout_ns: int = ...,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        contribution_mailbox: cute.Tensor,
        output: cute.Tensor,
        stage_state: cute.Tensor,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        contribution_mailbox: cute.Tensor,
        output: cute.Tensor,
        stage_state: cute.Tensor,
    ) -> None: ...
    hidden: int
    tp: int
    capacity_m: int
    cluster_size: int
    threads: int
    enable_pdl: bool
    timeout_ns: int
    fragment_stride: int
    trips: int
    rank_stride: int
TP_MAX_SPLIT: int
def tp_split(m: int, tp: int, nsm: int) -> int: ...
class _TpTailKernel:
    def __init__(
        self,
        *,
        tp: int,
        rank: int,
        split: int,
        slots: int,
        route_peers: tuple[int, ...],
        constants: TailConstants,
        weight_dtype: torch.dtype,
        enable_pdl: bool,
        timeout_ns: int = ...,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        rows: cute.Tensor,
        route_weights: cute.Tensor,
        permuted_idx: cute.Tensor,
        norm_weight: cute.Tensor,
        out: cute.Tensor,
        generations: cute.Tensor,
        route_mailbox: cute.Tensor,
        token_mailbox: cute.Tensor,
        token_multicast: Int64,
        m: Int32,
        num_rows: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    def gains(self, words: Any) -> list[Any]: ...
    def warp_sum_of_squares(self, packed: Any, gains: Any) -> Any: ...
    def normalized(self, packed: Any, inv_rms: Float32, gains: Any) -> list[Any]: ...
    @cute.kernel
    def kernel(
        self,
        rows: cute.Tensor,
        route_weights: cute.Tensor,
        permuted_idx: cute.Tensor,
        norm_weight: cute.Tensor,
        out: cute.Tensor,
        generations: cute.Tensor,
        route_mailbox: cute.Tensor,
        token_mailbox: cute.Tensor,
        token_multicast: Int64,
        m: Int32,
        num_rows: Int32,
    ) -> None: ...
    tp: int
    rank: int
    split: int
    slots: int
    route_peers: tuple[int, ...]
    weight_fp32: bool
    weight_before_norm: bool
    eps: float
    gain_center: float
    enable_pdl: bool
    timeout_ns: int
    band_threads: int
    threads: int
    group_warps: int
    band: int
    route_rows: int
    route_rank_stride: int
    fine: int
    smem_bytes: int
class TailConstants(NamedTuple):
    eps: float
    gain_center: float
    weight_before_norm: bool
def tail_constants(norm: Any) -> TailConstants: ...
def tail_weight(norm: Any, device: torch.device) -> torch.Tensor: ...
def compile_reduce(*, tp: int, capacity: int, enable_pdl: bool) -> Any: ...
def compile_publisher(
    constants: TailConstants,
    weight_dtype: torch.dtype,
    *,
    tp: int,
    rank: int,
    capacity: int,
    enable_pdl: bool,
) -> Any: ...
ROUTE_WEIGHT_DTYPES: tuple[dtype, dtype]
def _check_tail_args(
    capacity: int,
    unfinalized: UnfinalizedMoEOutput,
    out: torch.Tensor,
) -> None: ...
def _route_views(unfinalized: UnfinalizedMoEOutput) -> tuple[Any, ...]: ...
class MoETail:
    def __init__(
        self,
        group: dist.ProcessGroup,
        *,
        tp: int,
        rank: int,
        device: torch.device,
        capacity: int = ...,
        enable_pdl: bool = True,
    ) -> None: ...
    def select(self, constants: TailConstants, weight_dtype: torch.dtype, m: int) -> Any: ...
    def bind(self, norm: Any) -> BoundTail: ...
    def launch(
        self,
        publisher: Any,
        weight_view: cute.Tensor,
        unfinalized: UnfinalizedMoEOutput,
        out: torch.Tensor,
    ) -> None: ...
    tp: int
    rank: int
    capacity: int
    device: _torch__C_device
    enable_pdl: bool
    mailbox: LamportMailbox
    _multicast: Any
    _reduce: Any
    _publishers: dict[tuple[Any, ...], Any]
class BoundTail:
    def __init__(self, tail: Any, constants: TailConstants, weight: torch.Tensor) -> None: ...
    def run(self, unfinalized: UnfinalizedMoEOutput, out: torch.Tensor) -> None: ...
    tail: Any
    constants: TailConstants
    weight: Tensor
    _weight_view: Any
def compile_tp_tail(
    constants: TailConstants,
    weight_dtype: torch.dtype,
    *,
    tp: int,
    rank: int,
    split: int,
    slots: int,
    route_peers: tuple[int, ...],
    generations: int,
    enable_pdl: bool,
    timeout_ns: int = ...,
) -> Any: ...
class TpTail:
    def __init__(
        self,
        group: dist.ProcessGroup,
        *,
        tp: int,
        rank: int,
        device: torch.device,
        capacity: int = ...,
        batches: Sequence[int] = (8,),
        enable_pdl: bool = True,
        timeout_ns: int = ...,
    ) -> None: ...
    def split(self, m: int) -> int: ...
    def select(self, constants: TailConstants, weight_dtype: torch.dtype, m: int) -> Any: ...
    def bind(self, norm: Any) -> BoundTail: ...
    def launch(
        self,
        kernel: Any,
        weight_view: cute.Tensor,
        unfinalized: UnfinalizedMoEOutput,
        out: torch.Tensor,
    ) -> None: ...
    tp: int
    rank: int
    capacity: int
    device: _torch__C_device
    enable_pdl: bool
    timeout_ns: int
    slots: int
    routes: LamportMailbox
    tokens: LamportMailbox
    generations: Tensor
    _generations_view: Any
    _multicast: Any
    nsm: int
    batches: tuple[int, ...]
    _kernels: dict[tuple[Any, ...], Any]
