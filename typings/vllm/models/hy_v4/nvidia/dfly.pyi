# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from collections.abc import Iterable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.quantization.compressed_tensors.compressed_tensors import (
    CompressedTensorsConfig,
)
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.utils import WeightsMapper
from vllm.transformers_utils.configs.hy_v4 import HYV4Config
from vllm.models.hy_v4.dfly_config import HYV4DFlySpeculatorConfig
from vllm.models.hy_v4.nvidia.model import HYV4DecoderLayer
from vllm.models.hy_v4.nvidia.moe import HYV4FeedForward
class HYV4DFlyQuantizationConfig(CompressedTensorsConfig):
    model_prefix: str
    @classmethod
    def for_model(
        cls,
        source: CompressedTensorsConfig,
        model_prefix: str,
    ) -> HYV4DFlyQuantizationConfig: ...
    def get_scheme_dict(self, layer: nn.Module, layer_name: str | None = None) -> Any: ...
class HYV4DFlyFusion(nn.Module):
    def __init__(
        self,
        config: HYV4Config,
        prefix: str,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(self, anchors: torch.Tensor, target_hidden: torch.Tensor) -> torch.Tensor: ...
    enorm: RMSNorm
    hnorm: RMSNorm
    eh_proj: ReplicatedLinear
    gate: Parameter
class HYV4DFlyHiddenCorrection(nn.Module):
    def __init__(
        self,
        config: HYV4Config,
        prefix: str,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(self, hidden: torch.Tensor, previous_embed: torch.Tensor) -> torch.Tensor: ...
    hidden_norm: RMSNorm
    embed_norm: RMSNorm
    gate_up_proj: MergedColumnParallelLinear
    act: SiluAndMul
    down_proj: RowParallelLinear
class HYV4DFlyFeedForward(HYV4FeedForward):
    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        hidden_act: str,
        quant_config: QuantizationConfig | None = None,
        reduce_results: bool = True,
        prefix: str = '',
    ) -> None: ...
    def materialize(self, intermediate_size: int) -> None: ...
    _kwargs: dict[str, Any]
class HYV4DFlyDecoderLayer(HYV4DecoderLayer):
    feed_forward_cls: type[HYV4FeedForward] = ...
class HYV4DFlyModel(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str) -> None: ...
    def materialize_ffn(self, width: int) -> None: ...
    def resolve_post_proj_norm(self, seen: set[str]) -> set[str]: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    _vllm_config: VllmConfig
    ffn_width: int | None
    declared_ffn_width: Any | None
    declared_post_proj_norm: Any
    quant_config: QuantizationConfig | None
    query_width: int
    embed_tokens: VocabParallelEmbedding | None
    layers: ModuleList
    norm: RMSNorm
    mtp_fusion: HYV4DFlyFusion
    hidden_correction: HYV4DFlyHiddenCorrection
class HYV4DFlyForCausalLM(nn.Module):
    speculator_config_class = HYV4DFlySpeculatorConfig
    checkpoint_prefix: str = ...
    fall_back_to_pt_during_load: bool = ...
    allow_patterns_overrides: list[str] = ...
    has_own_lm_head: bool = ...
    draft_id_to_target_id: Any | None = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    _weight_mapper: WeightsMapper = ...
    _ignored_prefixes: tuple[str] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    @classmethod
    def is_unused_checkpoint_weight(cls, name: str) -> bool: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def apply_hidden_correction(
        self,
        hidden: torch.Tensor,
        previous_ids: torch.Tensor,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def get_draft_kv_cache_layer_names(self) -> list[str]: ...
    def _required_weights(self) -> dict[str, torch.dtype]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    model: HYV4DFlyModel
    config: Any
    has_own_embed_tokens: bool
    lm_head: ParallelLMHead | None
    logits_processor: LogitsProcessor
