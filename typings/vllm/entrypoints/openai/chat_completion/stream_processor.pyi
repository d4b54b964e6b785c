# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import NamedTuple
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.parser.abstract_parser import Parser
class ChatStreamStep(NamedTuple):
    delta: DeltaMessage | None
    finish_reason: str | None
class ChatStreamProcessor:
    def __init__(
        self,
        request: ChatCompletionRequest,
        parser: Parser | None,
        *,
        enable_auto_tools: bool,
        parser_cls: type[Parser] | None,
    ) -> None: ...
    def step(
        self,
        delta_text: str,
        delta_token_ids: list[int],
        finish_reason: str | None,
        prompt_token_ids: list[int] | None,
    ) -> ChatStreamStep: ...
    request: ChatCompletionRequest
    parser: Parser | None
    keep_tool_calls: bool
    num_output_tokens: int
    tools_streamed: bool
    hide_metadata: bool
