# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from collections.abc import Sequence
from vllm.entrypoints.generate.base.protocol import DeltaToolCall
from vllm.parser.engine.parser_engine import ParserEngine
from vllm.parser.engine.parser_engine_config import ParserEngineConfig
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool
THINK_START: str
THINK_END: str
TOOL_SECTION_START: str
TOOL_SECTION_END: str
TOOL_CALL_START: str
TOOL_CALL_END: str
TOOL_ARG_START: str
_TOOL_ID_RE: Any
@functools.cache
def kimi_k2_config(thinking: bool = True) -> ParserEngineConfig: ...
class KimiK2Parser(ParserEngine):
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    @staticmethod
    def _extract_tool_id_and_name(header: str | None) -> tuple[str | None, str | None]: ...
    def _emit_name_delta(self, idx: int, deltas: list[DeltaToolCall], name: str | None) -> None: ...
    def _handle_tool_end(self, event: Any, deltas: Any) -> None: ...
    def _handle_arg_chunk(self, event: Any, deltas: Any) -> None: ...
    def _extract_args_json(self, raw_args: str, func_name: str) -> str: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    thinking_enabled: bool
    _start_token_id: int | None
    _end_token_id: int | None
    _tool_section_start_token_id: int | None
