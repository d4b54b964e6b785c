# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.parser.ling3 import Ling3ParserReasoningAdapter as Ling3ParserReasoningAdapter
__all__ = ['Ling3ParserReasoningAdapter']
