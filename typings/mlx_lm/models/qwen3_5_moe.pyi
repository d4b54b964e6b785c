# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from mlx_lm.models.base import BaseModelArgs
from mlx_lm.models.qwen3_5 import Model as Qwen3_5Model
@dataclass
class ModelArgs(BaseModelArgs):
    model_type: str
    text_config: dict[Any, Any]
    @classmethod
    def from_dict(cls, params: Any) -> Any: ...
class Model(Qwen3_5Model):
    def sanitize(self, weights: Any) -> Any: ...
