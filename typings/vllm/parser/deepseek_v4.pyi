# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import regex as re  # type: ignore[import-not-found, import-untyped]
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ArgValueExtender, ParserEngineConfig
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
_DSML: str
DSML_THINK_START: str
DSML_THINK_END: str
DSML_TOOL_START: str
DSML_TOOL_END: str
DSML_INVOKE_PREFIX: str
DSML_INVOKE_NAME_END: str
DSML_INVOKE_END: str
DSML_PARAM_START: str
DSML_PARAM_CLOSE: str
DSML_TOOL_START_VARIANTS: tuple[str, ...]
def _param_patterns(param_start: str, param_close: str) -> tuple[re.Pattern, re.Pattern]: ...
def _match_open_param(
    raw_args: str,
    pos: int,
    partial_param_re: re.Pattern,
    param_start: str,
) -> tuple[str, str | None, str, bool] | None: ...
def _dsml_arg_converter(
    raw_args: str,
    partial: bool,
    *,
    param_re: re.Pattern = ...,
    partial_param_re: re.Pattern = ...,
    param_start: str = ...,
) -> str: ...
_JSON_VALUE_START: frozenset[str]
def _cannot_start_json(value: str) -> bool: ...
def _dsml_arg_value_extender(
    raw_args: str,
    *,
    param_re: re.Pattern = ...,
    partial_param_re: re.Pattern = ...,
    param_start: str = ...,
    param_close: str = ...,
) -> ArgValueExtender | None: ...
def _unwrap_wrapper_args(
    args_json: str,
    tools: list[Tool] | None,
    func_name: str | None,
) -> str: ...
@functools.cache
def deepseek_v4_config(thinking: bool = False) -> ParserEngineConfig: ...
class DeepSeekV4Parser(ParserEngine):
    parser_config: staticmethod[..., ParserEngineConfig] = ...
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _convert_args(self, raw_args: str, partial: bool) -> str: ...
_PARAM_RE: Any
_PARTIAL_PARAM_RE: Any
