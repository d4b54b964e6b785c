# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Optional
tool_call_start: str
tool_call_end: str
_function_regex: Any
_param_regex: Any
_cdata_regex: Any
def _param_value(raw: str) -> str: ...
def parse_tool_call(model_output: str, tools: Optional[Any] = None) -> Any: ...
