# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any
import regex as re  # type: ignore[import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    DeltaToolCall,
    ExtractedToolCallInformation,
)
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionRequest,
    ChatCompletionToolsParam,
)
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
logger: _VllmLogger
class DotsToolParser(ToolParser):
    supports_required_and_named: bool = ...
    tool_call_start_token: str = ...
    tool_call_end_token: str = ...
    _block_regex: Any = ...
    _invoke_regex: Any = ...
    _parameter_regex: Any = ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    @staticmethod
    def _extract_name(value: str) -> str: ...
    @staticmethod
    def _convert_param_value(value: str, param_type: Any) -> Any: ...
    def _resolve_param_type(
        self,
        schema: Any,
        defs: dict[str, Any],
        depth: int = 0,
    ) -> Any | None: ...
    @staticmethod
    def _tool_schema(
        name: str,
        tools: list[ChatCompletionToolsParam] | None,
    ) -> tuple[dict[str, Any], dict[str, Any]]: ...
    def _parse_xml_invoke(
        self,
        match: re.Match[str],
        tools: list[ChatCompletionToolsParam] | None,
    ) -> dict[str, Any]: ...
    def _parse_block(
        self,
        content: str,
        tools: list[ChatCompletionToolsParam] | None,
    ) -> list[dict[str, Any]]: ...
    @staticmethod
    def _known_tool_names(tools: list[ChatCompletionToolsParam] | None) -> set[str]: ...
    def _validated_call(
        self,
        parsed: dict[str, Any],
        tools: list[ChatCompletionToolsParam] | None,
    ) -> tuple[str, dict[str, Any]] | None: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
    def _append_complete_stream_call(
        self,
        name: str,
        arguments: dict[str, Any],
        tool_calls: list[DeltaToolCall],
    ) -> None: ...
    def _stream_complete_json_body(
        self,
        tools: list[ChatCompletionToolsParam] | None,
        tool_calls: list[DeltaToolCall],
    ) -> None: ...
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
    def flush_pending_normal_text(self) -> str: ...
    _buffer: str
