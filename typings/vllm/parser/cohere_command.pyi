# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypedDict, TypeGuard
from cohere_melody import AccumulatedToolCall, FilterAggregatedResult  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.cohere.cohere_chat_message import Citation, CitationSource, CohereDeltaMessage
from vllm.entrypoints.generate.base.protocol import (
    AnyResponseFormat,
    DeltaMessage,
    DeltaToolCall,
    FunctionCall,
)
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.parser.abstract_parser import DelegatingParser
from vllm.sampling_params import StructuredOutputsParams
from cohere_melody import FilterCitation, Source  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ModelConfig
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.utils import Tool
PositionToSource = Mapping[tuple[int, int], CitationSource]
class CohereTagRegistry(NamedTuple):
    trigger: str
    end: str
class CohereTagStyle(NamedTuple):
    json_tags: tuple[CohereTagRegistry, ...]
    tools: CohereTagRegistry
class CohereNormalizedTool(TypedDict):
    name: str
    parameters: dict[str, Any]
COMMAND_A_TOOLS_TAG: CohereTagRegistry
COMMAND_A_JSON_TAG: CohereTagRegistry
COMMAND_A_PLUS_JSON_TAG: CohereTagRegistry
MODEL_TO_TAG_STYLE: dict[str, CohereTagStyle]
def collect_tool_schema(tool_schema: list[CohereNormalizedTool]) -> str: ...
def _tool_definitions_to_schema_list(tools: str | list[Any]) -> list[CohereNormalizedTool]: ...
def _has_effective_tools(tools: str | list[Any] | None) -> TypeGuard[str | list[Any]]: ...
def convert_schema_to_structural_tags(
    schema: dict[Any, Any] | None = None,
    tools: str | list[Any] | None = None,
    model_architecture: str | None = None,
) -> str | None: ...
def _response_format_type(
    response_format: AnyResponseFormat | dict[Any, Any] | None,
) -> str | None: ...
def _maybe_parse_json_dict(value: Any) -> dict[Any, Any] | None: ...
def _unwrap_nested_schema(candidate: Any) -> dict[Any, Any] | None: ...
def _schema_from_json_schema_field(js_wr: Any) -> dict[Any, Any] | None: ...
def _schema_dict_from_chat_response_format(
    rf: AnyResponseFormat | dict[Any, Any] | None,
) -> dict[Any, Any] | None: ...
def _schema_dict_from_structured_outputs(
    so: StructuredOutputsParams | None,
) -> dict[Any, Any] | None: ...
def _melody_sources_to_vllm(
    sources: list[Source],
    position_to_source: PositionToSource | None,
) -> list[CitationSource]: ...
def _melody_citations_to_vllm(
    citations: list[FilterCitation],
    position_to_source: PositionToSource | None,
) -> list[Citation] | None: ...
class CohereCommandParser(DelegatingParser):
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        *args: Any,
        model_config: ModelConfig | None = None,
        **kwargs: Any,
    ) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _apply_structural_tags(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _apply_structural_tag(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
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
    def _tools_allowed(self, request: ChatCompletionRequest | ResponsesRequest) -> bool: ...
    def _to_delta(
        self,
        results: list[FilterAggregatedResult],
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> CohereDeltaMessage | None: ...
    @staticmethod
    def _join(parts: Any) -> str | None: ...
    def _tool_call_deltas(
        self,
        melody_tool_calls: list[AccumulatedToolCall],
    ) -> list[DeltaToolCall]: ...
    _model_config: ModelConfig | None
    start_token_id: int
    end_token_id: int
    _streaming: Any
    _unary: Any
    last_unary_citations: list[Citation] | None
    _pending_tool_ids: dict[int, str]
    _position_to_source: PositionToSource | None
e: Any
