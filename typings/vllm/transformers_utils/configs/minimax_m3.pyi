# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers import MiniMaxM3VLTextConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class MiniMaxM3MTPConfig(MiniMaxM3VLTextConfig):
    model_type: str = ...
    num_hidden_layers: int = 1
    def __post_init__(self, **kwargs: Any) -> None: ...
    layer_types: Any
    mlp_layer_types: Any
