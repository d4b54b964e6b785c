# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Sequence
from transformers import PreTrainedTokenizerBase  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.generate.base.protocol import DeltaMessage
from vllm.reasoning.basic_parsers import BaseThinkingReasoningParser
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.entrypoints.openai.responses.protocol import ResponsesRequest
class Ernie45ReasoningParser(BaseThinkingReasoningParser):
    response_start_token: str = '<response>'
    response_end_token: str = '</response>'
    newline_token: str = '<0x0A>'
    @property
    def start_token(self) -> str: ...
    @property
    def end_token(self) -> str: ...
    def __init__(self, tokenizer: PreTrainedTokenizerBase, *args: Any, **kwargs: Any) -> None: ...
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
    response_start_token_id: int | None
    response_end_token_id: int | None
    newline_token_id: int | None
    parser_token_ids: list[int | None]
