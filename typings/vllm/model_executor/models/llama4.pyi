# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import Llama4TextConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe import GateLinear
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import QKVParallelLinear, RowParallelLinear
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.interfaces import MixtureOfExperts
from vllm.model_executor.models.llama import LlamaForCausalLM, LlamaMLP, LlamaModel
logger: _VllmLogger
class Llama4MoE(nn.Module):
    @staticmethod
    def custom_routing_function(
        hidden_states: torch.Tensor,
        gating_output: torch.Tensor,
        topk: int,
        renormalize: bool,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: Any) -> Any: ...
    tp_size: int
    top_k: Any
    is_sequence_parallel: bool
    ep_group: ProcessGroup
    ep_rank: int
    ep_size: int
    router: GateLinear
    shared_expert: LlamaMLP
    enable_eplb: bool
    n_redundant_experts: int
    n_routed_experts: int
    n_logical_experts: Any
    n_shared_experts: int
    n_local_experts: int
    n_physical_experts: Any
    n_local_physical_experts: Any
    experts: MoERunner
class Llama4Attention(nn.Module):
    def __init__(
        self,
        config: Llama4TextConfig,
        hidden_size: int,
        num_heads: int,
        num_kv_heads: int,
        max_position_embeddings: int = 8192,
        quant_config: QuantizationConfig | None = None,
        bias: bool = False,
        bias_o_proj: bool = False,
        cache_config: CacheConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _get_attn_scale(self, positions: torch.Tensor) -> torch.Tensor: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    layer_idx: int
    hidden_size: int
    no_rope_layers: Any
    nope: Any
    use_qk_norm: Any | bool
    total_num_heads: int
    num_heads: int
    total_num_kv_heads: int
    num_kv_heads: int
    head_dim: Any
    q_size: Any
    kv_size: Any
    scaling: Any
    attn_temperature_tuning: Any
    floor_scale: Any | float
    attn_scale: Any | float
    max_position_embeddings: int
    qk_norm: RMSNorm | None
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    rotary_emb: RotaryEmbedding | None
    attn: Attention
class Llama4DecoderLayer(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        prefix: str = '',
        config: Llama4TextConfig | None = None,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    layer_idx: int
    hidden_size: Any
    self_attn: Llama4Attention
    feed_forward: Llama4MoE | Any
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
@support_torch_compile
class Llama4Model(LlamaModel):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        layer_type: type[Llama4DecoderLayer] = ...,
    ) -> None: ...
    def load_moe_expert_weights(
        self,
        name: str,
        loaded_weight: torch.Tensor,
        params_dict: dict[str, nn.Parameter],
        loaded_params: set[str],
        expert_params_mapping: list[tuple[str, str, int, str]],
        fused: bool = True,
    ) -> bool: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    num_experts: Any
    n_redundant_experts: int
class Llama4ForCausalLM(LlamaForCausalLM, MixtureOfExperts):  # type: ignore[misc]
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def set_moe_parameters(self) -> None: ...
    def update_physical_experts_metadata(
        self,
        num_physical_experts: int,
        num_local_physical_experts: int,
    ) -> None: ...
    def _init_model(
        self,
        vllm_config: VllmConfig,
        prefix: str = '',
        layer_type: type[Llama4DecoderLayer] = ...,  # type: ignore[override]
    ) -> Any: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def permute_qk_weight_for_rotary(
        self,
        name: str,
        loaded_weight: torch.Tensor,
    ) -> tuple[str, torch.Tensor]: ...
    moe_layers: list[MoERunner]
    num_moe_layers: int
    num_expert_groups: int
    num_logical_experts: int
    num_physical_experts: int
    num_local_physical_experts: int
    num_routed_experts: int
    num_shared_experts: int
    num_redundant_experts: int
