# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Iterable, Sequence
from typing import TypedDict
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.reasoning import ReasoningParser
from vllm.tokenizers import TokenizerLike
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
logger: _VllmLogger
DEFAULT_REASONING_EFFORT: str
class ReasoningDelta(TypedDict):
    reasoning: str | None
    content: str | None
def detect_token_suffix(tokenizer: TokenizerLike) -> str: ...
class HYV4ReasoningExtractor:
    def __init__(self, vocab: dict[str, int], token_suffix: str, thinking: bool = True) -> None: ...
    def has_reasoning_ended(self, token_ids: Sequence[int]) -> bool: ...
    def reasoning_ended_in_delta(
        self,
        token_ids: Sequence[int],
        delta_ids: Iterable[int],
    ) -> bool: ...
    def extract_content_ids(self, input_ids: list[int]) -> list[int]: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    def extract_reasoning(self, model_output: str) -> tuple[str | None, str | None]: ...
    def extract_reasoning_streaming(
        self,
        previous_text: str,
        current_text: str,
        delta_text: str,
        previous_token_ids: Sequence[int],
        current_token_ids: Sequence[int],
        delta_token_ids: Sequence[int],
    ) -> ReasoningDelta | None: ...
    def finish_streaming(self) -> ReasoningDelta | None: ...
    thinking: bool
    start_token: str
    end_token: str
    start_token_id: int | None
    end_token_id: int | None
    streaming_reasoning_ended: bool
    _streaming_buffer: str
    _streaming_tokens: Any
def build_reasoning_extractor(
    tokenizer: TokenizerLike,
    *,
    thinking: bool = True,
) -> HYV4ReasoningExtractor: ...
class HYV4ReasoningParser(ReasoningParser):
    engine_based_streaming: bool = True
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    @property
    def reasoning_start_str(self) -> str: ...
    @property
    def reasoning_end_str(self) -> str: ...
    def is_reasoning_end(self, input_ids: Any) -> bool: ...
    def is_reasoning_end_streaming(self, input_ids: Any, delta_ids: Any) -> bool: ...
    def has_engine_confirmed_reasoning_end(self) -> bool: ...
    def extract_content_ids(self, input_ids: Any) -> list[int]: ...
    def count_reasoning_tokens(self, token_ids: Any) -> int: ...
    def adjust_request(
        self,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> ChatCompletionRequest | ResponsesRequest: ...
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
        previous_token_ids: Any,
        current_token_ids: Any,
        delta_token_ids: Any,
    ) -> DeltaMessage | None: ...
    def finish_streaming(self) -> DeltaMessage | None: ...
    _extractor: HYV4ReasoningExtractor
    _streaming_content_ids: list[int] | None
