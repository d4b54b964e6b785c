# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
_any_value: Any
from typing import Generic, TypeAlias, TypeVar
from pydantic import Field
from vllm.config import ModelConfig
from vllm.entrypoints.serve.engine.protocol import OpenAIBaseModel, UsageInfo
from vllm.renderers import TokenizeParams
from vllm.tasks import PoolingTask
from vllm.entrypoints.pooling.base.protocol import (
    ChatRequestMixin,
    ClassifyRequestMixin,
    CompletionRequestMixin,
    EmbedRequestMixin,
    EncodingRequestMixin,
    FixedMaxLenTokenizeParamsMixin,
    PoolingBasicRequestMixin,
)
class PoolingCompletionRequest(PoolingBasicRequestMixin, CompletionRequestMixin, EmbedRequestMixin, ClassifyRequestMixin, FixedMaxLenTokenizeParamsMixin):
    task: PoolingTask | None = None
    def to_pooling_params(self) -> Any: ...
class PoolingChatRequest(PoolingBasicRequestMixin, ChatRequestMixin, EmbedRequestMixin, ClassifyRequestMixin, FixedMaxLenTokenizeParamsMixin):
    task: PoolingTask | None = None
    def to_pooling_params(self) -> Any: ...
T = TypeVar('T')
class IOProcessorRequest(PoolingBasicRequestMixin, EncodingRequestMixin, Generic[T]):
    data: T
    task: PoolingTask = 'plugin'
    def build_tok_params(
        self,
        model_config: ModelConfig,
        default_tok_params: TokenizeParams,
    ) -> TokenizeParams: ...
    def to_pooling_params(self) -> Any: ...
class IOProcessorResponse(OpenAIBaseModel, Generic[T]):
    request_id: str | None = None
    created_at: int = Field(default_factory=_any_value)
    data: T
PoolingRequest: TypeAlias = PoolingCompletionRequest | PoolingChatRequest | IOProcessorRequest
class PoolingResponseData(OpenAIBaseModel):
    index: int
    object: str = 'pooling'
    data: list[list[float]] | list[float] | str
class PoolingResponse(OpenAIBaseModel):
    id: str = Field(default_factory=_any_value)
    object: str = 'list'
    created: int = Field(default_factory=_any_value)
    model: str
    data: list[PoolingResponseData]
    usage: UsageInfo
class PoolingBytesResponse(OpenAIBaseModel):
    content: list[bytes]
    headers: dict[str, str] | None = None
    media_type: str = 'application/octet-stream'
