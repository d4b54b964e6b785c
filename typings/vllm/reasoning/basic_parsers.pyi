# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.reasoning.abs_reasoning_parsers import ReasoningParser
from vllm.tokenizers import TokenizerLike
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
class BaseThinkingReasoningParser(ReasoningParser):
    @property
    @abstractmethod
    def start_token(self) -> str: ...
    @property
    @abstractmethod
    def end_token(self) -> str: ...
    @property
    def reasoning_start_str(self) -> str: ...
    @property
    def reasoning_end_str(self) -> str: ...
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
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
    def extract_reasoning(
        self,
        model_output: str,
        request: ChatCompletionRequest | ResponsesRequest,
    ) -> tuple[str | None, str | None]: ...
    def count_reasoning_tokens(self, token_ids: Sequence[int]) -> int: ...
    start_token_id: int
    end_token_id: int
