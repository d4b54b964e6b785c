# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
logger: _VllmLogger
def engine_client(request: Request) -> EngineClient: ...
router: Any
@router.post('/scale_elastic_ep', dependencies=[_any_value], responses=_any_value)
async def scale_elastic_ep(raw_request: Request) -> Any: ...
@router.post('/is_scaling_elastic_ep')
async def is_scaling_elastic_ep(raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
