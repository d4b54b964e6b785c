# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
TOOL_CALL_START: str
TOOL_CALL_END: str
class Lfm2ToolParser(ToolParser):
    TOOL_CALL_REGEX: Any = ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    @property
    def current_tool_index(self) -> int: ...
    @current_tool_index.setter
    def current_tool_index(self, value: int) -> None: ...
    @staticmethod
    def _restore_reserved(tool_call: Any) -> Any: ...
    @staticmethod
    def _strip_echo(raw_after: str) -> str: ...
    @classmethod
    def _extract_tool_call_text(cls, model_output: str) -> tuple[str | None, str | None]: ...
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
    tool_call_start_token_id: int | None
    tool_call_end_token_id: int | None
    _trailing_emitted: str
