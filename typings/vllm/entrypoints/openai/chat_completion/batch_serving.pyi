# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import AsyncGenerator
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import RequestResponseMetadata
from vllm.entrypoints.openai.chat_completion.protocol import (
    BatchChatCompletionRequest,
    ChatCompletionRequest,
    ChatCompletionResponse,
)
from vllm.entrypoints.openai.chat_completion.serving import OpenAIServingChat
from vllm.entrypoints.serve.engine.protocol import ErrorResponse
from vllm.inputs import EngineInput
from vllm.outputs import RequestOutput
from vllm.parser.abstract_parser import Parser
from vllm.renderers.chat_utils import ConversationMessage
from vllm.tokenizers import TokenizerLike
logger: _VllmLogger
def _sum_or_none(counts: list[int | None]) -> int | None: ...
class OpenAIServingChatBatch(OpenAIServingChat):
    async def render_batch_chat_request(
        self,
        request: BatchChatCompletionRequest,
    ) -> tuple[list[ChatCompletionRequest], list[list[ConversationMessage]], list[EngineInput]] | ErrorResponse: ...
    async def create_batch_chat_completion(
        self,
        request: BatchChatCompletionRequest,
        raw_request: Request | None = None,
    ) -> ChatCompletionResponse | ErrorResponse: ...
    async def chat_completion_full_generator_batch(
        self,
        request: BatchChatCompletionRequest,
        generators: list[AsyncGenerator[RequestOutput, None]],
        request_id: str,
        model_name: str,
        all_conversations: list[list[ConversationMessage]],
        tokenizer: TokenizerLike,
        request_metadata: RequestResponseMetadata,
        parser_cls: type[Parser] | None = None,
        mm_token_counts: list[dict[str, int]] | None = None,
    ) -> ErrorResponse | ChatCompletionResponse: ...
