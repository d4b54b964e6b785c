# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from typing import Any, TypedDict
from urllib.parse import unquote
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import ToolParser
from vllm.tool_parsers.tool_strict_level import ToolStrictLevel
from xgrammar import StructuralTag  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
class ToolSchema(TypedDict):
    name: str
    parameters: dict[str, Any] | None
class ToolCallDict(TypedDict):
    name: str
    arguments: str
class ExtractResult(TypedDict):
    tools_called: bool
    content: str | None
    tool_calls: list[ToolCallDict]
class StreamToolCall(TypedDict):
    index: int
    new: bool
    name: str | None
    arguments: str | None
class StreamDelta(TypedDict):
    content: str | None
    tool_calls: list[StreamToolCall]
def detect_token_suffix(tokenizer: TokenizerLike) -> str: ...
_TYPE_ALIASES: dict[str, str]
_INTEGER_PREFIXES: tuple[str, ...]
_NUMBER_PREFIXES: tuple[str, ...]
_SCHEMA_TYPE_KEYS: tuple[str, ...]
_MAX_REF_HOPS: int
_MAX_ANCHOR_DEPTH: int
def _normalize_type(raw_type: str) -> str: ...
def _is_ref_type(schema: Any) -> bool: ...
def _resolve_json_pointer(root_schema: Any, pointer: str) -> Any: ...
def _find_schema_anchor(root_schema: Any, anchor: str) -> dict[str, Any] | None: ...
def _resolve_local_schema_ref(root_schema: dict[str, Any], ref: str) -> dict[str, Any] | None: ...
def _resolve_ref_type(
    schema: dict[str, Any],
    root_schema: dict[str, Any],
    seen_refs: frozenset[str] = ...,
    ref_hops: int = 0,
) -> dict[str, Any]: ...
def _resolve_union_ref_types(
    schema: dict[str, Any],
    root_schema: dict[str, Any],
    seen_refs: frozenset[str] = ...,
    ref_hops: int = 0,
) -> dict[str, Any] | None: ...
def _get_arg_schema(
    function_name: str,
    arg_key: str,
    tools: list[ToolSchema] | None,
) -> dict[str, Any]: ...
def _get_schema_options(arg_schema: dict[str, Any]) -> list[dict[str, Any]]: ...
def _get_types(arg_schema: dict[str, Any]) -> set[str]: ...
def _allows_null(arg_schema: dict[str, Any]) -> bool: ...
def _is_only_string_type(
    function_name: str,
    arg_key: str,
    tools: list[ToolSchema] | None,
) -> bool: ...
def _try_parse_bool(value: str) -> bool | None: ...
def _try_parse_int(value: str) -> int | None: ...
def _try_parse_wildcard_number(value: str) -> int | float | None: ...
def _deserialize(value: str) -> Any: ...
def _parse_value(
    value: str,
    function_name: str,
    arg_key: str,
    tools: list[ToolSchema] | None,
) -> Any: ...
class HYV4ToolExtractor:
    def __init__(self, vocab: dict[str, int], token_suffix: str, strict: bool) -> None: ...
    def _extract_tool_calls(
        self,
        model_output: str,
        tools: list[ToolSchema] | None,
    ) -> list[ToolCallDict]: ...
    def _extract_tool_calls_strict(
        self,
        model_output: str,
        tools: list[ToolSchema] | None,
    ) -> list[ToolCallDict]: ...
    def extract_tool_calls(
        self,
        model_output: str,
        tools: list[ToolSchema] | None,
    ) -> ExtractResult: ...
    def _reset_streaming_tool_state(self) -> None: ...
    def extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        tools: list[ToolSchema] | None,
        *,
        guided: bool = False,
    ) -> StreamDelta | None: ...
    def _make_args_delta(self, argument_diff: str) -> StreamDelta: ...
    def _extract_streaming_incremental(
        self,
        name_new: bool,
        pending_name: str | None,
        tools: list[ToolSchema] | None,
    ) -> StreamDelta | None: ...
    _strict: bool
    _guided_content_len: int
    _bare_tool_call: bool
    token_suffix: str
    prev_tool_call_arr: list[dict[Any, Any]]
    current_tool_id: int
    streamed_args_for_tool: list[str]
    _streaming_tool_name: str | None
    _completed_args: dict[Any, Any]
    _completed_arg_pairs: list[tuple[str, Any]]
    _current_arg_key: str | None
    _current_arg_is_string: bool
    _streamed_json_len: int
    tool_calls_start_token: str
    tool_calls_end_token: str
    tool_call_start_token: str
    tool_call_end_token: str
    arg_key_start_token: str
    arg_key_end_token: str
    arg_value_start_token: str
    arg_value_end_token: str
    tool_call_regex: Any
    func_args_regex: Any
    tool_calls_start_token_id: int | None
    tool_calls_end_token_id: int | None
    tool_call_start_token_id: int | None
    tool_call_end_token_id: int | None
    _buffer: str
def build_tool_extractor(tokenizer: TokenizerLike, *, strict: bool) -> HYV4ToolExtractor: ...
def _tools_to_plain(tools: Any) -> list[ToolSchema] | None: ...
class HYV4ToolParser(ToolParser):
    supports_required_and_named: bool = False
    structural_tag_model: str = 'hy_v4'
    def __init__(self, tokenizer: TokenizerLike, tools: Any = None) -> None: ...
    def get_structural_tag(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
        *,
        reasoning: bool = False,
        strict_level: ToolStrictLevel = ...,
    ) -> StructuralTag | None: ...
    def _mirror_state(self) -> None: ...
    @staticmethod
    def _is_guided(request: ChatCompletionRequest) -> bool: ...
    def _tools(self, request: ChatCompletionRequest) -> list[ToolSchema] | None: ...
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
    _plain_tools: list[ToolSchema] | None
    _extractor: HYV4ToolExtractor
