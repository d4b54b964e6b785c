# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleDict  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.interfaces import (
    MixtureOfExperts,
    MultiModalEmbeddings,
    SupportsMultiModal,
)
from vllm.sequence import IntermediateTensors
from vllm.models.step5.nvidia.model import Step5DecoderLayer, Step5MoE
logger: _VllmLogger
def _get_mtp_vllm_config(vllm_config: VllmConfig) -> VllmConfig: ...
def _get_mtp_config(vllm_config: VllmConfig) -> PreTrainedConfig: ...
def _build_mtp_norm(config: PreTrainedConfig) -> nn.Module: ...
class Step5MTPSharedHead(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    fp32_residual_connection: Any
    norm: Module
    head: ParallelLMHead
class Step5MultiTokenPredictorLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        previous_hidden_states: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_index: int = 0,
    ) -> torch.Tensor: ...
    fp32_residual_connection: Any
    enorm: Module
    hnorm: Module
    eh_proj: Linear
    shared_head: Step5MTPSharedHead
    mtp_block: Step5DecoderLayer
class Step5MultiTokenPredictor(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        previous_hidden_states: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def compute_logits(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def get_top_tokens(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def get_input_embeddings(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    embed_tokens: VocabParallelEmbedding
    mtp_start_layer_idx: Any
    num_mtp_layers: Any
    layers: ModuleDict
    logits_processor: LogitsProcessor
def _get_step5_mtp_moe_blocks(model: Step5MultiTokenPredictor) -> list[Step5MoE]: ...
def _is_step5_mtp_dense(model: Step5MultiTokenPredictor) -> bool: ...
class Step5MTP(nn.Module, MixtureOfExperts, SupportsMultiModal, metaclass=ABCMeta):
    supports_multimodal_embeddings: ClassVar[bool] = ...  # type: ignore[assignment]
    has_own_lm_head: bool = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(
        self,
        input_ids: torch.Tensor,
        multimodal_embeddings: MultiModalEmbeddings | None = None,
        *,
        is_multimodal: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def get_input_embeddings(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def compute_logits(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor | None: ...
    def get_top_tokens(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def _rewrite_spec_layer_name(self, spec_layer: int | None, name: str) -> str: ...
    config: Any
    vllm_config: VllmConfig
    model: Step5MultiTokenPredictor
    lm_head: Any | Tensor | Module
    num_moe_layers: int
    num_expert_groups: int
    num_shared_experts: int
    num_logical_experts: int
    num_physical_experts: int
    num_local_physical_experts: int
    num_routed_experts: int
    num_redundant_experts: int
    moe_layers: list[MoERunner]
