# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from collections.abc import Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage, DeltaToolCall
from vllm.parser.engine.events import SemanticEvent
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ParserEngineConfig
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
BEGIN_TOOL_REQUESTS: str
END_TOOL_REQUESTS: str
BEGIN_TOOL_REQUEST: str
END_TOOL_REQUEST: str
BEGIN_TOOL_NAME: str
END_TOOL_NAME: str
BEGIN_TOOL_ARGUMENTS: str
END_TOOL_ARGUMENTS: str
BEGIN_THINK: str
END_THINK: str
EOT: str
PLAMO_MARKER_TOKENS: frozenset[str]
@functools.cache
def plamo3_config(thinking: bool = True) -> ParserEngineConfig: ...
class Plamo3Parser(ParserEngine):
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def _strip_unfinished_marker(self, value: str | None) -> str | None: ...
    def _coalesce_finished_tool_events(
        self,
        events: list[SemanticEvent],
    ) -> list[SemanticEvent]: ...
    def _events_to_delta(
        self,
        events: list[SemanticEvent],
        finished: bool = False,
    ) -> DeltaMessage | None: ...
    def _handle_arg_chunk(self, event: SemanticEvent, deltas: list[DeltaToolCall]) -> None: ...
    def _extract_args_json(self, raw_args: str, func_name: str) -> str: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    thinking_enabled: Any
    _reasoning_start_token_id_sequence: list[int]
    _reasoning_end_token_id_sequence: list[int]
    _terminal_token_id_sequences: dict[str, tuple[int, ...]]
