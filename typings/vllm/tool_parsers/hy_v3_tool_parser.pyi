# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    DeltaToolCall,
    ExtractedToolCallInformation,
    ToolCall,
)
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionRequest,
    ChatCompletionToolsParam,
)
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
class HYV3ToolParser(ToolParser):
    _TYPE_ALIASES: dict[str, str] = ...
    _INTEGER_PREFIXES: tuple[str, ...] = ('int', 'uint', 'long', 'short', 'unsigned')
    _NUMBER_PREFIXES: tuple[str, ...] = ('num', 'float')
    @staticmethod
    def _normalize_type(raw_type: str) -> str: ...
    @staticmethod
    def _get_arg_schema(
        function_name: str,
        arg_key: str,
        tools: list[ChatCompletionToolsParam] | None,
    ) -> dict[Any, Any]: ...
    @staticmethod
    def _get_schema_options(arg_schema: dict[Any, Any]) -> list[dict[Any, Any]]: ...
    @staticmethod
    def _get_types(arg_schema: dict[Any, Any]) -> set[str]: ...
    @staticmethod
    def _is_only_string_type(
        function_name: str,
        arg_key: str,
        tools: list[ChatCompletionToolsParam] | None,
    ) -> bool: ...
    @staticmethod
    def _try_parse_bool(value: str) -> bool | None: ...
    @staticmethod
    def _try_parse_int(value: str) -> int | None: ...
    @staticmethod
    def _try_parse_wildcard_number(value: str) -> int | float | None: ...
    @staticmethod
    def _deserialize(value: str) -> Any: ...
    @staticmethod
    def _parse_value(
        value: str,
        function_name: str,
        arg_key: str,
        tools: list[ChatCompletionToolsParam] | None,
    ) -> Any: ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def _extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> list[ToolCall]: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
    def _reset_streaming_tool_state(self) -> None: ...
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
    def _make_args_delta(self, argument_diff: str) -> DeltaMessage: ...
    def _drain_calls(self, request: ChatCompletionRequest) -> list[DeltaToolCall]: ...
    def _extract_streaming_incremental(
        self,
        name_delta: DeltaMessage | None,
        request: ChatCompletionRequest,
    ) -> DeltaMessage | None: ...
    prev_tool_call_arr: list[dict[Any, Any]]
    current_tool_id: int
    streamed_args_for_tool: list[str]
    _streaming_tool_name: str | None
    _completed_args: dict[Any, Any]
    _current_arg_key: str | None
    _current_arg_is_string: bool
    _streamed_json_len: int
    suffix: str
    tool_calls_start_token: str
    tool_calls_end_token: str
    tool_call_start_token: str
    tool_call_end_token: str
    tool_sep_token: str
    arg_key_start_token: str
    arg_key_end_token: str
    arg_value_start_token: str
    arg_value_end_token: str
    tool_call_regex: Any
    tool_call_portion_regex: Any
    func_args_regex: Any
    tool_calls_start_token_id: int | None
    tool_calls_end_token_id: int | None
    tool_call_start_token_id: int | None
    tool_call_end_token_id: int | None
    _buffer: str
    _current_tool_call_id: Any
