# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
from vllm.logger import _VllmLogger
_any_value: Any
from typing import ClassVar
from pydantic import BaseModel, ConfigDict, Field, model_validator
logger: _VllmLogger
_REMOVED_GUIDED_FIELDS: frozenset[str]
class OpenAIBaseModel(BaseModel):
    model_config = cast(ConfigDict, ...)
    field_names: ClassVar[set[str] | None] = None
    @model_validator(mode='wrap')
    @classmethod
    def __log_extra_fields__(cls, data: Any, handler: Any) -> Any: ...
class ErrorInfo(OpenAIBaseModel):
    message: str
    type: str
    param: str | None = None
    code: int
class ErrorResponse(OpenAIBaseModel):
    error: ErrorInfo
class ModelPermission(OpenAIBaseModel):
    id: str = Field(default_factory=_any_value)
    object: str = 'model_permission'
    created: int = Field(default_factory=_any_value)
    allow_create_engine: bool = False
    allow_sampling: bool = True
    allow_logprobs: bool = True
    allow_search_indices: bool = False
    allow_view: bool = True
    allow_fine_tuning: bool = False
    organization: str = '*'
    group: str | None = None
    is_blocking: bool = False
class ModelCard(OpenAIBaseModel):
    id: str
    object: str = 'model'
    created: int = Field(default_factory=_any_value)
    owned_by: str = 'vllm'
    root: str | None = None
    parent: str | None = None
    max_model_len: int | None = None
    permission: list[ModelPermission] = Field(default_factory=list)
class ModelList(OpenAIBaseModel):
    object: str = 'list'
    data: list[ModelCard] = Field(default_factory=list)
class PromptTokenUsageInfo(OpenAIBaseModel):
    cached_tokens: int | None = None
    created_cache_tokens: int | None = None
    multimodal_tokens: dict[str, int] | None = None
class CompletionTokenUsageInfo(OpenAIBaseModel):
    reasoning_tokens: int = 0
class UsageInfo(OpenAIBaseModel):
    prompt_tokens: int = 0
    total_tokens: int = 0
    completion_tokens: int | None = 0
    prompt_tokens_details: PromptTokenUsageInfo | None = Field(default=None)
    completion_tokens_details: CompletionTokenUsageInfo | None = None
