# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from concurrent.futures import Future
from typing import Any
def wrap_future(original_result: Any) -> Future[None]: ...
