# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterable, Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.reasoning.deepseek_r1_reasoning_parser import DeepSeekR1ReasoningParser
from vllm.tokenizers import TokenizerLike
class K2HorizonReasoningParser(DeepSeekR1ReasoningParser):
    _TOOL_CALLS_START: str = ...
    _EFFORT_TOKENS: dict[str, tuple[str, str]] = ...
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    @property
    def start_token(self) -> str: ...
    @property
    def end_token(self) -> str: ...
    def _without_generated_start(self, model_output: str) -> str: ...
    def _split_model_output(self, model_output: str) -> tuple[str, str | None]: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str, str | None]: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def _strip_stream_start(self) -> bool: ...
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> DeltaMessage | None: ...
    _start_token: str
    _end_token: str
    _tool_calls_start_id: int | None
    _stream_buffer: str
    _stream_at_start: bool
    _stream_finished: bool
