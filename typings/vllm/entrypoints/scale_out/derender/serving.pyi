# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionResponse,
    ChatCompletionStreamResponse,
)
from vllm.entrypoints.openai.completion.protocol import CompletionResponse, CompletionStreamResponse
from vllm.entrypoints.openai.models.serving import OpenAIModelRegistry, OpenAIServingModels
from vllm.entrypoints.serve.engine.protocol import ErrorResponse
from vllm.entrypoints.serve.engine.serving import BaseServing
from vllm.entrypoints.serve.utils.request_logger import RequestLogger
from vllm.inputs import EngineInput
from vllm.renderers.online_derenderer import OnlineDerenderer
from vllm.entrypoints.scale_out.token_in_token_out.protocol import (
    DerenderChatRequest,
    DerenderChatStreamRequest,
    DerenderCompletionRequest,
    DerenderCompletionStreamRequest,
    DerenderStreamState,
    GenerateTokensResponse,
    MultiModalFeatures,
)
logger: _VllmLogger
_STREAM_STOP_STRINGS_ERROR: str
class ServingDerender(BaseServing):
    def __init__(
        self,
        models: OpenAIServingModels | OpenAIModelRegistry,
        online_derenderer: OnlineDerenderer,
        *,
        request_logger: RequestLogger | None = None,
    ) -> None: ...
    def _validate_derender_bounds(
        self,
        generate_responses: list[GenerateTokensResponse],
    ) -> ErrorResponse | None: ...
    def _validate_prompt_token_ids(
        self,
        prompt_token_ids: list[list[int] | None],
    ) -> ErrorResponse | None: ...
    async def derender_chat_response(
        self,
        request: DerenderChatRequest,
    ) -> ChatCompletionResponse | ErrorResponse: ...
    async def derender_completion_response(
        self,
        request: DerenderCompletionRequest,
    ) -> CompletionResponse | ErrorResponse: ...
    async def derender_chat_stream_response(
        self,
        request: DerenderChatStreamRequest,
    ) -> tuple[ChatCompletionStreamResponse, DerenderStreamState] | ErrorResponse: ...
    async def derender_completion_stream_response(
        self,
        request: DerenderCompletionStreamRequest,
    ) -> tuple[CompletionStreamResponse, DerenderStreamState] | ErrorResponse: ...
    @staticmethod
    def _extract_mm_features(engine_input: EngineInput) -> MultiModalFeatures | None: ...
    online_derenderer: OnlineDerenderer
