# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from enum import Enum
from prometheus_client import Counter  # type: ignore[attr-defined, import-not-found, import-untyped]
_model_name: str | None
_TOOL_CALL_PARSER_INVOCATIONS_TOTAL: str
_tool_call_parser_invocations: Counter | None
class ToolCallOutcome(Enum):
    TOOL_CALL = 'tool_call'
    NO_TOOL_CALL = 'no_tool_call'
class RequestType(Enum):
    CHAT_COMPLETIONS = 'chat_completions'
    RESPONSES = 'responses'
    OTHER = 'other'
def init_parser_metrics(*, model_name: str) -> None: ...
def record_tool_parser_invocation(
    *,
    is_tool_called: bool | Exception,
    is_streaming: bool,
    request: object,
) -> None: ...
