# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._dynamo import register_backend
@register_backend
def inductor(*args: Any, **kwargs: Any) -> Any: ...
