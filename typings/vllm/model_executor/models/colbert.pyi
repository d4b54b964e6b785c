# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.mamba.mamba_utils import MambaStateCopyFunc
from typing import ClassVar
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import PoolerConfig, VllmConfig
from vllm.model_executor.layers.pooler import Pooler
from vllm.model_executor.models.bert import BertEmbeddingModel, BertModel
from vllm.model_executor.models.interfaces import HasInnerState, IsHybrid, SupportsLateInteraction
from vllm.model_executor.models.interfaces_base import default_pooling_type
from vllm.model_executor.models.lfm2 import Lfm2Model
class ColBERTMixin(nn.Module, SupportsLateInteraction):
    colbert_dim: int | None
    colbert_linear: nn.Linear | None
    hidden_size: int
    head_dtype: torch.dtype
    def _init_colbert_components(
        self,
        hidden_size: int,
        colbert_dim: int | None,
        head_dtype: torch.dtype,
    ) -> None: ...
    def _build_colbert_linear(self) -> nn.Linear: ...
    def _build_colbert_pooler(self, pooler_config: PoolerConfig) -> Pooler: ...
    @classmethod
    def get_colbert_dim_from_config(cls, hf_config: Any) -> int | None: ...
    def _load_colbert_weights(
        self,
        weights: Iterable[tuple[str, torch.Tensor]],
        colbert_weight_names: tuple[str, ...] = ('linear.weight', 'colbert_linear.weight'),
    ) -> tuple[list[tuple[str, torch.Tensor]], set[str]]: ...
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
class ColBERTModel(ColBERTMixin, BertEmbeddingModel):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def _build_model(self, vllm_config: VllmConfig, prefix: str = '') -> BertModel: ...
    def _build_pooler(self, pooler_config: PoolerConfig) -> Pooler: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
from vllm.model_executor.models.modernbert import ModernBertModel
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
class ColBERTModernBertModel(ColBERTMixin, nn.Module):
    is_pooling_model: bool = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: Any = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    model: ModernBertModel
    pooler: Pooler
from vllm.model_executor.models.bert_with_rope import JinaRobertaModel
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
class ColBERTJinaRobertaModel(ColBERTMixin, nn.Module):
    is_pooling_model: bool = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: Any = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    model: JinaRobertaModel
    pooler: Pooler
@default_pooling_type(seq_pooling_type='CLS', tok_pooling_type='ALL')
class ColBERTLfm2Model(ColBERTMixin, nn.Module, HasInnerState, IsHybrid):
    is_pooling_model: bool = ...
    is_hybrid: ClassVar[bool] = ...  # type: ignore[assignment]
    has_inner_state: ClassVar[bool] = ...  # type: ignore[assignment]
    @classmethod
    def get_mamba_state_shape_from_config(
        cls,
        vllm_config: VllmConfig,
    ) -> tuple[tuple[int, int]]: ...
    @classmethod
    def get_mamba_state_dtype_from_config(cls, vllm_config: VllmConfig) -> tuple[dtype, ...]: ...
    @classmethod
    def get_mamba_state_copy_func(cls) -> tuple[MambaStateCopyFunc]: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        intermediate_tensors: Any = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    model: Lfm2Model
    pooler: Pooler
