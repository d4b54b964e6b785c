# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.parser.engine.adapters import ParserEngineReasoningAdapter
from vllm.parser.minicpmv import MiniCPMVParser
class MiniCPMVParserReasoningAdapter(ParserEngineReasoningAdapter):
    _parser_engine_cls = MiniCPMVParser
__all__ = ['MiniCPMVParserReasoningAdapter']
