# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import Exaone4Config  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul, SiluAndMulWithClamp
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
from vllm.model_executor.models.interfaces import SupportsLoRA, SupportsPP
from vllm.model_executor.models.utils import WeightsMapper
class Exaone4GatedMLP(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        hidden_act: str,
        quant_config: QuantizationConfig | None = None,
        reduce_results: bool = True,
        bias: bool = False,
        swiglu_limit: float | None = None,
        prefix: str = '',
        use_data_parallel: bool = False,
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
    act_fn: SiluAndMul | SiluAndMulWithClamp
class Exaone4Attention(nn.Module):
    def __init__(
        self,
        config: Exaone4Config,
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
    q_norm: RMSNorm
    k_norm: RMSNorm
    sliding_window: Any | None
    apply_rope_all_layers: bool
    rotary_emb: RotaryEmbedding
    attn: Attention
class Exaone4DecoderLayer(nn.Module):
    def __init__(
        self,
        config: Exaone4Config,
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
    self_attn: Exaone4Attention
    mlp: Exaone4GatedMLP
    post_attention_layernorm: RMSNorm
    post_feedforward_layernorm: RMSNorm
@support_torch_compile
class Exaone4Model(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    config: Any
    quant_config: QuantizationConfig | None
    vocab_size: Any
    embed_tokens: VocabParallelEmbedding | Any
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: RMSNorm | Any
    make_empty_intermediate_tensors: Any
class Exaone4ForCausalLM(nn.Module, SupportsLoRA, SupportsPP):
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
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    quant_config: QuantizationConfig | None
    model: Exaone4Model
    lm_head: ParallelLMHead | Any
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
