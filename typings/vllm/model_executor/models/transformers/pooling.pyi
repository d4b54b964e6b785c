# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, ClassVar, Literal
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.models.interfaces import SupportsCrossEncoding
from vllm.model_executor.models.interfaces_base import VllmModelForPooling
from vllm.model_executor.models.transformers.base import Base
from vllm.config import VllmConfig
class ClassifierWithReshape(nn.Module):
    def forward(self, *args: Any, **kwargs: Any) -> Any: ...
class EmbeddingMixin(VllmModelForPooling, Base):
    default_seq_pooling_type: ClassVar[Literal['CLS']] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    pooler: Any
class SequenceClassificationMixin(SupportsCrossEncoding, VllmModelForPooling, Base):
    default_seq_pooling_type: ClassVar[str] = ...  # type: ignore[assignment]
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    classifier: Any
    pooler: Any
