# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable, Iterator
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention import MLAAttention
from vllm.model_executor.layers.fused_moe import RoutedScaleMode
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
    ReplicatedLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.models.deepseek_v2 import (
    DeepSeekV2FusedQkvAProjLinear,
    DeepseekV2MLAAttention,
    DeepseekV2MoE,
)
from vllm.models.deepseek_v32.nvidia.model import (
    DeepseekV32DecoderLayer,
    DeepseekV32ForCausalLM,
    DeepseekV32Model,
)
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
def _padded_mlp_size(
    intermediate_size: int,
    quant_config: QuantizationConfig | None,
    is_sequence_parallel: bool = False,
) -> int: ...
def _pad_dense_mlp_weight(
    name: str,
    loaded_weight: torch.Tensor,
    weight_block_size: list[int] | None,
) -> torch.Tensor: ...
class Dots3NoteMoE(DeepseekV2MoE):
    def __init__(
        self,
        config: Any,
        parallel_config: Any,
        quant_config: QuantizationConfig | None = None,
        reduce_results: bool = True,
        prefix: str = '',
        routed_scale_mode: RoutedScaleMode = ...,
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        already_sequence_parallel: bool = False,
    ) -> torch.Tensor: ...
    reduce_results: bool
def _forward_note_mla(
    attention: Any,
    positions: torch.Tensor,
    hidden_states: torch.Tensor,
    *,
    g_proj: nn.Module,
    k_rope_only_layernorm: nn.Module,
    attention_gate_type: str,
    q_lora_scale: float,
    kv_lora_scale: float,
    llama_4_scaling: torch.Tensor | None = None,
) -> torch.Tensor: ...
class Dots3NotePaddedMLAAttention(MLAAttention):
    def __init__(self, *args: Any, physical_head_size: int, **kwargs: Any) -> None: ...
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
    physical_head_size: int
class Dots3NoteFullAttention(DeepseekV2MLAAttention):
    def __init__(
        self,
        vllm_config: VllmConfig,
        config: Any,
        prefix: str,
        topk_indices_buffer: torch.Tensor | None = None,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        llama_4_scaling: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    g_proj: ReplicatedLinear | ColumnParallelLinear
    k_rope_only_layernorm: RMSNorm
    attention_gate_type: Any
    q_lora_scale: float
    kv_lora_scale: float
class Dots3NoteSlidingAttention(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        config: Any,
        prefix: str,
        topk_indices_buffer: torch.Tensor | None = None,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        llama_4_scaling: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    hidden_size: Any
    num_heads: Any
    qk_nope_head_dim: Any
    qk_rope_head_dim: Any
    qk_head_dim: Any
    v_head_dim: Any
    q_lora_rank: Any
    kv_lora_rank: Any
    fused_qkv_a_proj: DeepSeekV2FusedQkvAProjLinear
    q_a_layernorm: RMSNorm
    q_b_proj: ColumnParallelLinear
    kv_a_layernorm: RMSNorm
    kv_b_proj: ColumnParallelLinear
    rotary_emb: RotaryEmbedding
    o_proj: RowParallelLinear
    g_proj: ReplicatedLinear | ColumnParallelLinear
    k_rope_only_layernorm: RMSNorm
    indexer: Any | None
    indexer_rope_emb: Any | None
    is_sparse: bool
    skip_topk: bool
    dcp_q_replicate: Any | bool
    attention_gate_type: Any
    q_lora_scale: Any | float
    kv_lora_scale: Any | float
    mla_attn: MLAAttention
class Dots3NoteDecoderLayer(DeepseekV32DecoderLayer):
    def __init__(
        self,
        vllm_config: VllmConfig,
        prefix: str,
        config: Any = None,
        topk_indices_buffer: torch.Tensor | None = None,
    ) -> None: ...
    use_sequence_parallel_moe: bool
    tp_size: int
class Dots3NoteModel(DeepseekV32Model):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _adapt_weights(
        self,
        weights: Iterable[tuple[str, torch.Tensor]],
    ) -> Iterator[tuple[str, torch.Tensor]]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    _weight_block_size: Any | None
class Dots3NoteLanguageModelForCausalLM(DeepseekV32ForCausalLM):  # type: ignore[misc]
    model_cls = Dots3NoteModel
