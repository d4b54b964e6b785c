# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from typing import Any
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ParserEngineConfig
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
NAMESPACE: str
TOOL_CALL_START: str
TOOL_CALL_END: str
INVOKE_PREFIX_DQ: str
INVOKE_PREFIX_SQ: str
INVOKE_PREFIX_UNQUOTED: str
INVOKE_END: str
NAME_END_DQ: str
NAME_END_SQ: str
NAME_END_UNQUOTED: str
ELEMENT_START: str
ELEMENT_END_START: str
MIXED_TEXT_FIELD: str
MAX_ELEMENT_DEPTH: int
_Element = str | list[tuple[str, _Element]]
def _parse_element(text: str, pos: int, depth: int) -> tuple[str, _Element, int] | None: ...
def _parse_invoke_params(raw_args: str) -> list[tuple[str, _Element]]: ...
def _container_schema(schema: dict[str, Any]) -> tuple[str, dict[str, Any]] | None: ...
def _convert_element(value: _Element, schema: Any) -> Any: ...
def _convert_object(
    elements: list[tuple[str, _Element]],
    schema: dict[str, Any] | None,
) -> dict[str, Any]: ...
def _minimax_m3_arg_converter(
    raw_args: str,
    partial: bool,
    properties: dict[str, Any] | None = None,
) -> str: ...
@functools.cache
def minimax_m3_config() -> ParserEngineConfig: ...
class MinimaxM3Parser(ParserEngine):
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _convert_args(self, raw_args: str, partial: bool) -> str: ...
