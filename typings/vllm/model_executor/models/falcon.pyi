# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import LayerNorm  # type: ignore[import-not-found, import-untyped]
from transformers import FalconConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.linear import (
    ColumnParallelLinear,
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
from vllm.model_executor.models.interfaces import SupportsPP
def _get_alibi_slopes(total_num_heads: int) -> torch.Tensor: ...
class FalconAttention(nn.Module):
    def __init__(
        self,
        config: FalconConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: Any
    total_num_heads: Any
    num_heads: Any
    head_dim: Any
    new_decoder_architecture: Any
    multi_query: Any
    total_num_kv_heads: Any
    num_kv_heads: int | Any
    query_key_value: QKVParallelLinear
    q_size: Any
    kv_size: Any
    inv_norm_factor: float
    reduce_row_parallel_results: bool
    dense: RowParallelLinear
    use_rotary: Any
    use_alibi: Any
    rotary_emb: RotaryEmbedding
    attn: Attention
class FalconMLP(nn.Module):
    def __init__(
        self,
        config: FalconConfig,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    dense_h_to_4h: ColumnParallelLinear
    act: Module
    reduce_row_parallel_results: bool
    dense_4h_to_h: RowParallelLinear
class FalconDecoderLayer(nn.Module):
    def __init__(
        self,
        config: FalconConfig,
        cache_config: CacheConfig | None = None,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    num_heads: Any
    self_attention: FalconAttention
    mlp: FalconMLP
    config: FalconConfig
    post_attention_layernorm: LayerNorm
    input_layernorm: LayerNorm
    ln_attn: LayerNorm
    ln_mlp: LayerNorm
    reduce_row_parallel_results: bool
@support_torch_compile
class FalconModel(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    embed_dim: Any
    num_heads: Any
    use_alibi: Any
    word_embeddings: VocabParallelEmbedding
    start_layer: int
    end_layer: int
    h: ModuleList
    ln_f: LayerNorm
    make_empty_intermediate_tensors: Any
class FalconForCausalLM(nn.Module, SupportsPP):
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(  # type: ignore[override]
        self,
        input_ids: torch.LongTensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    quant_config: QuantizationConfig | None
    transformer: FalconModel
    tie_word_embeddings: Any | bool
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
