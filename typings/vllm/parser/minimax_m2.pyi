# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import regex as re  # type: ignore[import-not-found, import-untyped]
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ArgValueExtender, ParserEngineConfig
TOOL_CALL_START: str
TOOL_CALL_END: str
THINK_START: str
THINK_END: str
INVOKE_PREFIX_DQ: str
INVOKE_PREFIX_SQ: str
INVOKE_PREFIX_UNQUOTED: str
INVOKE_END: str
NAME_END_DQ: str
NAME_END_SQ: str
NAME_END_UNQUOTED: str
PARAM_START: str
PARAM_END: str
_PARAM_RE: Any
_PARTIAL_PARAM_RE: Any
_PARAM_VALUE_END_RE: Any
def _param_name(match: re.Match) -> str: ...
def _minimax_m2_parse_args(
    raw_args: str,
    partial: bool,
) -> tuple[dict[str, object], re.Match | None]: ...
def _minimax_m2_arg_converter(raw_args: str, partial: bool) -> str: ...
def _value_end_window(text: str) -> str: ...
def _minimax_m2_arg_value_extender(raw_args: str) -> ArgValueExtender | None: ...
@functools.cache
def minimax_m2_config() -> ParserEngineConfig: ...
class MinimaxM2Parser(ParserEngine):
    def __init__(self, tokenizer: Any, tools: Any = None, **kwargs: Any) -> None: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    _think_end_token_id: int | None
