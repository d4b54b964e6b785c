# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from vllm.parser.engine.registered_adapters import MinimaxM3ParserToolAdapter
class MinimaxM3ToolParser(MinimaxM3ParserToolAdapter):  # type: ignore[valid-type]
    supports_required_and_named: bool = ...
