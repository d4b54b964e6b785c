# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_func_name_regex: Any
_func_arg_regex: Any
_tool_call_split_regex: Any
tool_call_start: str
tool_call_end: str
def _deserialize(value: str) -> Any: ...
def _parse_single_tool(text: str) -> dict[Any, Any]: ...
def parse_tool_call(text: str, tools: Any | None = None) -> list[Any]: ...
