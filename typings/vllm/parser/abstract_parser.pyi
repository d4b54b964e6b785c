# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from xgrammar.structural_tag import Format  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import (
    DeltaMessage,
    ExtractedToolCallInformation,
    FunctionCall,
)
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.reasoning.abs_reasoning_parsers import ReasoningParser
from vllm.sampling_params import StructuredOutputsParams
from vllm.tokenizers import TokenizerLike
from vllm.tool_parsers.abstract_tool_parser import Tool, ToolParser
from vllm.tool_parsers.streaming import RequiredToolCallScanner
from vllm.tool_parsers.tool_strict_level import ToolStrictLevel
logger: _VllmLogger
@dataclass(slots=True)
class StreamState:
    reasoning_ended: bool = False
    tool_call_text_started: bool = False
    prompt_reasoning_checked: bool = False
    previous_text: str = ''
    previous_token_ids: list[int] = field(default_factory=list)
    history_tool_call_cnt: int = 0
    history_tool_call_cnt_initialized: bool = False
    tool_call_id_type: str = 'random'
    function_name_returned: bool = False
    required_tool_call_scanner: RequiredToolCallScanner = field(default_factory=RequiredToolCallScanner)
    engine_based: bool = False
    def advance(self, delta_text: str, delta_token_ids: list[int]) -> tuple[str, list[int]]: ...
    def commit(self, current_text: str, current_token_ids: list[int]) -> None: ...
class Parser:
    reasoning_parser_cls: type[ReasoningParser] | None = None
    tool_parser_cls: type[ToolParser] | None = None
    tool_strict_level: ToolStrictLevel | None = None
    always_adjust_request: bool = False
    def __init__(
        self,
        tokenizer: TokenizerLike,
        tools: list[Tool] | None = None,
        *args: Any,
        model_config: Any = None,
        **kwargs: Any,
    ) -> None: ...
    @property
    def reasoning_parser(self) -> ReasoningParser | None: ...
    @property
    def tool_parser(self) -> ToolParser | None: ...
    def _initialize_history_tool_call_cnt(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> None: ...
    def set_history_tool_call_count(self, count: int) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def set_prompt_token_ids(self, prompt_token_ids: Sequence[int]) -> None: ...
    @abstractmethod
    def is_reasoning_end(self, input_ids: list[int]) -> bool: ...
    @abstractmethod
    def parse(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
        enable_auto_tools: bool = False,
        model_output_token_ids: Sequence[int] = (),
    ) -> tuple[str | None, str | None, list[FunctionCall] | None]: ...
    @abstractmethod
    def parse_delta(
        self,
        delta_text: str,
        delta_token_ids: list[int],
        request: ChatCompletionRequest | ResponsesRequest,
        prompt_token_ids: list[int] | None = None,
        *,
        finished: bool,
    ) -> DeltaMessage | None: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    model_tokenizer: TokenizerLike
    _reasoning_parser: ReasoningParser | None
    _tool_parser: ToolParser | None
    _engine_based: bool
    _reasoning_engine_streams_all: Any | bool
    _stream_state: StreamState
def structured_outputs_to_format(params: StructuredOutputsParams) -> Format | None: ...
def _xgrammar_supports(structured_outputs: StructuredOutputsParams) -> bool: ...
class DelegatingParser(Parser):
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    def _get_function_name(self, request: ChatCompletionRequest | ResponsesRequest) -> str: ...
    def _make_tool_call_id(self, function_name: str) -> str | None: ...
    def _extract_tool_calls(
        self,
        content: str | None,
        request: ChatCompletionRequest | ResponsesRequest,
        enable_auto_tools: bool = False,
    ) -> tuple[list[FunctionCall] | None, str | None]: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def _apply_structural_tag(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> DeltaMessage | None: ...
    def extract_tool_calls(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ExtractedToolCallInformation: ...
    def extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> DeltaMessage | None: ...
    def _extract_tool_calls_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
        request: ChatCompletionRequest | ResponsesRequest,
        tool_call_idx: int | None = None,
        tool_call_id_type: str = 'random',
        function_name_returned: bool = False,
    ) -> tuple[DeltaMessage | None, bool]: ...
    def is_reasoning_end(self, input_ids: list[int]) -> bool: ...
    def set_prompt_token_ids(self, prompt_token_ids: Sequence[int]) -> None: ...
    def _is_reasoning_end_streaming(self, input_ids: list[int], delta_ids: list[int]) -> bool: ...
    def _extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def _in_reasoning_phase(self, state: StreamState) -> bool: ...
    def _in_tool_call_phase(self, state: StreamState) -> bool: ...
    def _append_unstreamed_tool_args(self, delta_message: DeltaMessage | None) -> None: ...
    def finalize_generation(
        self,
        delta_message: DeltaMessage | None,
        request: ChatCompletionRequest | ResponsesRequest,
        state: StreamState,
    ) -> DeltaMessage | None: ...
    def parse(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
        enable_auto_tools: bool = False,
        model_output_token_ids: Sequence[int] = (),
    ) -> tuple[str | None, str | None, list[FunctionCall] | None]: ...
    def parse_delta(
        self,
        delta_text: str,
        delta_token_ids: list[int],
        request: ChatCompletionRequest | ResponsesRequest,
        prompt_token_ids: list[int] | None = None,
        *,
        finished: bool,
    ) -> DeltaMessage | None: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    def _flush_engine_parsers(self, delta_message: DeltaMessage | None) -> DeltaMessage | None: ...
