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
class Hermes2ProToolParser(ToolParser):
    structural_tag_model: str = ...
    tool_call_start_token: str = '<tool_call>'
    tool_call_end_token: str = '</tool_call>'
    tool_call_regex: Any = ...
    scratch_pad_regex: Any = ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
    def _extract_content(self, current_text: str) -> str | None: ...
    def _extract_tool_call_jsons(self, text: str) -> list[tuple[str, bool]]: ...
    @staticmethod
    def _extract_tool_name(tc_json: str) -> str | None: ...
    @staticmethod
    def _extract_tool_args(tc_json: str, is_complete: bool) -> str | None: ...
    def _compute_args_diff(self, index: int, tc_json: str, is_complete: bool) -> str | None: ...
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
    _sent_content_idx: int
