# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.interfaces import SupportsEagle, SupportsLoRA
from vllm.model_executor.models.minicpm import (
    MiniCPMAttention as EagleMiniCPMAttention,
    MiniCPMMLP as EagleMiniCPMMLP,
)
class _EagleMiniCPMSupportsPP: ...
class EagleMiniCPMDecoderLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _init_attn_block(self) -> None: ...
    def _init_ffn_block(self) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    config: PreTrainedConfig
    cache_config: CacheConfig | None
    quant_config: QuantizationConfig | None
    hidden_size: Any
    max_position_embeddings: Any | int
    mup_denominator: Any
    prefix: str
    input_layernorm: RMSNorm
    self_attn: EagleMiniCPMAttention
    post_attention_layernorm: RMSNorm
    num_experts: Any | int
    mlp: EagleMiniCPMMLP | Any
@support_torch_compile
class EagleMiniCPMModel(nn.Module):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        start_layer: int = 0,
    ) -> None: ...
    def _init_layers(
        self,
        prefix: str,
        config: PreTrainedConfig,
        cache_config: CacheConfig | None,
        quant_config: QuantizationConfig | None,
        start_layer: int,
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    cache_config: CacheConfig
    quant_config: QuantizationConfig | None
    vocab_size: Any
    fc: Linear
    input_norm1: RMSNorm
    input_norm2: RMSNorm
    embed_tokens: VocabParallelEmbedding
    num_experts: Any | int
    norm: RMSNorm
    make_empty_intermediate_tensors: Any
    eagle_layers: ModuleList
class EagleMiniCPMForCausalLM(nn.Module, SupportsLoRA, _EagleMiniCPMSupportsPP, SupportsEagle):
    packed_modules_mapping: dict[str, list[str]] = ...
    embedding_modules: dict[str, str] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _init_model(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        start_layer: int = 0,
    ) -> Any: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    prefix: str
    vllm_config: VllmConfig
    config: Any
    cache_config: CacheConfig
    quant_config: QuantizationConfig | None
    model: Any
    lm_head: ParallelLMHead
    scale_width: Any
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
