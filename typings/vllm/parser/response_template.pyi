# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable, Iterable, Sequence
from typing import Any
from vllm.entrypoints.generate.base.protocol import DeltaMessage, DeltaToolCall, FunctionCall
from vllm.parser.abstract_parser import Parser
from vllm.parser.chat_parsing import ResponseParser
from vllm.parser.chat_parsing.response_templates import ResponseTemplate
from vllm.reasoning.abs_reasoning_parsers import ReasoningParser
from vllm.tool_parsers.abstract_tool_parser import ToolParser
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
logger: _VllmLogger
REASONING_FIELD: str
CONTENT_FIELD: str
TOOL_FIELD: str
_THINKING_FIELD: str
_REASONING_FIELDS: tuple[str, str]
_SUPPORTED_FIELDS: frozenset[str]
def _tool_dict(tool: Any) -> dict[str, Any]: ...
def _as_tool_dicts(tools: Sequence[Any] | None) -> list[dict[str, Any]]: ...
def _tool_is_strict(tool: Any) -> bool: ...
def _decode(tokenizer: TokenizerLike, token_ids: Sequence[int]) -> str: ...
def resolve_response_template(
    tokenizer: Any | None,
    template: dict[str, Any] | None = None,
) -> dict[str, Any] | None: ...
def validate_response_template_for_serving(template: dict[str, Any]) -> ResponseTemplate: ...
def validate_tokenizer_response_template(
    tokenizer: Any,
    *,
    reasoning_parser: str | None,
    tool_parser: str | None,
) -> None: ...
def _streaming_template(template: dict[str, Any]) -> ResponseTemplate: ...
def _is_named_tool_choice(request: ChatCompletionRequest | ResponsesRequest) -> bool: ...
def _tool_parsing_enabled(
    request: ChatCompletionRequest | ResponsesRequest,
    *,
    enable_auto_tools: bool,
) -> bool: ...
def _unsupported_tool_guarantee(
    request: ChatCompletionRequest | ResponsesRequest,
) -> tuple[str, str] | None: ...
def _reasoning_has_ended(
    parser: ResponseParser,
    template: ResponseTemplate,
    *,
    thinking_disabled: bool = False,
) -> bool: ...
def _literal_ids(
    tokenizer: TokenizerLike,
    vocab: dict[str, int],
    literals: Sequence[str],
) -> list[list[int]] | None: ...
def _reasoning_end_ids(
    tokenizer: TokenizerLike,
    vocab: dict[str, int],
    template: ResponseTemplate,
) -> list[list[int]] | None: ...
def _ends_within(token_ids: Sequence[int], end_ids: list[int], num_new: int) -> bool: ...
def _serving_template(tokenizer: Any, template: dict[str, Any] | None) -> ResponseTemplate: ...
def _to_tool_calls(value: Any) -> list[tuple[str, str]]: ...
class ResponseTemplateReasoningParser(ReasoningParser):
    @classmethod
    def unified_parser_cls(cls) -> type[ResponseTemplateParser]: ...
    def __init__(
        self,
        tokenizer: TokenizerLike,
        *args: Any,
        response_template: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None: ...
    @property
    def reasoning_start_str(self) -> str | None: ...
    @property
    def reasoning_end_str(self) -> str | None: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> DeltaMessage | None: ...
    response_template: ResponseTemplate
    _thinking_disabled: bool
    _reasoning_end_ids: list[list[int]] | None
class ResponseTemplateToolParser(ToolParser):
    @classmethod
    def unified_parser_cls(cls) -> type[ResponseTemplateParser]: ...
def response_template_parser_cls(
    split_parser_cls: type[ReasoningParser] | type[ToolParser],
) -> type[ResponseTemplateParser] | None: ...
class _DeltaBuilder:
    def __init__(self) -> None: ...
    def build(self) -> DeltaMessage | None: ...
    reasoning: list[str]
    content: list[str]
    tool_calls: list[DeltaToolCall]
class _ResponseStream:
    def __init__(
        self,
        template: ResponseTemplate,
        *,
        prefix: str,
        tools: list[dict[str, Any]],
        parse_reasoning: bool,
        include_reasoning: bool,
        parse_tools: bool,
        new_tool_call_id: Callable[[str], str],
    ) -> None: ...
    def feed(self, text: str, *, finished: bool) -> DeltaMessage | None: ...
    def _track(self, events: list[dict[str, Any]]) -> list[dict[str, Any]]: ...
    def _closer_rest(self) -> str: ...
    def _route(self, events: Sequence[dict[str, Any]], delta: _DeltaBuilder) -> None: ...
    def _route_tool_event(self, event: dict[str, Any], delta: _DeltaBuilder) -> None: ...
    parse_reasoning: bool
    include_reasoning: bool
    parse_tools: bool
    new_tool_call_id: Callable[[str], str]
    template: ResponseTemplate
    parser: ResponseParser
    _prefix_end: int
    _next_tool_index: int
    _finalized: bool
    _open_region: dict[str, Any] | None
    _joined: set[str]
    _owes_join: bool
class _ReasoningTokenCounter:
    def __init__(
        self,
        template: ResponseTemplate,
        prefix: str,
        tokenizer: TokenizerLike,
    ) -> None: ...
    def continues(self, token_ids: Sequence[int]) -> bool: ...
    def count(self, token_ids: Sequence[int]) -> int: ...
    def _track(self, events: Iterable[dict[str, Any]]) -> None: ...
    tokenizer: TokenizerLike
    parser: ResponseParser
    start: int
    token_ids: list[int]
    token_ends: list[int]
    spans: list[tuple[int, float]]
    open: int | None
class ResponseTemplateParser(Parser):
    reasoning_parser_cls: type[ReasoningParser] | None = ...
    tool_parser_cls: type[ToolParser] | None = ...
    always_adjust_request: bool = ...
    _enable_auto_tools: bool = ...
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        *,
        response_template: dict[str, Any] | None = None,
        enable_auto_tools: bool | None = None,
        **kwargs: Any,
    ) -> None: ...
    def set_prompt_token_ids(self, prompt_token_ids: Sequence[int]) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _constrain_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def is_reasoning_end(self, input_ids: list[int]) -> bool: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    def parse(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
        enable_auto_tools: bool = False,
        model_output_token_ids: Sequence[int] = (),
    ) -> tuple[str | None, str | None, list[FunctionCall] | None]: ...
    def parse_delta(
        self,
        delta_text: str,
        delta_token_ids: list[int],
        request: ChatCompletionRequest | ResponsesRequest,
        prompt_token_ids: list[int] | None = None,
        *,
        finished: bool,
    ) -> DeltaMessage | None: ...
    def _new_stream(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
        *,
        enable_auto_tools: bool,
        include_reasoning: bool,
    ) -> _ResponseStream: ...
    def _new_tool_call_id(self, name: str) -> str: ...
    response_template: ResponseTemplate
    _tools: list[dict[str, Any]]
    _prompt_token_ids: list[int] | None
    _prefix: str
    _stream: _ResponseStream | None
    _reasoning_counter: _ReasoningTokenCounter | None
