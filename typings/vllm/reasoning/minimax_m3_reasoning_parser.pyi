# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterable, Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.reasoning.basic_parsers import BaseThinkingReasoningParser
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
class MiniMaxM3ReasoningParser(BaseThinkingReasoningParser):
    @property
    def start_token(self) -> str: ...
    @property
    def end_token(self) -> str: ...
    def __init__(self, tokenizer: Any, *args: Any, **kwargs: Any) -> None: ...
    def _encode_text(self, text: str) -> list[int]: ...
    def _encode_marker(self, marker: str) -> tuple[int, ...]: ...
    def _decode_text(self, token_ids: Sequence[int]) -> str: ...
    def _content_suffix_token_ids(
        self,
        delta_text: str,
        delta_token_ids: Sequence[int],
        content: str | None,
    ) -> list[int]: ...
    @staticmethod
    def _contains_token_sequence(token_ids: Sequence[int], marker_ids: Sequence[int]) -> bool: ...
    @staticmethod
    def _rfind_token_sequence(token_ids: Sequence[int], marker_ids: Sequence[int]) -> int: ...
    @staticmethod
    def _ends_with_token_sequence_prefix(
        token_ids: Sequence[int],
        marker_ids: Sequence[int],
    ) -> bool: ...
    def _last_message_ids(self, input_ids: Sequence[int]) -> Sequence[int]: ...
    @staticmethod
    def _strip_partial_marker_suffix(text: str, marker: str) -> str: ...
    @staticmethod
    def _visible_delta(previous: str | None, current: str | None) -> str | None: ...
    def _visible_segments(self, text: str) -> tuple[str | None, str | None]: ...
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> DeltaMessage | None: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    _start_token_ids: tuple[int, ...]
    _end_token_ids: tuple[int, ...]
    _message_begin_token_id: int | None
    _initial_in_reasoning: Any | bool
    _reasoning_ended_streaming: bool
    _reasoning_active_streaming: Any | bool
    _pending_marker_streaming: bool
    _last_streaming_delta_token_ids: tuple[int, ...] | None
    _last_streaming_content_token_ids: list[int] | None
