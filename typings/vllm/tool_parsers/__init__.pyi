# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.tool_parsers import abstract_tool_parser as abstract_tool_parser
from vllm.tool_parsers.abstract_tool_parser import (
    ToolParser as ToolParser,
    ToolParserManager as ToolParserManager,
)
_TOOL_PARSERS_TO_REGISTER: dict[str, tuple[str, str]]
def register_lazy_tool_parsers() -> None: ...
__all__ = ['ToolParser', 'ToolParserManager']
