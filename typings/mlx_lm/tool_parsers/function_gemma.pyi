# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Optional
_tool_call_regex: Any
def parse_tool_call(text: str, _: Optional[Any] = None) -> Any: ...
tool_call_start: str
tool_call_end: str
