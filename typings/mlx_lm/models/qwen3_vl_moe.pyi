# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx_lm.models.qwen3_moe import Model as _mlx_lm_models_qwen3_moe_Model
from dataclasses import dataclass
from typing import Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.base import BaseModelArgs
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    text_config: dict[Any, Any]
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
    def quant_predicate(self) -> Any: ...
    @property
    def layers(self) -> Any: ...
    args: ModelArgs
    model_type: str
    language_model: _mlx_lm_models_qwen3_moe_Model
