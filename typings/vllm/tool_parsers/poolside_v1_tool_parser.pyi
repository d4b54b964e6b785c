# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any
from partial_json_parser.core.options import Allow  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    DeltaToolCall,
    ExtractedToolCallInformation,
)
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
from vllm.tool_parsers.schema_types import ParameterTypesCache
logger: _VllmLogger
class PoolsideV1ToolParser(ToolParser):
    supports_required_and_named: bool = ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    @staticmethod
    def _deserialize(value: str) -> Any: ...
    @staticmethod
    def _json_escape_string_content(s: str) -> str: ...
    def _allowed_types(
        self,
        tool_name: str,
        arg_name: str,
        tools: list[Tool] | None,
    ) -> set[str] | None: ...
    @staticmethod
    def _tools_enabled(request: ChatCompletionRequest) -> bool: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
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
    def _ensure_tool_state(self) -> None: ...
    def _begin_tool_call(self) -> None: ...
    def _finish_tool_call(self) -> None: ...
    def _revert_last_tool_call_state(self) -> None: ...
    def _get_or_create_delta(self, pending: dict[int, DeltaToolCall]) -> DeltaToolCall: ...
    def _update_tool_name(self, pending: dict[int, DeltaToolCall], tool_name: str) -> None: ...
    @staticmethod
    def _complete_json_prefix(
        json_prefix: str,
        allowed_partial_types: Allow,
    ) -> dict[Any, Any] | None: ...
    def _update_tool_args(self, pending: dict[int, DeltaToolCall], fragment: str) -> None: ...
    def _append_arg_fragment(
        self,
        *,
        key: str,
        raw_val: str,
        allowed: set[str] | None,
    ) -> str | None: ...
    def _close_args_if_needed(self) -> str | None: ...
    current_tool_name_sent: bool
    prev_tool_call_arr: list[dict[str, Any]]
    current_tool_id: int
    streamed_args_for_tool: list[str]
    tool_call_start_token: str
    tool_call_end_token: str
    arg_key_start: str
    arg_key_end: str
    arg_val_start: str
    arg_val_end: str
    tool_calls_start_token: str
    func_call_regex: Any
    func_detail_regex: Any
    func_arg_regex: Any
    tool_call_start_token_id: int | None
    tool_call_end_token_id: int | None
    _buffer: str
    _parameter_types_cache: ParameterTypesCache
    _in_tool_call: bool
    _current_tool_name: str | None
    _pending_key: str | None
    _streaming_string_value: bool
    _tool_call_ids: list[str]
    _args_started: list[bool]
    _args_closed: list[bool]
    _seen_keys: list[set[str]]
