# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
tool_call_start: str
tool_call_end: str
def parse_tool_call(text: Any, tools: Any = None) -> Any: ...
