# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx_lm.models.llama import TransformerBlock, Model as _mlx_lm_models_llama_Model
from dataclasses import dataclass
from typing import Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    text_config: dict[Any, Any]
    def __post_init__(self) -> None: ...
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    def sanitize(self, weights: Any) -> Any: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    args: ModelArgs
    model_type: str
    language_model: _mlx_lm_models_llama_Model
