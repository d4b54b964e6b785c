# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.normalization import LayerNorm as _torch_nn_modules_normalization_LayerNorm  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.pooler.tokwise.poolers import TokenPooler
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import RobertaConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig, PoolerConfig, VllmConfig
from vllm.model_executor.layers.pooler import Pooler
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.model_executor.model_loader.default_loader import DefaultModelLoader
from vllm.model_executor.models.bert import BertEmbeddingModel, BertModel
from vllm.model_executor.models.utils import WeightsMapper
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.bert_with_rope import BertWithRope
from vllm.model_executor.models.interfaces import SupportsCrossEncoding, SupportsLoRA
from vllm.model_executor.models.interfaces_base import attn_type, default_pooling_type
class RobertaEmbedding(nn.Module):
    def __init__(self, config: RobertaConfig) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        position_ids: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    size: Any
    word_embeddings: VocabParallelEmbedding
    padding_idx: Any
    position_embeddings: VocabParallelEmbedding
    token_type_embeddings: VocabParallelEmbedding
    LayerNorm: _torch_nn_modules_normalization_LayerNorm
class RobertaClassificationHead(nn.Module):
    def __init__(self, model_config: ModelConfig) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    dense: Linear
    out_proj: Linear
@default_pooling_type(seq_pooling_type='CLS')
class RobertaEmbeddingModel(BertEmbeddingModel):
    embedding_class: type[nn.Module] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _build_model(  # type: ignore[override]
        self,
        vllm_config: VllmConfig,
        prefix: str = '',
    ) -> BertModel | BertWithRope: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    padding_idx: int
def filter_secondary_weights(
    all_weights: Iterable[tuple[str, torch.Tensor]],
    secondary_weights: list[str],
) -> tuple[Iterable[tuple[str, torch.Tensor]], Iterable[tuple[str, torch.Tensor]]]: ...
class BgeM3EmbeddingModel(RobertaEmbeddingModel):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _build_pooler(self, pooler_config: PoolerConfig) -> Pooler: ...
    def load_weights(self, all_weights: Iterable[tuple[str, torch.Tensor]]) -> None: ...
    hidden_size: Any
    head_dtype: dtype
    bos_token_id: Any
    eos_token_id: Any
    secondary_weight_prefixes: list[str]
    secondary_weight_files: list[str]
    secondary_weights: list[DefaultModelLoader.Source]
    sparse_linear: Linear
    colbert_linear: Linear
@default_pooling_type(seq_pooling_type='CLS')
class RobertaForSequenceClassification(nn.Module, SupportsCrossEncoding, SupportsLoRA):
    is_pooling_model: bool = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    jina_to_vllm_mapper: WeightsMapper = ...
    embedding_class: type[nn.Module] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        token_type_ids: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    padding_idx: int
    num_labels: Any
    roberta: BertModel
    classifier: RobertaClassificationHead
    pooler: Any
@attn_type('encoder_only')
@default_pooling_type(tok_pooling_type='ALL')
class RobertaForTokenClassification(nn.Module):
    is_pooling_model: bool = ...
    embedding_class: type[nn.Module] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        token_type_ids: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    head_dtype: dtype
    num_labels: Any
    roberta: BertModel
    classifier: Linear
    pooler: TokenPooler
