# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.renderers.base import BaseRenderer
_any_value: Any
from typing import Any, Literal
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from pydantic import Field, model_validator
from vllm.engine.protocol import EngineClient
from vllm.entrypoints.openai.models.serving import OpenAIServingModels
from vllm.entrypoints.serve.engine.protocol import ErrorResponse, OpenAIBaseModel, UsageInfo
from vllm.entrypoints.serve.engine.serving import BaseServing
from vllm.entrypoints.serve.utils.request_logger import RequestLogger
from vllm.inputs import EngineInput
from vllm.tokenizers import TokenizerLike
from vllm.utils import random_uuid
logger: _VllmLogger
class GenerativeScoringRequest(OpenAIBaseModel):
    model: str | None = None
    query: str | list[int] = Field(...)
    items: list[str] | list[list[int]] = Field(...)
    label_token_ids: list[int] = Field(...)
    apply_softmax: bool = Field(default=True)
    item_first: bool = Field(default=False)
    add_special_tokens: bool = Field(default=True)
    cache_salt: str | None = Field(default=None)
    priority: int = Field(default=0)
    request_id: str = Field(default_factory=random_uuid)
    @model_validator(mode='before')
    @classmethod
    def check_cache_salt_support(cls, data: Any) -> Any: ...
class GenerativeScoringItemResult(OpenAIBaseModel):
    index: int
    object: Literal['score'] = 'score'
    score: float
class GenerativeScoringResponse(OpenAIBaseModel):
    id: str = Field(default='')
    object: Literal['list'] = 'list'
    created: int = Field(default_factory=_any_value)
    model: str
    data: list[GenerativeScoringItemResult]
    usage: UsageInfo
class ServingGenerativeScoring(BaseServing):
    def __init__(
        self,
        engine_client: EngineClient,
        models: OpenAIServingModels,
        *,
        request_logger: RequestLogger | None,
    ) -> None: ...
    async def create_generative_scoring(
        self,
        request: GenerativeScoringRequest,
        raw_request: Request | None = None,
    ) -> GenerativeScoringResponse | ErrorResponse: ...
    async def _build_prompts(
        self,
        request: GenerativeScoringRequest,
        tokenizer: TokenizerLike,
        max_model_len: int,
    ) -> tuple[list[EngineInput], list[int]]: ...
    def _compute_probabilities(
        self,
        label_logprobs: dict[int, float],
        apply_softmax: bool,
    ) -> dict[int, float]: ...
    engine_client: EngineClient
    renderer: BaseRenderer[TokenizerLike]
