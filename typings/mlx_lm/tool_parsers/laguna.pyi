# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx_lm.tool_parsers.glm47 import (
    parse_tool_call as parse_tool_call,
    tool_call_end as tool_call_end,
    tool_call_start as tool_call_start,
)
__all__ = ['parse_tool_call', 'tool_call_start', 'tool_call_end']
