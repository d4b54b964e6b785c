# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from mlx_lm.models.llama import TransformerBlock
from mlx.nn.layers.linear import Linear  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models.llama import LlamaModel
from dataclasses import dataclass
from typing import Optional
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
import mlx.nn as nn  # type: ignore[import-not-found, import-untyped]
from mlx_lm.models import llama
@dataclass
class ModelArgs(llama.ModelArgs):
    model_type: str
    no_rope_layer_interval: int = 4
    no_rope_layers: Optional[list[int]] = None
    def __post_init__(self) -> None: ...
class NoPE(nn.Module):
    def __call__(self, x: Any, offset: int = 0) -> Any: ...
class Model(nn.Module):
    def __init__(self, args: ModelArgs) -> None: ...
    def __call__(
        self,
        inputs: mx.array,
        cache: Any = None,
        input_embeddings: Optional[mx.array] = None,
    ) -> Any: ...
    @property
    def layers(self) -> list[TransformerBlock]: ...
    def sanitize(self, weights: dict[Any, Any]) -> Any: ...
    args: ModelArgs
    model_type: str
    model: LlamaModel
    lm_head: Linear
