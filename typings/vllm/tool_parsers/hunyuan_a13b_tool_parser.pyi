# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
class HunyuanA13BToolParser(ToolParser):
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def preprocess_model_output(self, model_output: str) -> tuple[str | None, str | None]: ...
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
    def _try_parse_json_tools(self, current_text: str) -> None: ...
    def _handle_test_compatibility(self, current_text: str) -> Any: ...
    def _ensure_state_arrays(self, tool_count: int) -> None: ...
    def _handle_tool_name_streaming(
        self,
        current_idx: int,
        tool_count: int,
        name_matches: Any,
    ) -> Any: ...
    def _handle_tool_args_streaming(
        self,
        current_text: str,
        current_idx: int,
        tool_count: int,
    ) -> Any: ...
    prev_tool_calls: list[dict[Any, Any]]
    streamed_args: list[str]
    current_tools_sent: list[bool]
    answer_tool_calls_pattern: Any
    tool_name_reg: Any
    tool_empty_arg_reg: Any
    tool_non_empty_arg_reg: Any
    bot_string: str
    streaming_state: dict[str, Any]
