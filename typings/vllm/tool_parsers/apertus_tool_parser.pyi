# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    DeltaToolCall,
    ExtractedToolCallInformation,
)
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
TOOL_CALLS_PREFIX: str
TOOL_CALLS_SUFFIX: str
class ApertusToolParser(ToolParser):
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def _reset_streaming_state(self) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _buffer_delta_text(self, delta_text: str) -> str: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
    def extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        request: ChatCompletionRequest,
    ) -> DeltaMessage | None: ...
    def _extract_streaming(self, current_text: str, delta_text: str) -> DeltaMessage | None: ...
    def _parse_and_diff_json(self, json_str: str, is_final: bool) -> list[DeltaToolCall]: ...
    def _emit_tool_name(
        self,
        parsed: list[Any],
        index: int,
        tool_calls: list[DeltaToolCall],
    ) -> None: ...
    def _get_tool_diff(
        self,
        parsed: list[Any],
        index: int,
        is_final: bool,
    ) -> DeltaToolCall | None: ...
    tool_call_regex: Any
    buffered_delta_text: str
    streamed_args_for_tool: list[str]
