# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
class DeepSeekV31ToolParser(ToolParser):
    structural_tag_model: str = ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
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
    current_tool_name_sent: bool
    prev_tool_call_arr: list[dict[Any, Any]]
    current_tool_id: int
    streamed_args_for_tool: list[str]
    tool_calls_start_token: str
    tool_calls_end_token: str
    tool_call_start_token: str
    tool_call_end_token: str
    tool_call_regex: Any
    stream_tool_call_portion_regex: Any
    stream_tool_call_name_regex: Any
    tool_calls_start_token_id: int | None
    tool_calls_end_token_id: int | None
    tool_call_start_token_id: int | None
    tool_call_end_token_id: int | None
