# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from fastapi import FastAPI  # type: ignore[attr-defined, import-not-found, import-untyped]
logger: _VllmLogger
router: Any
def attach_router(app: FastAPI) -> None: ...
def _attach_router(app: FastAPI) -> None: ...
