# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import TypeVar
from vllm.entrypoints.generate.base.protocol import DeltaMessage, FunctionCall
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionRequest,
    ChatCompletionResponseStreamChoice,
)
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
_ToolCallsContainerT = TypeVar('_ToolCallsContainerT', ChatCompletionResponseStreamChoice, DeltaMessage, list[FunctionCall])
def maybe_filter_parallel_tool_calls(
    item: _ToolCallsContainerT,
    request: ChatCompletionRequest | ResponsesRequest,
) -> _ToolCallsContainerT: ...
def resolve_finish_reason(
    engine_finish_reason: str | None,
    request: ChatCompletionRequest | None,
    tool_calls_made: bool,
) -> str: ...
