# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Iterator, Sequence
from transformers import PreTrainedTokenizerBase  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    ExtractedToolCallInformation,
    ToolCall,
)
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
from vllm.tool_parsers.schema_types import ParameterTypes, ParameterTypesCache
logger: _VllmLogger
_MSG_HEADER_RE: Any
_MSG_END_RE: Any
_STRUCTURAL_MARKERS: tuple[str, str, str, str]
_MAX_MARKER_LEN: int
_OPEN_TAIL_TO_RE: Any
_INVOKE_RE: Any
_NAME_RE: Any
_PARAM_RE: Any
_FUNCTION_CALLS_OPEN: str
def _decode_value(raw: str) -> Any: ...
def _iter_messages(text: str) -> Iterator[tuple[str | None, str, bool]]: ...
def _trailing_partial_marker_len(text: str) -> int: ...
def _safe_open_body(body: str) -> str: ...
class MuseToolParser(ToolParser):
    _preserve_string_parameters: bool = ...
    _reasoning_recipients: tuple[str | None, ...] = (None, 'self')
    _content_recipients: tuple[str | None, ...] = ('user', 'commentary')
    _non_tool_recipients: tuple[str, ...] = ('self', 'user', 'commentary', 'developer')
    supports_required_and_named: bool = ...
    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        tools: list[Tool] | None = None,
    ) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    @classmethod
    def _tool_channel_text(cls, text: str) -> str: ...
    @classmethod
    def _visible_channels(cls, text: str) -> tuple[str, str, bool, bool]: ...
    @staticmethod
    def _registered_names(request: ChatCompletionRequest | None) -> set[str]: ...
    def _parameter_types(
        self,
        request: ChatCompletionRequest | ResponsesRequest | None,
    ) -> dict[str, ParameterTypes]: ...
    @staticmethod
    def _normalize_name(emitted: str, registered: set[str]) -> str: ...
    @classmethod
    def _parse_tool_calls(
        cls,
        text: str,
        registered: set[str] | None = None,
        types: dict[str, ParameterTypes] | None = None,
    ) -> list[ToolCall]: ...
    @classmethod
    def _extract_content(cls, text: str) -> str | None: ...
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
    _parameter_types_cache: ParameterTypesCache
    _streamed_content_len: int
    _streamed_reasoning_len: int
    _emitted_tool_calls: int
