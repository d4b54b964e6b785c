# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from transformers.models.qwen3_vl.configuration_qwen3_vl import Qwen3VLConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
class ColQwen3Config(Qwen3VLConfig):
    model_type: str = ...
    def __init__(
        self,
        embed_dim: int | None = None,
        dims: int | None = None,
        dim: int | None = None,
        projection_dim: int | None = None,
        colbert_dim: int | None = None,
        pooling: str | None = None,
        **kwargs: Any,
    ) -> None: ...
    embed_dim: int | None
    dims: int | None
    dim: int | None
    projection_dim: int | None
    colbert_dim: int | None
    pooling: str | None
class OpsColQwen3Config(ColQwen3Config):
    model_type: str = ...
class Qwen3VLNemotronEmbedConfig(ColQwen3Config):
    model_type: str = ...
