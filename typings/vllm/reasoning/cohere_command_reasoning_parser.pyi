# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import ABCMeta
from collections.abc import Sequence
from typing import ClassVar
from vllm.reasoning import ReasoningParser
from vllm.tokenizers import TokenizerLike
class BaseCohereCommandReasoningParser(ReasoningParser, metaclass=ABCMeta):
    melody_preset: ClassVar[str]
    def __init__(self, tokenizer: TokenizerLike, *args: Any, **kwargs: Any) -> None: ...
    @property
    def reasoning_start_str(self) -> str | None: ...
    @property
    def reasoning_end_str(self) -> str | None: ...
    def is_reasoning_end(self, input_ids: Sequence[int]) -> bool: ...
    start_token_id: int
    end_token_id: int
    chatbot_token_id: int
class CohereCommand3ReasoningParser(BaseCohereCommandReasoningParser, metaclass=ABCMeta):
    melody_preset: ClassVar[str] = ...
class CohereCommand4ReasoningParser(BaseCohereCommandReasoningParser, metaclass=ABCMeta):
    melody_preset: ClassVar[str] = ...
