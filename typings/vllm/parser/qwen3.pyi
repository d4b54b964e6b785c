# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import regex as re  # type: ignore[import-not-found, import-untyped]
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ArgValueExtender, ParserEngineConfig
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
THINK_START: str
THINK_END: str
TOOL_CALL_START: str
TOOL_CALL_END: str
CHATML_TURN_BOUNDARIES: frozenset[str]
FUNC_PREFIX: str
FUNC_END: str
PARAM_START: str
PARAM_END: str
_PARAM_RE: Any
_PARTIAL_PARAM_RE: Any
_PARAM_OPENER_RE: Any
def _trim_wrapping_newlines(value: str) -> str: ...
class _ClosedParams:
    __slots__ = ('text', 'end', 'params', 'outside')
    def __init__(self) -> None: ...
    text: str
    end: int
    params: dict[str, str]
    outside: str
def _qwen3_parse_params(
    raw_args: str,
    partial: bool,
    closed: _ClosedParams | None = None,
) -> tuple[dict[str, str], re.Match | None]: ...
def _qwen3_arg_converter(
    raw_args: str,
    partial: bool,
    closed: _ClosedParams | None = None,
) -> str: ...
_PARAM_VALUE_END_RE: Any
def _param_value_end_window(text: str) -> str: ...
def _param_value_extender(
    raw_args: str,
    trim_newlines: bool,
    closed: _ClosedParams | None = None,
) -> ArgValueExtender | None: ...
def _qwen3_arg_value_extender(
    raw_args: str,
    closed: _ClosedParams | None = None,
) -> ArgValueExtender | None: ...
@functools.cache
def qwen3_config(
    thinking: bool = True,
    *,
    name: str = 'qwen3',
    think_start: str = ...,
    think_end: str = ...,
    tool_start: str = ...,
    tool_end: str = ...,
    turn_boundary_tokens: frozenset[str] = ...,
) -> ParserEngineConfig: ...
class Qwen3Parser(ParserEngine):
    CONFIG_NAME: str = ...
    THINK_START: str = ...
    THINK_END: str = ...
    TOOL_START: str = ...
    TOOL_END: str = ...
    TURN_BOUNDARIES: frozenset[str] = ...
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    thinking_enabled: Any
