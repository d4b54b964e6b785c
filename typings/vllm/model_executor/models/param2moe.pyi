# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable, Iterator
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe import GateLinear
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
from vllm.model_executor.models.interfaces import MixtureOfExperts, SupportsLoRA, SupportsPP
from vllm.model_executor.models.utils import WeightsMapper
def _is_expert_bias_name(name: str) -> bool: ...
def _zero_mean_tensor(t: torch.Tensor) -> torch.Tensor: ...
def _normalize_expert_bias(
    weights: Iterable[tuple[str, torch.Tensor]],
) -> Iterator[tuple[str, torch.Tensor]]: ...
class Param2MoEAttention(nn.Module):
    def __init__(
        self,
        config: Any,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    num_heads: Any
    num_kv_heads: Any
    head_dim: Any
    use_qk_norm: bool
    num_local_heads: Any
    num_local_kv_heads: Any
    q_size_local: Any
    kv_size_local: Any
    scaling: Any
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    q_layernorm: RMSNorm
    k_layernorm: RMSNorm
    rotary_emb: RotaryEmbedding
    attn: Attention
class Param2MoEMLP(nn.Module):
    def __init__(
        self,
        intermediate_size: int,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        reduce_results: bool = True,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMul
class Param2MoEMoEBlock(nn.Module):
    def __init__(
        self,
        config: Any,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: Any
    tp_size: int
    hidden_size: Any
    num_experts: int
    top_k: int
    routed_scaling_factor: float
    n_group: int | None
    topk_group: int | None
    use_grouped_topk: bool
    norm_expert_prob: bool
    score_function: str
    gate: GateLinear
    num_shared_experts: int
    shared_experts: Param2MoEMLP | Any
    experts: MoERunner
class Param2MoEDecoderLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    input_layernorm: RMSNorm
    self_attn: Param2MoEAttention
    post_attention_layernorm: RMSNorm
    mlp: Param2MoEMoEBlock | Any
class Param2MoEModel(nn.Module):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    vocab_size: Any
    embed_dim: Any
    tie_word_embeddings: bool
    embed_tokens: VocabParallelEmbedding | Any
    start_layer: int
    end_layer: int
    layers: ModuleList
    make_empty_intermediate_tensors: Any
    norm: RMSNorm | Any
class Param2MoEMixtureOfExperts(MixtureOfExperts, metaclass=ABCMeta):
    moe_mlp_layers: list[Param2MoEMoEBlock]
    def extract_moe_parameters(self, example_moe: Param2MoEMoEBlock | None) -> None: ...
    def update_physical_experts_metadata(
        self,
        num_physical_experts: int,
        num_local_physical_experts: int,
    ) -> None: ...
    num_logical_experts: int
    num_routed_experts: int
    num_shared_experts: int
    num_physical_experts: int
    num_local_physical_experts: int
    num_redundant_experts: int
class Param2MoEForCausalLM(nn.Module, SupportsPP, SupportsLoRA, Param2MoEMixtureOfExperts, metaclass=ABCMeta):
    packed_modules_mapping: dict[str, list[str]] = ...
    supported_lora_modules: list[str] = ...
    embedding_modules: dict[str, str] = ...
    embedding_padding_modules: list[str] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(  # type: ignore[override]
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    quant_config: QuantizationConfig | None
    model: Param2MoEModel
    tie_word_embeddings: bool
    lm_head: ParallelLMHead | Any
    logits_processor: LogitsProcessor | Any
    make_empty_intermediate_tensors: Any
    num_moe_layers: int
    moe_layers: list[Any]
    moe_mlp_layers: list[Any]
