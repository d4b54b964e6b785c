# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from vllm.models.muse_spark.nvidia.specialized_decode.runtime.flashinfer_ops import FlashInferOps
from typing import Any, NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.oproj.batt import AttentionBoundary
from vllm.models.muse_spark.nvidia.specialized_decode.runtime import DecodeConfig
from vllm.models.muse_spark.nvidia.specialized_decode.runtime.providers import (
    BuildContext,
    QkvAttention,
    RoutedMoE,
    Step,
)
logger: _VllmLogger
class Layout(NamedTuple):
    boundary: Any
    attention: Any
    attention_boundary: Any
    moe: Any
    final: Any
LAYOUT: Layout
LAYOUTS: dict[int, Layout]
def provider_requirements(vllm_config: Any) -> str | None: ...
def layer_metadata(layer: Any, context: Any) -> Any: ...
def decode_metadata(layer: Any, context: Any, q: int, b: int) -> Any: ...
class DecodeLayer(NamedTuple):
    boundary: Any
    attention: QkvAttention
    attention_boundary: AttentionBoundary
    moe: RoutedMoE
    aux: torch.Tensor | None
class SpecializedDecode:
    def __init__(self, backbone: torch.nn.Module, config: DecodeConfig) -> None: ...
    def build(self, ctx: BuildContext, layout: Layout) -> None: ...
    def prepare_kv(self) -> None: ...
    def plan(self, positions: Any, intermediate_tensors: Any) -> Step | None: ...
    def captured(self, b: int, fallback: str | None, step: Step | None = None) -> Step | None: ...
    def run(
        self,
        step: Step,
        input_ids: torch.Tensor | None,
        inputs_embeds: torch.Tensor | None,
    ) -> torch.Tensor | tuple[torch.Tensor, list[torch.Tensor]]: ...
    backbone: Module
    q: int
    tp: int
    rank: int
    device: _torch__C_device
    start_layer: Tensor | Module
    layers: tuple[Any, ...]
    aux_layers: tuple[Any, ...]
    residual_dtype: Tensor | Module
    buffers: dict[str, Tensor]
    layout: Layout
    logged: set[str]
    stream: Tensor
    attention_input: Tensor
    moe_input: Tensor
    output: Tensor
    ops: FlashInferOps
    final: Any
    decode_layers: tuple[DecodeLayer, ...]
    final_aux: Tensor | None
    final_slot: Any
    slots: tuple[Any, ...]
