# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable
from typing import Optional
import cutlass  # type: ignore[import-not-found, import-untyped]
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from cutlass import Int32, Int64, Uint32  # type: ignore[attr-defined, import-not-found, import-untyped]
from cutlass.cutlass_dsl import dsl_user_op  # type: ignore[attr-defined, import-not-found, import-untyped]
from flashinfer.gemm.kernels.cute_dsl.low_latency_blockscaled_gemm import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    LowLatencyBlockscaledGemmKernel,
    WorkTileInfo,
)
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.models.deepseek_v41.nvidia.specialized_decode.attention.mxfp8 import Tactic
from vllm.models.deepseek_v41.nvidia.specialized_decode.boundary.all_reduce import BoundaryAllReduce
@dsl_user_op
def _load_volatile_u32_at(address: Int64, *, loc: Any = None, ip: Any = None) -> Uint32: ...
@dsl_user_op
def _store_u32_at(address: Int64, value: Uint32, *, loc: Any = None, ip: Any = None) -> None: ...
class PublishingLowLatencyBlockscaledGemmKernel(LowLatencyBlockscaledGemmKernel):
    def __init__(
        self,
        *,
        mailbox_multicast: int,
        stage_state: int,
        tp: int,
        rank: int,
        capacity_m: int,
        hidden: int,
        **kwargs: Any,
    ) -> None: ...
    @cute.jit
    def publish_value(
        self,
        bits: Uint32,
        column: Int32,
        token: Int32,
        in_bounds: Any,
        stage: Uint32,
        column_lanes: cutlass.Constexpr[int],
    ) -> None: ...
    @cute.jit
    def epilog_warp(
        self,
        tma_epilog_full_bar: Any,
        mma_epilog_full_bar: Any,
        tmem_alloc_result_bar: Any,
        tiled_mma: cute.TiledMma,
        mC_mnl: cute.Tensor,
        mScale: Optional[cute.Tensor],
        mBias_mnl: Optional[cute.Tensor],
        tmem_base_smem_ptr: Any,
        mailbox_mbar: Any,
        dsmem_mailbox_ptr: Any,
        epi_tid: cutlass.Int32,
        mma_tile_coord_v: cutlass.Int32,
        work_tile_info: WorkTileInfo,
        split_rank: cutlass.Int32,
        k_tile_count: cutlass.Int32,
    ) -> None: ...
    mailbox_multicast: int
    stage_state: int
    tp: int
    rank: int
    capacity_m: int
    hidden: int
def _gmem_ptr(dtype: Any, address: int, align: int) -> Any: ...
class PublishingMxfp8Linear:
    def __init__(self, all_reduce: BoundaryAllReduce) -> None: ...
    def supports(self, linear: torch.nn.Module, num_tokens: int) -> bool: ...
    def __call__(
        self,
        linear: torch.nn.Module,
        x: torch.Tensor | QuantizedActivation,
        fallback: Callable[[torch.Tensor | QuantizedActivation], torch.Tensor] | None = None,
    ) -> torch.Tensor: ...
    def precompile(self, linear: torch.nn.Module, num_tokens: int) -> None: ...
    def _compile(self, tactic: Tactic, device: torch.device) -> Any: ...
    all_reduce: BoundaryAllReduce
    _compiled: dict[tuple[Tactic, int], object]
def _selected_tactic(
    a: torch.Tensor,
    weight: torch.Tensor,
    a_scale: torch.Tensor,
    weight_scale: torch.Tensor,
    out: torch.Tensor,
) -> Tactic: ...
