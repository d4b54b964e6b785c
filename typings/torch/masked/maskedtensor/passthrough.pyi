# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import OpOverloadPacket
from typing import Any
PASSTHROUGH_FNS: list[OpOverloadPacket[..., Any]]
def _is_pass_through_fn(fn: Any) -> bool: ...
def _apply_pass_through_fn(fn: Any, *args: Any, **kwargs: Any) -> Any: ...
__all__ = []
