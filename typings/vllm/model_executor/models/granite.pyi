# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import GraniteConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from transformers.configuration_utils import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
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
from vllm.model_executor.models.interfaces import (
    EagleModelMixin,
    SupportsEagle3,
    SupportsLoRA,
    SupportsPP,
    SupportsQuant,
)
from vllm.model_executor.models.utils import WeightsMapper
def granite_layer_attn_params(
    config: PreTrainedConfig,
    layer_idx: int,
) -> tuple[int | None, float, bool]: ...
class GraniteMLP(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        hidden_act: str,
        quant_config: QuantizationConfig | None = None,
        bias: bool = False,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMul
class GraniteAttention(nn.Module):
    def __init__(
        self,
        config: GraniteConfig,
        hidden_size: int,
        num_heads: int,
        num_kv_heads: int,
        max_position_embeddings: int = 8192,
        quant_config: QuantizationConfig | None = None,
        bias: bool = False,
        cache_config: CacheConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: int
    total_num_heads: int
    num_heads: int
    total_num_kv_heads: int
    num_kv_heads: int
    head_dim: Any | None
    q_size: int
    kv_size: int
    scaling: Any
    max_position_embeddings: int
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    use_rope: bool
    rotary_emb: RotaryEmbedding
    sinks: Parameter | Any
    attn: Attention
class GraniteDecoderLayer(nn.Module):
    def __init__(
        self,
        config: GraniteConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    hidden_size: Any
    residual_multiplier: Any
    self_attn: GraniteAttention
    mlp: GraniteMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
@support_torch_compile
class GraniteModel(nn.Module, EagleModelMixin):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors | tuple[torch.Tensor, list[torch.Tensor]]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    quant_config: QuantizationConfig | None
    embed_tokens: VocabParallelEmbedding | Any
    layers: ModuleList
    norm: RMSNorm | Any
class GraniteForCausalLM(nn.Module, SupportsLoRA, SupportsPP, SupportsQuant, SupportsEagle3):
    hf_to_vllm_mapper: WeightsMapper = ...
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
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def make_empty_intermediate_tensors(
        self,
        batch_size: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    model: GraniteModel
    lm_head: ParallelLMHead | Any
    logits_processor: LogitsProcessor
