# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.parser.engine.adapters import ParserEngineReasoningAdapter
KimiK2ReasoningParser: type[ParserEngineReasoningAdapter]
__all__ = ['KimiK2ReasoningParser']
