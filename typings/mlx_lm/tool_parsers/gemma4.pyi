# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Optional
import regex as re  # type: ignore[import-not-found, import-untyped]
_GEMMA4_STR: str
_tool_call_regex: Any
def _gemma4_args_to_json(text: str) -> str: ...
def _parse_single(match: re.Match) -> dict[Any, Any]: ...
def parse_tool_call(text: str, _: Optional[Any] = None) -> Any: ...
tool_call_start: str
tool_call_end: str
