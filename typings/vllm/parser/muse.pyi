# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from collections.abc import Iterable, Sequence
from vllm.parser.engine.events import SemanticEvent
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ParserEngineConfig, ParserState
from vllm.parser.engine.streaming_parser_engine import StreamingParserEngine
from vllm.tool_parsers.schema_types import ParameterTypesCache
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
START: str
MESSAGE: str
EOM: str
EOT: str
_RECIPIENT_RE: Any
_HEADER_TAIL_RE: Any
_INVOKE_RE: Any
_PARAMETER_RE: Any
_INVOKE_END: str
_BODY_STATES: frozenset[ParserState]
_MAX_HEADER_TOKENS: int
def _route_header(header: str) -> tuple[str, str | None]: ...
def _decode_value(raw: str) -> object: ...
@functools.cache
def muse_config() -> ParserEngineConfig: ...
class MuseStreamingParserEngine(StreamingParserEngine):
    def reset(self, initial_state: ParserState | None = None) -> None: ...
    def finish(self) -> list[SemanticEvent]: ...
    def _on_terminal(
        self,
        terminal: str,
        value: str,
        token_count: int = 0,
    ) -> list[SemanticEvent]: ...
    def _emit_for_state(self, text: str, token_count: int = 0) -> list[SemanticEvent]: ...
    def _take_header(self, events: list[SemanticEvent]) -> str: ...
    def _flush_unframed_text(self) -> list[SemanticEvent]: ...
    def _flush_header_tail(self) -> list[SemanticEvent]: ...
    def _feed_tool_body(self, text: str) -> list[SemanticEvent]: ...
    _header_tail: str
    _header_tail_token_count: int
    _tool_body: str
    _tool_body_pos: int
    _routed_header: bool
class MuseParser(ParserEngine):
    _streaming_engine_cls = MuseStreamingParserEngine
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def _header_ends_reasoning(self, input_ids: Sequence[int], pos: int) -> bool | None: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    def _handle_tool_name(self, event: SemanticEvent) -> None: ...
    def _registered_name(self, name: str) -> str: ...
    def _convert_args(self, raw_args: str, partial: bool) -> str: ...
    _parameter_types: ParameterTypesCache
    _message_ids: tuple[int | None]
    _start_id: int | None
    _boundary_ids: tuple[int | None, ...]
