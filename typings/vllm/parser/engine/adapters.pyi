# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from vllm.reasoning.abs_reasoning_parsers import ReasoningParser
from vllm.tool_parsers.abstract_tool_parser import ToolParser
from vllm.entrypoints.generate.base.protocol import DeltaMessage, ExtractedToolCallInformation
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.parser.engine.parser_engine import ParserEngine, ReasoningEnd
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.utils import Tool
class ParserEngineReasoningAdapter(ReasoningParser):
    _parser_engine_cls: type[ParserEngine]
    engine_based_streaming: bool = True
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    @contextmanager
    def _skip_tool_parsing(self) -> Generator[None]: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def find_reasoning_end(self, token_ids: Sequence[int]) -> ReasoningEnd | None: ...
    def set_prompt_token_ids(self, prompt_token_ids: Sequence[int]) -> None: ...
    def adjust_initial_state_from_prompt(self, prompt_token_ids: Sequence[int]) -> None: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> DeltaMessage | None: ...
    @property
    def reasoning_start_str(self) -> str | None: ...
    @property
    def reasoning_end_str(self) -> str | None: ...
    @property
    def reasoning_end_token_ids(self) -> frozenset[int]: ...
    @property
    def implicit_reasoning_end_token_ids(self) -> frozenset[int]: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def has_engine_confirmed_reasoning_end(self) -> bool: ...
    @property
    def opens_reasoning_in_content(self) -> bool: ...
    def finish_streaming(self) -> DeltaMessage | None: ...
    def get_streaming_fallback_content(
        self,
        text: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> str | None: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    _parser_engine: ParserEngine
    _parser_engine_kwargs: dict[str, Any]
    _counting_parser_engine: ParserEngine | None
    _streaming_count_valid: bool
class ParserEngineToolAdapter(ToolParser):
    _parser_engine_cls: type[ParserEngine]
    engine_based_streaming: bool = True
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        **kwargs: Any,
    ) -> None: ...
    @property
    def skip_reasoning_parsing(self) -> bool: ...
    @skip_reasoning_parsing.setter
    def skip_reasoning_parsing(self, value: bool) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest,
    ) -> ExtractedToolCallInformation: ...
    def extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        request: ChatCompletionRequest,
    ) -> DeltaMessage | None: ...
    def finish_streaming(self) -> DeltaMessage | None: ...
    _parser_engine: ParserEngine
def make_adapters(
    parser_engine_cls: type[ParserEngine],
) -> tuple[type[ParserEngineReasoningAdapter], type[ParserEngineToolAdapter]]: ...
