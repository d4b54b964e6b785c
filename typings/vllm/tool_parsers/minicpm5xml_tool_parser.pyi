# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from typing import Any
from openai.types.responses import FunctionTool  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    ExtractedToolCallInformation,
    FunctionCall,
)
from vllm.entrypoints.openai.chat_completion.protocol import (
    ChatCompletionRequest,
    ChatCompletionToolsParam,
)
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
from vllm.tool_parsers.schema_types import ParameterTypes
_FUNCTION_START: str
_FUNCTION_END: str
_FUNCTION_NAME: Any
_PARAM: Any
_PARAM_END: str
_CDATA_START: str
_CDATA_END: str
_XML_ENTITY: Any
_TOKENIZER_SPACE: str
_TOKENIZER_NEWLINE: str
def _normalize_model_output(text: str) -> str: ...
def _strip_thinking_content(text: str) -> str: ...
def _parse_arguments(json_value: str) -> tuple[Any, bool]: ...
def _coerce_argument_value(
    func_name: str,
    arg_key: str,
    value: Any,
    param_types: dict[str, ParameterTypes],
) -> Any: ...
def _add_argument(
    func_name: str,
    key: str,
    val_text: str,
    arguments: dict[str, Any],
    seen_keys: set[str],
    allowed_props: set[str],
    param_types: dict[str, ParameterTypes],
) -> None: ...
def _normalize_alias_tool_call(
    func_name: str,
    arguments: dict[str, Any],
    tool_names: set[str],
) -> tuple[str, dict[str, Any]]: ...
def _build_tool_maps(
    tools: Sequence[ChatCompletionToolsParam | FunctionTool],
) -> tuple[set[str], dict[str, set[str]], dict[str, set[str]]]: ...
def _find_function_end(text: str, start: int, *, final: bool) -> int: ...
def _read_param(text: str, start: int, end: int) -> tuple[str, int]: ...
class MiniCPM5XMLToolParser(ToolParser):
    engine_based_streaming: bool = ...
    def __init__(self, tokenizer: TokenizerLike, tools: list[Tool] | None = None) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _scan(
        self,
        text: str,
        request: ChatCompletionRequest | ResponsesRequest,
        *,
        final: bool,
    ) -> tuple[str, list[FunctionCall], int]: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ExtractedToolCallInformation: ...
    def _make_delta(self, content: str, calls: list[FunctionCall]) -> DeltaMessage | None: ...
    def extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> DeltaMessage | None: ...
    def finish_streaming(self) -> DeltaMessage | None: ...
    _remainder: str
    _request: ChatCompletionRequest | ResponsesRequest | None
