# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config.multimodal import MultiModalConfig
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import LayerNorm  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.sequence import IntermediateTensors
from vllm.transformers_utils.configs.chatglm import ChatGLMConfig
from vllm.model_executor.models.interfaces import SupportsLoRA, SupportsPP, SupportsQuant
from vllm.model_executor.models.utils import WeightsMapper
class GLMAttention(nn.Module):
    def __init__(
        self,
        config: ChatGLMConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    total_num_heads: Any
    num_heads: Any
    multi_query_attention: Any
    total_num_kv_heads: Any
    num_kv_heads: int | Any
    head_dim: Any
    q_size: Any
    kv_size: Any
    scaling: Any
    query_key_value: QKVParallelLinear
    dense: RowParallelLinear
    rotary_emb: RotaryEmbedding
    attn: Attention
class GLMMLP(nn.Module):
    def __init__(
        self,
        config: ChatGLMConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: Any) -> Any: ...
    dense_h_to_4h: MergedColumnParallelLinear
    activation_func: SiluAndMul
    dense_4h_to_h: RowParallelLinear
class GLMBlock(nn.Module):
    def __init__(
        self,
        config: ChatGLMConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor: ...
    apply_residual_connection_post_layernorm: Any
    fp32_residual_connection: Any
    input_layernorm: RMSNorm | LayerNorm
    self_attention: GLMAttention
    hidden_dropout: Any
    post_attention_layernorm: RMSNorm | LayerNorm
    mlp: GLMMLP
class GLMTransformer(nn.Module):
    def __init__(
        self,
        config: ChatGLMConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        position_ids: torch.Tensor,
    ) -> torch.Tensor | IntermediateTensors: ...
    post_layer_norm: Any
    num_layers: Any
    start_layer: int
    end_layer: int
    layers: ModuleList
    final_layernorm: RMSNorm | LayerNorm
    make_empty_intermediate_tensors: Any
@support_torch_compile
class ChatGLMModel(nn.Module, SupportsQuant):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: object,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    embedding: VocabParallelEmbedding
    num_layers: Any
    multi_query_group_num: Any
    kv_channels: Any
    encoder: GLMTransformer
    output_layer: ParallelLMHead
    make_empty_intermediate_tensors: Any
class ChatGLMBaseModel(nn.Module):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        transformer_type: type[ChatGLMModel] = ...,
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    config: Any
    multimodal_config: MultiModalConfig | None
    quant_config: QuantizationConfig | None
    max_position_embeddings: Any | int
    transformer: ChatGLMModel
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
class ChatGLMForCausalLM(ChatGLMBaseModel, SupportsLoRA, SupportsPP, SupportsQuant):
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
