# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe import GateLinear, MoERunner
from vllm.model_executor.layers.layernorm import GemmaRMSNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.interfaces import MixtureOfExperts, SupportsPP
from vllm.model_executor.models.utils import WeightsMapper
logger: _VllmLogger
def _get_layer_type(config: PreTrainedConfig, layer_idx: int) -> str: ...
def _get_num_attention_heads(config: PreTrainedConfig, layer_idx: int, layer_type: str) -> int: ...
def _get_rope_parameters(
    config: PreTrainedConfig,
    layer_idx: int,
    layer_type: str,
) -> dict[str, Any]: ...
def _is_moe_layer(config: PreTrainedConfig, layer_idx: int) -> bool: ...
class Step3p5MLP(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
        hidden_size: int,
        intermediate_size: int,
        hidden_act: str,
        quant_config: QuantizationConfig | None = None,
        reduce_results: bool = True,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMul | Any
    prefix: str
    hidden_size: int
    limit: Any | None
class Step3p5Attention(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        num_heads: int,
        num_kv_heads: int,
        max_position: int = ...,
        head_dim: int | None = None,
        rms_norm_eps: float = 1e-06,
        qkv_bias: bool = False,
        rope_parameters: dict[str, Any] | None = None,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
        attn_type: str = ...,
        sliding_window: int | None = None,
        use_head_wise_attn_gate: bool = False,
        use_rope: bool = True,
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: int
    total_num_heads: int
    layer_idx: int
    rank: int
    partial_rotary_factor: Any
    num_heads: int
    total_num_kv_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    scaling: Any
    rope_theta: Any
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    rotary_emb: RotaryEmbedding
    q_norm: GemmaRMSNorm
    k_norm: GemmaRMSNorm
    use_head_wise_attn_gate: bool
    g_proj: ColumnParallelLinear
    use_rope: bool
    attn: Attention
    max_position_embeddings: int
    rotary_dim: int
class FusedMoEBlock(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    tp_size: int
    layer_idx: int
    ep_size: int
    hidden_size: Any
    enable_eplb: bool
    n_routed_experts: Any
    n_logical_experts: Any
    n_redundant_experts: int
    n_physical_experts: Any
    n_local_physical_experts: Any
    gate: GateLinear
    use_moe_router_bias: Any
    routed_scaling_factor: Any
    router_bias: Parameter
    need_fp32_gate: Any
    share_expert: Step3p5MLP
    experts: MoERunner
class Step3p5DecoderLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    layer_idx: int
    self_attn: Step3p5Attention
    use_moe: bool
    use_fused_all_reduce: bool
    moe: FusedMoEBlock
    mlp: Step3p5MLP
    input_layernorm: GemmaRMSNorm
    post_attention_layernorm: GemmaRMSNorm
    prefix: str
@support_torch_compile
class Step3p5Model(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    vllm_config: VllmConfig
    vocab_size: Any
    config: Any
    moe_num_experts: Any
    embed_tokens: VocabParallelEmbedding | Any
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: GemmaRMSNorm | Any
    make_empty_intermediate_tensors: Any
class Step3p5ForCausalLM(nn.Module, SupportsPP, MixtureOfExperts):
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> Any: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def update_physical_experts_metadata(
        self,
        num_physical_experts: int,
        num_local_physical_experts: int,
    ) -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    model: Step3p5Model
    lm_head: ParallelLMHead | Any
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
    moe_layers: list[MoERunner]
    num_moe_layers: int
    num_expert_groups: int
    num_shared_experts: int
    num_logical_experts: Any
    num_physical_experts: Any
    num_local_physical_experts: Any
    num_routed_experts: Any
    num_redundant_experts: int
