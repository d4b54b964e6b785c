# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
logger: _VllmLogger
router: Any
def engine_client(request: Request) -> EngineClient: ...
@router.post('/reset_prefix_cache')
async def reset_prefix_cache(
    raw_request: Request,
    reset_running_requests: bool = ...,
    reset_external: bool = ...,
) -> Any: ...
@router.post('/reset_mm_cache')
async def reset_mm_cache(raw_request: Request) -> Any: ...
@router.post('/reset_encoder_cache')
async def reset_encoder_cache(raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
