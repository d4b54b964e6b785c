# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import functools
from collections.abc import Iterator
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ArgValueExtender, ParserEngineConfig
logger: _VllmLogger
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
THINK_START: str
THINK_END: str
TOOL_CALL_START: str
TOOL_CALL_END: str
ARG_KEY_START: str
ARG_KEY_END: str
ARG_VALUE_START: str
ARG_VALUE_END: str
GLM_TURN_BOUNDARIES: frozenset[str]
_VALUE_START_RE: Any
def _find_arg(text: str, pos: int) -> tuple[int, int, int] | None: ...
def _closed_args(text: str, pos: int) -> Iterator[tuple[int, str, str, int]]: ...
class _ClosedArgs:
    __slots__ = ('text', 'params', 'outside')
    def __init__(self) -> None: ...
    text: str
    params: dict[str, object]
    outside: str
def _glm47_parse_args(
    raw_args: str,
    partial: bool,
    closed: _ClosedArgs | None = None,
) -> tuple[dict[str, object], str | None]: ...
def _glm47_arg_converter(
    raw_args: str,
    partial: bool,
    closed: _ClosedArgs | None = None,
) -> str: ...
def _glm47_arg_value_extender(
    raw_args: str,
    closed: _ClosedArgs | None = None,
) -> ArgValueExtender | None: ...
def _glm53_always_thinks(tokenizer: TokenizerLike) -> bool: ...
@functools.cache
def glm47_moe_config(thinking: bool = True) -> ParserEngineConfig: ...
class Glm47MoeParser(ParserEngine):
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _emit_name_delta(self, idx: int, deltas: Any, name: str | None) -> None: ...
    def _handle_tool_end(self, event: Any, deltas: Any) -> None: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    thinking_enabled: bool
