# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from collections.abc import Sequence
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ParserEngineConfig, ParserState
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
TOOL_START: str
LLAMA_OUTPUT_END_TOKENS: tuple[str, str, str]
def _has_only_output_end_token(text: str, position: int) -> bool: ...
def _validate_complete_tool_output(text: str) -> bool | None: ...
def _llama_arg_converter(raw_args: str, partial: bool) -> str: ...
@functools.cache
def llama_json_config() -> ParserEngineConfig: ...
class LlamaJsonParser(ParserEngine):
    CONFIG_NAME: str = ...
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _reset(self, initial_state: ParserState | None = None) -> None: ...
    def _preprocess_feed(
        self,
        delta_text: str,
        delta_token_ids: Sequence[int],
    ) -> tuple[str, Sequence[int]]: ...
    _tool_start_token_id: int | None
    _at_output_start: bool
