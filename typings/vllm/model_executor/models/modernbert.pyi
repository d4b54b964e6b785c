# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.activation import GELU  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Identity, Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import ModernBertConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import ModelConfig, VllmConfig
from vllm.model_executor.layers.attention import EncoderOnlyAttention
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.pooler.seqwise import SequencePooler
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.interfaces import SupportsCrossEncoding, SupportsLoRA
from vllm.model_executor.models.interfaces_base import attn_type, default_pooling_type
from vllm.model_executor.models.utils import WeightsMapper
class ModernBertEmbeddings(nn.Module):
    def __init__(self, config: ModernBertConfig) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: ModernBertConfig
    tok_embeddings: VocabParallelEmbedding
    norm: LayerNorm
class ModernBertAttention(nn.Module):
    def __init__(
        self,
        config: ModernBertConfig,
        layer_id: int | None = None,
        prefix: str = '',
        dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor: ...
    config: ModernBertConfig
    hidden_size: Any
    layer_id: int | None
    deterministic_flash_attn: Any
    num_heads: Any
    head_dim: Any
    all_head_size: Any
    scaling: Any
    Wqkv: QKVParallelLinear
    rotary_emb: RotaryEmbedding
    attn: EncoderOnlyAttention
    Wo: RowParallelLinear
class ModernBertMLP(nn.Module):
    def __init__(
        self,
        config: ModernBertConfig,
        prefix: str = '',
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: ModernBertConfig
    Wi: MergedColumnParallelLinear
    act: Any
    Wo: RowParallelLinear
class ModernBertLayer(nn.Module):
    def __init__(
        self,
        config: ModernBertConfig,
        prefix: str = '',
        layer_id: int | None = None,
        dtype: torch.dtype | None = None,
        quant_config: QuantizationConfig | None = None,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor: ...
    config: ModernBertConfig
    attn_norm: Identity | Any
    attn: ModernBertAttention
    mlp_norm: LayerNorm
    mlp: ModernBertMLP
class ModernBertEncoderLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: torch.Tensor, position_ids: torch.Tensor) -> torch.Tensor: ...
    layers: ModuleList
@support_torch_compile
@default_pooling_type(seq_pooling_type='CLS')
class ModernBertModel(nn.Module, SupportsLoRA):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    embeddings: ModernBertEmbeddings
    encoder_layer: ModernBertEncoderLayer
    final_norm: LayerNorm
class ModernBertPooler(SequencePooler):
    def __init__(self, model_config: ModelConfig) -> None: ...
    dense: Linear
    act: GELU
    norm: LayerNorm
@default_pooling_type(seq_pooling_type='CLS')
class ModernBertForSequenceClassification(nn.Module, SupportsCrossEncoding):
    is_pooling_model: bool = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    def forward(
        self,
        input_ids: torch.LongTensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    model: ModernBertModel
    classifier: Linear
    pooling: ModernBertPooler
    pooler: Any
class ModernBertPredictionHead(nn.Module):
    def __init__(self, config: Any) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    config: Any
    dense: Linear
    act: Any
    norm: LayerNorm
@attn_type('encoder_only')
@default_pooling_type(tok_pooling_type='ALL')
class ModernBertForTokenClassification(nn.Module):
    is_pooling_model: bool = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    head_dtype: dtype
    num_labels: Any
    model: ModernBertModel
    head: ModernBertPredictionHead
    classifier: Linear
    pooler: TokenPooler
