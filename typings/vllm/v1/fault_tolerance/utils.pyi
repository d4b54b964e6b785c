# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import msgspec
ALLOWED_FT_INSTRUCTIONS: frozenset[str]
class FaultToleranceResult(msgspec.Struct):
    request_id: str
    success: bool
    reason: str | None = None
class FaultToleranceRequest(msgspec.Struct):
    instruction: str
    params: dict[str, Any]
    request_id: str = ''
