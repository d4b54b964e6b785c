# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
async def exception_handler(req: Request, exc: Exception) -> Any: ...
