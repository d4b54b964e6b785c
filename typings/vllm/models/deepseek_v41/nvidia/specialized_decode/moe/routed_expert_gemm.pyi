# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from dataclasses import dataclass
from functools import cache
import cutlass  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEPrepareAndFinalizeModular
logger: _VllmLogger
HIDDEN: int
SLICE: int
PADDED: int
EXPERTS: int
TOP_K: int
MAX_EXPERTS: int
MAX_TOP_K: int
TILE: int
MAX_ROWS: int
WIDTHS: tuple[int, ...]
def width(rows: int) -> int: ...
def padding_mask(rows: int) -> torch.Tensor | None: ...
def max_ctas(rows: int, top_k: int, experts: int) -> int: ...
def cta_words(ctas: int) -> int: ...
def route_words(ctas: int) -> int: ...
@dataclass(slots=True)
class FrontConfig:
    bias: torch.Tensor
    bias_vl: torch.Tensor | None
    image_sentinel_lo: int
    scale: float
@dataclass(slots=True)
class Routing:
    x_quant: torch.Tensor
    x_scale: torch.Tensor
    topk_ids: torch.Tensor
    topk_weights: torch.Tensor
    permuted: torch.Tensor
    record: torch.Tensor
    ctas: int
class RoutedExpertGemm:
    def __init__(
        self,
        w13: torch.Tensor,
        w13_scale: torch.Tensor,
        w2: torch.Tensor,
        w2_scale: torch.Tensor,
        clamp: torch.Tensor,
        top_k: int,
        prepare_finalize: FusedMoEPrepareAndFinalizeModular,
        quant_config: FusedMoEQuantConfig,
    ) -> None: ...
    def set_front(self, config: FrontConfig) -> None: ...
    def accepts(self, x: torch.Tensor, runner: torch.nn.Module) -> bool: ...
    def route(
        self,
        x: torch.Tensor,
        topk_ids: torch.Tensor,
        topk_weights: torch.Tensor,
    ) -> Routing: ...
    def front(
        self,
        x: torch.Tensor,
        logits: torch.Tensor,
        input_ids: torch.Tensor | None,
        is_padding: torch.Tensor | None = None,
    ) -> Routing: ...
    def gemms(self, routing: Routing) -> UnfinalizedMoEOutput: ...
    def gemm1(self, routing: Routing) -> tuple[torch.Tensor, torch.Tensor]: ...
    def gemm2(
        self,
        routing: Routing,
        h_values: torch.Tensor,
        h_scales: torch.Tensor,
    ) -> UnfinalizedMoEOutput: ...
    def finalize(self, routed: UnfinalizedMoEOutput) -> torch.Tensor: ...
    experts: int
    top_k: int
    device_index: int
    prepare_finalize: FusedMoEPrepareAndFinalizeModular
    quant_config: FusedMoEQuantConfig
    front_config: FrontConfig | None
    w13: Tensor
    w13_scale: Tensor
    w2: Tensor
    w2_scale: Tensor
    clamp: Tensor
def _pointer(dtype: type[cutlass.Numeric], tensor: torch.Tensor, align: int) -> Any: ...
def _fake(dtype: type[cutlass.Numeric], align: int) -> Any: ...
@cache
def _route_kernel(device_index: int, built: int) -> Any: ...
@cache
def _front_kernel(device_index: int, image: bool, built: int) -> Any: ...
@cache
def _gemm1_kernel(device_index: int) -> Any: ...
@cache
def _gemm2_kernel(device_index: int) -> Any: ...
@cache
def _finalize_kernel(device_index: int) -> Any: ...
@cache
def _sm_count(device_index: int) -> int: ...
def check_weights(
    w13: torch.Tensor,
    w13_scale: torch.Tensor,
    w2: torch.Tensor,
    w2_scale: torch.Tensor,
    clamp: torch.Tensor | None,
    top_k: int,
) -> None: ...
def _unsupported_reason(runner: torch.nn.Module) -> str | None: ...
def _front_config(runner: torch.nn.Module) -> FrontConfig | str: ...
def front_applies(gemm: RoutedExpertGemm, runner: torch.nn.Module) -> bool: ...
def build_routed_expert_gemms(
    runners: list[torch.nn.Module],
    fused_front: bool = True,
) -> list[RoutedExpertGemm | None]: ...
