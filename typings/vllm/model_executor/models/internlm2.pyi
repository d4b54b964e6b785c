# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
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
from vllm.model_executor.models.interfaces import SupportsLoRA, SupportsPP, SupportsQuant
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.utils import WeightsMapper
class InternLM2MLP(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        hidden_act: str,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: Any) -> Any: ...
    gate_up_proj: MergedColumnParallelLinear
    w2: RowParallelLinear
    act_fn: SiluAndMul
class InternLM2Attention(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        num_heads: int,
        num_kv_heads: int,
        rope_parameters: dict[str, Any] | None = None,
        max_position_embeddings: int = 8192,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def split_qkv(self, qkv: torch.Tensor) -> tuple[Any, Any, Any]: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: int
    tp_size: int
    tp_rank: int
    total_num_heads: int
    num_heads: int
    total_num_kv_heads: int
    num_kv_heads: int
    head_dim: int
    q_size: int
    kv_size: int
    key_value_groups: int
    scaling: Any
    max_position_embeddings: int
    wqkv: QKVParallelLinear
    wo: RowParallelLinear
    rotary_emb: RotaryEmbedding
    attn: Attention
class InternLMDecoderLayer(nn.Module):
    def __init__(
        self,
        config: PreTrainedConfig,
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
    attention: InternLM2Attention
    feed_forward: InternLM2MLP
    attention_norm: RMSNorm
    ffn_norm: RMSNorm
@support_torch_compile
class InternLM2Model(nn.Module):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        layer_type: type[InternLMDecoderLayer] = ...,
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    vocab_size: Any
    tok_embeddings: VocabParallelEmbedding
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: RMSNorm
    make_empty_intermediate_tensors: Any
class InternLM2ForCausalLM(nn.Module, SupportsPP, SupportsLoRA, SupportsQuant):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        model_type: type[InternLM2Model] = ...,
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    model: InternLM2Model
    output: ParallelLMHead
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
@default_pooling_type(tok_pooling_type='ALL')
class InternLM2ForRewardModel(InternLM2ForCausalLM):
    is_pooling_model: bool = ...
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        prefix: str = '',
        model_type: type[InternLM2Model] = ...,
    ) -> None: ...
    def forward(  # type: ignore[override]
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    head_dtype: dtype
    v_head: RowParallelLinear
    pooler: TokenPooler
