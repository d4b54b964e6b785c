# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import dataclasses as dt
import enum
from collections.abc import Sequence
import regex as re  # type: ignore[import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.reasoning import ReasoningParser
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
from vllm.tokenizers import TokenizerLike
class Olmo3ReasoningState(enum.Enum):
    REASONING = 1
    CONTENT = 2
@dt.dataclass(frozen=True, slots=True)
class Indices:
    start: int
    end: int
    def __len__(self) -> Any: ...
def string_overlap(a: str, b: str) -> tuple[Indices | None, Indices | None]: ...
@dt.dataclass(slots=True)
class Olmo3ReasoningBuffer:
    think_start: str = '<think>'
    think_end: str = '</think>'
    buffer: str = ''
    state: Olmo3ReasoningState = ...
    def process_buffer(self) -> DeltaMessage | None: ...
    def __len__(self) -> int: ...
    def add_text(self, delta_text: str) -> DeltaMessage | None: ...
class Olmo3ReasoningParser(ReasoningParser):
    think_start: str = '<think>'
    think_end: str = '</think>'
    think_end_first_split: list[str] = ['Ġ</', '</']
    think_end_rest_split: list[str] = ['think', '>']
    reasoning_regex: re.Pattern = ...
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    @property
    def reasoning_start_str(self) -> str: ...
    @property
    def reasoning_end_str(self) -> str: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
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
    buffer: Olmo3ReasoningBuffer
    think_end_first_token_ids: list[int]
    think_end_rest_token_ids: list[int]
