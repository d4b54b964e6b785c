# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
_any_value: Any
from typing import Any, TypeAlias
from pydantic import BaseModel, Field, model_validator
from vllm.config import ModelConfig
from vllm.entrypoints.serve.engine.protocol import OpenAIBaseModel, UsageInfo
from vllm.renderers import TokenizeParams
from vllm.tasks import PoolingTask
from vllm.entrypoints.pooling.base.protocol import ClassifyRequestMixin, PoolingBasicRequestMixin
from vllm.entrypoints.pooling.scoring.types import ScoreContentPartParam, ScoreInput
class ScoringRequestMixin(PoolingBasicRequestMixin, ClassifyRequestMixin):
    max_tokens_per_query: int = Field(default=0)
    max_tokens_per_doc: int = Field(default=0)
    instruction: str | None = Field(default=None)
    add_special_tokens: bool | None = Field(default=None)
    chat_template_kwargs: dict[str, Any] | None = Field(default=None)
    @model_validator(mode='before')
    @classmethod
    def validate_input_list_length(cls, data: Any) -> Any: ...
    @model_validator(mode='after')
    def _merge_instruction_into_kwargs(self) -> ScoringRequestMixin: ...
    def build_tok_params(
        self,
        model_config: ModelConfig,
        default_tok_params: TokenizeParams,
    ) -> TokenizeParams: ...
    def to_pooling_params(self, task: PoolingTask = 'classify') -> Any: ...
class ScoreDataRequest(ScoringRequestMixin):
    data_1: ScoreInput | list[ScoreInput]
    data_2: ScoreInput | list[ScoreInput]
class ScoreQueriesDocumentsRequest(ScoringRequestMixin):
    queries: ScoreInput | list[ScoreInput]
    documents: ScoreInput | list[ScoreInput]
    @property
    def data_1(self) -> Any: ...
    @property
    def data_2(self) -> Any: ...
class ScoreQueriesItemsRequest(ScoringRequestMixin):
    queries: ScoreInput | list[ScoreInput]
    items: ScoreInput | list[ScoreInput]
    @property
    def data_1(self) -> Any: ...
    @property
    def data_2(self) -> Any: ...
class ScoreTextRequest(ScoringRequestMixin):
    text_1: ScoreInput | list[ScoreInput]
    text_2: ScoreInput | list[ScoreInput]
    @property
    def data_1(self) -> Any: ...
    @property
    def data_2(self) -> Any: ...
ScoreRequest: TypeAlias = ScoreQueriesDocumentsRequest | ScoreQueriesItemsRequest | ScoreDataRequest | ScoreTextRequest
class RerankRequest(ScoringRequestMixin):
    query: ScoreInput
    documents: ScoreInput | list[ScoreInput]
    top_n: int = Field(default=0)
    return_documents: bool | None = True
ScoringRequest: TypeAlias = ScoreRequest | RerankRequest
class RerankDocument(BaseModel):
    text: str | None = None
    multi_modal: list[ScoreContentPartParam] | None = None
class RerankResult(BaseModel):
    index: int
    document: RerankDocument | None = Field(default=None)
    relevance_score: float
class RerankUsage(BaseModel):
    prompt_tokens: int
    total_tokens: int
class RerankResponse(OpenAIBaseModel):
    id: str
    model: str
    usage: RerankUsage
    results: list[RerankResult]
class ScoreResponseData(OpenAIBaseModel):
    index: int
    object: str = 'score'
    score: float
class ScoreResponse(OpenAIBaseModel):
    id: str = Field(default_factory=_any_value)
    object: str = 'list'
    created: int = Field(default_factory=_any_value)
    model: str
    data: list[ScoreResponseData]
    usage: UsageInfo
ScoringResponse: TypeAlias = RerankResponse | ScoreResponse
