# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
import cuda.bindings.driver as cuda  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from cutlass import Float32, Int32, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.mailbox import LamportMailbox
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.moe.expert_norm import ExpertNorm
HIDDEN: int
POOLED: int
_THREADS: int
_NVFP4_BLOCK: int
class PoolerGemmShape(NamedTuple):
    block_size: int
    outputs_per_block: int
    k_unroll: int
POOLER_TPS: tuple[int, int, int]
POOLER_GEMM: PoolerGemmShape
@dsl_user_op
def rcp_approx_ftz(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def fmax_f32(a: Float32, b: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def fabs_f32(a: Float32, *, loc: Any = None, ip: Any = None) -> Float32: ...
@dsl_user_op
def cvt_f32_to_e4m3(a: Float32, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def nvfp4_compute_output_scale(
    fp8_val: Uint32,
    global_scale: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Float32: ...
@dsl_user_op
def cvt_e2m1x8_f32(
    v0: Float32,
    v1: Float32,
    v2: Float32,
    v3: Float32,
    v4: Float32,
    v5: Float32,
    v6: Float32,
    v7: Float32,
    *,
    loc: Any = None,
    ip: Any = None,
) -> Uint32: ...
@dataclass(frozen=True, slots=True)
class _NormQuantConstants:
    eps: float
    gain_center: float
class _AllGatherNormQuantDeviceKernel:
    def __init__(
        self,
        *,
        hidden: int,
        tp: int,
        capacity_m: int,
        constants: _NormQuantConstants,
        enable_pdl: bool,
    ) -> None: ...
    @cute.jit
    def __call__(
        self,
        contribution_mailbox: cute.Tensor,
        weight: cute.Tensor,
        global_scale: cute.Tensor,
        packed_output: cute.Tensor,
        scale_output: cute.Tensor,
        stage_state: cute.Tensor,
        m: Int32,
        stream: cuda.CUstream,
    ) -> None: ...
    @cute.kernel
    def kernel(
        self,
        contribution_mailbox: cute.Tensor,
        weight: cute.Tensor,
        global_scale: cute.Tensor,
        packed_output: cute.Tensor,
        scale_output: cute.Tensor,
        stage_state: cute.Tensor,
    ) -> None: ...
    hidden: int
    tp: int
    hidden_local: int
    capacity_m: int
    cluster_size: int
    warps: int
    constants: _NormQuantConstants
    enable_pdl: bool
class _AllGatherDeviceKernel:
    def __init__(self, *, hidden: int, tp: int, capacity_m: int, enable_pdl: bool) -> None: ...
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
    hidden_local: int
    capacity_m: int
    ctas: int
    enable_pdl: bool
def _check_gather_shape(hidden: int, tp: int) -> None: ...
def compile_norm_quant(
    *,
    hidden: int,
    tp: int,
    capacity_m: int,
    eps: float,
    gain_center: float,
    enable_pdl: bool = True,
) -> Any: ...
def compile_gather(*, hidden: int, tp: int, capacity_m: int, enable_pdl: bool = True) -> Any: ...
def compile_pooler_gemm(rows: int, shape: PoolerGemmShape, *, enable_pdl: bool = True) -> Any: ...
class PoolerLayer(NamedTuple):
    weight: torch.Tensor
    norm_weight: torch.Tensor
    eps: float
    gain_center: float
    global_scale: torch.Tensor | None
def pooler_layer(moe: Any, tp: int, rank: int) -> PoolerLayer: ...
class Pooler:
    def __init__(
        self,
        group: dist.ProcessGroup,
        *,
        tp: int,
        rank: int,
        device: torch.device,
        layers: Sequence[PoolerLayer],
        batches: Sequence[int] = (8,),
        capacity: int = ...,
        enable_pdl: bool = True,
    ) -> None: ...
    def project(self, layer: int, x: torch.Tensor) -> torch.Tensor: ...
    def publish(self, b: int) -> None: ...
    def gather(self, layer: int, b: int) -> tuple[torch.Tensor, torch.Tensor] | torch.Tensor: ...
    def run(
        self,
        layer: int,
        x: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor] | torch.Tensor: ...
    def warm_up(self) -> None: ...
    group: ProcessGroup
    tp: int
    rank: int
    capacity: int
    layers: tuple[PoolerLayer, ...]
    mailbox: LamportMailbox
    _publisher: Any
    _gemms: dict[int, Any]
    _norm_quant: dict[tuple[float, float], Any]
    _edge_norms: dict[int, ExpertNorm]
    _gather: Any | None
    shard: Any
    packed: Any
    scales: Any
    rows: Any
    normed: Any
    _mailbox_view: Any
    _stage_view: Any
    _multicast: Any
    _shard_view: Any
    _packed_view: Any
    _scales_view: Any
    _rows_view: Any
    _normed_view: Any
    _layer_views: tuple[tuple[Any, None | Any], ...]
