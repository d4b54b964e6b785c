# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import Cohere2Config, CohereConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.platforms import current_platform
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.interfaces import SupportsLoRA, SupportsPP, SupportsQuant
from vllm.model_executor.models.utils import WeightsMapper
@torch.compile(backend=current_platform.simple_compile_backend)
def layer_norm_func(hidden_states: Any, weight: Any, variance_epsilon: Any) -> Any: ...
class LayerNorm(nn.Module):
    def __init__(self, param_shape: Any = None, eps: Any = 1e-05) -> None: ...
    def forward(self, hidden_states: Any, residuals: Any = None) -> tuple[Any, Any]: ...
    weight: Parameter
    variance_epsilon: Any
@torch.compile(backend=current_platform.simple_compile_backend)
def rms_norm_func(hidden_states: Any, weight: Any, variance_epsilon: Any) -> Any: ...
class RMSNorm(nn.Module):
    def __init__(self, param_shape: Any = None, eps: Any = 1e-06) -> None: ...
    def forward(self, hidden_states: Any, residuals: Any = None) -> tuple[Any, Any]: ...
    weight: Parameter
    variance_epsilon: Any
def select_norm_impl(config: CohereConfig) -> tuple[type[nn.Module], float]: ...
class CohereMLP(nn.Module):
    def __init__(
        self,
        config: CohereConfig,
        intermediate_size: int | None = None,
        quant_config: QuantizationConfig | None = None,
        reduce_results: bool = False,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    config: CohereConfig
    hidden_size: Any
    intermediate_size: Any
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMul
class CohereAttention(nn.Module):
    def __init__(
        self,
        config: CohereConfig | Cohere2Config,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _apply_qk_norm(self, q: Any, k: Any) -> tuple[Any, Any]: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: CohereConfig | Cohere2Config
    layer_idx: int
    attention_dropout: Any
    hidden_size: Any
    total_num_heads: Any
    num_heads: Any
    head_dim: Any
    total_num_kv_heads: Any
    num_kv_heads: int | Any
    q_size: Any
    kv_size: Any
    scaling: Any
    max_position_embeddings: Any | int
    use_qk_norm: Any | bool
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    rotary_emb: RotaryEmbedding
    v1: bool
    sliding_window: Any | None
    attn: Attention
    q_norm: Module
    k_norm: Module
class CohereDecoderLayer(nn.Module):
    def __init__(
        self,
        config: CohereConfig | Cohere2Config,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    hidden_size: Any
    tp_size: int
    self_attn: CohereAttention
    mlp: CohereMLP
    input_layernorm: Module
@support_torch_compile
class CohereModel(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    quant_config: QuantizationConfig | None
    config: Any
    vocab_size: Any
    embed_tokens: VocabParallelEmbedding
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: Module
    make_empty_intermediate_tensors: Any
class CohereForCausalLM(nn.Module, SupportsLoRA, SupportsPP, SupportsQuant):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    embedding_modules: dict[str, str] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    @torch.no_grad()
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    logits_processor: LogitsProcessor
    model: CohereModel | Any
    make_empty_intermediate_tensors: Any
