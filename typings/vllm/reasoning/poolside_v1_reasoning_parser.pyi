# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Sequence
from transformers import PreTrainedTokenizerBase  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.reasoning.deepseek_v3_reasoning_parser import DeepSeekV3ReasoningParser
class PoolsideV1ReasoningParser(DeepSeekV3ReasoningParser):
    _start_of_assistant_message: str = ...
    def __init__(self, tokenizer: PreTrainedTokenizerBase, *args: Any, **kwargs: Any) -> None: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    _start_of_assistant_message_token_id: int
__all__ = ['PoolsideV1ReasoningParser']
