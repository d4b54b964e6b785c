# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.reasoning import abs_reasoning_parsers as abs_reasoning_parsers
from vllm.reasoning.abs_reasoning_parsers import (
    ReasoningParser as ReasoningParser,
    ReasoningParserManager as ReasoningParserManager,
)
_REASONING_PARSERS_TO_REGISTER: dict[str, tuple[str, str]]
def register_lazy_reasoning_parsers() -> None: ...
__all__ = ['ReasoningParser', 'ReasoningParserManager']
