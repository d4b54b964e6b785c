# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
_any_value: Any
from typing import Literal
from pydantic import BaseModel, ConfigDict, Field, model_validator
from vllm.entrypoints.serve.engine.protocol import OpenAIBaseModel, UsageInfo
from vllm.outputs import LateChunkingMetadata
from vllm.entrypoints.pooling.base.protocol import (
    CompletionRequestMixin,
    EmbedRequestMixin,
    FixedMaxLenTokenizeParamsMixin,
    PoolingBasicRequestMixin,
)
class LateChunkingConfig(BaseModel):
    model_config = cast(ConfigDict, ...)
    chunk_size: int = Field()
class TokenEmbeddingRequest(PoolingBasicRequestMixin, CompletionRequestMixin, EmbedRequestMixin, FixedMaxLenTokenizeParamsMixin):
    late_chunking_params: LateChunkingConfig | None = None
    encoding_format: Literal['float'] = 'float'
    dimensions: None = None
    @model_validator(mode='before')
    @classmethod
    def check_removed_parameters(cls, data: Any) -> Any: ...
    def to_pooling_params(self) -> Any: ...
class TokenEmbeddingResponseData(OpenAIBaseModel):
    index: int
    object: str = 'embedding'
    embedding: list[list[float]]
    late_chunking: LateChunkingMetadata | None = None
class TokenEmbeddingResponse(OpenAIBaseModel):
    id: str = Field(default_factory=_any_value)
    object: str = 'list'
    created: int = Field(default_factory=_any_value)
    model: str | None = None
    data: list[TokenEmbeddingResponseData]
    usage: UsageInfo
