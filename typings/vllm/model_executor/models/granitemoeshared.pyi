# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.models.utils import WeightsMapper
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers.models.granitemoeshared import GraniteMoeSharedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, RowParallelLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.granitemoe import (
    GraniteMoeAttention,
    GraniteMoeModel,
    GraniteMoeMoE,
)
from vllm.model_executor.models.interfaces import (
    EagleModelMixin,
    SupportsEagle3,
    SupportsLoRA,
    SupportsPP,
)
class GraniteMoeSharedMLP(nn.Module):
    def __init__(
        self,
        config: GraniteMoeSharedConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    input_size: Any
    hidden_size: Any
    input_linear: MergedColumnParallelLinear
    output_linear: RowParallelLinear
    act_fn: SiluAndMul
class GraniteMoeSharedDecoderLayer(nn.Module):
    def __init__(
        self,
        config: GraniteMoeSharedConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    self_attn: GraniteMoeAttention
    block_sparse_moe: GraniteMoeMoE
    shared_mlp: None | GraniteMoeSharedMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
    residual_multiplier: Any
@support_torch_compile
class GraniteMoeSharedModel(nn.Module, EagleModelMixin):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors | tuple[torch.Tensor, list[torch.Tensor]]: ...
    hf_to_vllm_mapper: WeightsMapper = ...
    load_weights = GraniteMoeModel.load_weights
    config: Any
    quant_config: QuantizationConfig | None
    vocab_size: Any
    embed_tokens: VocabParallelEmbedding
    embedding_multiplier: Any
    layers: ModuleList
    norm: RMSNorm
class GraniteMoeSharedForCausalLM(nn.Module, SupportsLoRA, SupportsPP, SupportsEagle3):
    fall_back_to_pt_during_load: bool = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    embedding_modules: dict[str, str] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def make_empty_intermediate_tensors(
        self,
        batch_size: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    model: GraniteMoeSharedModel
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
