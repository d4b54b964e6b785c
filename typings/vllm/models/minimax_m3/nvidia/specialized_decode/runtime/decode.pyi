# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import NamedTuple, TypeAlias
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.sequence import IntermediateTensors
from vllm.models.minimax_m3.nvidia.specialized_decode import DecodeConfig
from vllm.models.minimax_m3.nvidia.specialized_decode.stages import Stages, StepStages
from vllm.models.minimax_m3.nvidia.model import MiniMaxM3DecoderLayer, MiniMaxM3Model
DecodeOutput: TypeAlias = torch.Tensor | tuple[torch.Tensor, list[torch.Tensor]]
class DecodeStep(NamedTuple):
    rows: int
    stages: StepStages
    executor: SpecializedDecode
    def run(self, hidden_states: torch.Tensor, positions: torch.Tensor) -> DecodeOutput: ...
class LayerPlan(NamedTuple):
    layer_id: int
    layer: MiniMaxM3DecoderLayer
    sparse: bool
    moe: bool
def default_stages(config: DecodeConfig, backbone: MiniMaxM3Model | None = None) -> Stages: ...
def captures_pure_decode(prefixes: list[str]) -> bool: ...
class SpecializedDecode:
    def __init__(
        self,
        backbone: MiniMaxM3Model,
        config: DecodeConfig,
        lm_head: nn.Module,
        stages: Stages | None = None,
    ) -> None: ...
    @staticmethod
    def _check_sparse_attention(attn: Any) -> None: ...
    @classmethod
    def for_target(
        cls,
        backbone: MiniMaxM3Model,
        config: DecodeConfig,
        lm_head: nn.Module,
    ) -> SpecializedDecode: ...
    def plan(
        self,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
    ) -> DecodeStep | None: ...
    def run(self, step: DecodeStep, x: torch.Tensor, positions: torch.Tensor) -> DecodeOutput: ...
    backbone: MiniMaxM3Model
    config: DecodeConfig
    lm_head: Module
    max_rows: int
    stages: Stages
    plans: list[LayerPlan]
    _prefixes: list[str]
