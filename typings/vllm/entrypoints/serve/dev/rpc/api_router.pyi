# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from typing import Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
logger: _VllmLogger
router: Any
def engine_client(request: Request) -> EngineClient: ...
@router.post('/collective_rpc')
async def collective_rpc(raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
