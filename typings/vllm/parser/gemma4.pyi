# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import functools
from collections.abc import Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.parser.engine.events import SemanticEvent
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ArgValueExtender, ParserEngineConfig
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
CHANNEL_START: str
CHANNEL_END: str
TOOL_CALL_START: str
TOOL_CALL_END: str
STRING_DELIM: str
_DELIM_LEN: int
logger: _VllmLogger
_PARTIAL_DELIM_SUFFIXES: tuple[str, ...]
def _strip_partial_delim(value: str) -> str: ...
def _parse_gemma4_args(args_str: str, *, partial: bool = False) -> dict[Any, Any]: ...
def _parse_gemma4_fields(
    args_str: str,
    *,
    partial: bool = False,
) -> tuple[dict[Any, Any], str | None]: ...
def _parse_gemma4_array(arr_str: str, *, partial: bool = False) -> list[Any]: ...
def _drop_call_closer(text: str, paren_excess: bool) -> str: ...
def _gemma4_arg_converter(raw_args: str, partial: bool) -> str: ...
def _gemma4_arg_value_extender(raw_args: str) -> ArgValueExtender | None: ...
@functools.cache
def gemma4_config(thinking: bool = False) -> ParserEngineConfig: ...
_GEMMA4_THOUGHT_PREFIX: str
_GEMMA4_THOUGHT_TOKEN: str
class Gemma4Parser(ParserEngine):
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _reset(self, initial_state: Any = None) -> None: ...
    def _preprocess_feed(
        self,
        delta_text: str,
        delta_token_ids: Sequence[int],
    ) -> tuple[str, Sequence[int]]: ...
    def _prompt_ends_in_open_reasoning(self, prompt_token_ids: Sequence[int]) -> bool: ...
    def adjust_initial_state_from_prompt(self, prompt_token_ids: Sequence[int]) -> None: ...
    def _events_to_delta(
        self,
        events: list[SemanticEvent],
        finished: bool = False,
    ) -> DeltaMessage | None: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    _tool_call_token_id: int | None
    _new_turn_token_id: int | None
    _tool_response_token_id: int | None
    _reasoning_text: str
    _prefix_stripped: bool
    _is_first_feed: bool
