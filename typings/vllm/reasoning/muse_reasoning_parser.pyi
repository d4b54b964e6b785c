# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Iterable, Iterator, Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.reasoning.abs_reasoning_parsers import ReasoningParser
_EOM: str
_EOT: str
_TRAILING_RECIPIENT_RE: Any
_FUNCTION_CALLS_OPEN: str
_REASONING_OPEN: str
_ASSISTANT_TURN_OPEN: str
_CHANNEL_HEADER_RE: Any
_HEADER_PAT: str
_COLLAPSE_RE: Any
_REASONING_RE: Any
_CONTENT_RE: Any
_STRIP_REASONING_RE: Any
_STRIP_OPEN_REASONING_RE: Any
_OPEN_REASONING_RE: Any
_HOLDBACK_MARKERS: tuple[str, str, str, str]
_OPEN_TAIL_HEADER_RE: Any
_MUSE_HEADER_RE: Any
_MUSE_BOUNDARY_RE: Any
_MUSE_OTHER_ROLE_RE: Any
_MUSE_NON_TOOL_RECIPIENTS: tuple[None, str, str, str, str]
def _muse_messages(text: str) -> Iterator[tuple[str | None, str, bool, str]]: ...
def _muse_current_turn(text: str) -> str: ...
def _current_assistant_turn(text: str) -> str: ...
def _trim_open_body(body: str) -> str: ...
class MuseReasoningParser(ReasoningParser):
    _glimmer_compat: bool = ...
    def __init__(self, tokenizer: Any, *args: Any, **kwargs: Any) -> None: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    def is_reasoning_end_streaming(
        self,
        input_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    @classmethod
    def _scoped_turn(cls, text: str) -> str: ...
    @classmethod
    def _tool_channel_remainder(cls, text: str) -> str: ...
    @classmethod
    def _classify_bodies(cls, text: str) -> tuple[str, str]: ...
    def get_streaming_fallback_content(
        self,
        previous_text: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> str | None: ...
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
    _emitted_reasoning: str
    _emitted_content: str
    _tool_handoff_done: bool
    _marker_ids: tuple[int | None, set[int]] | None
