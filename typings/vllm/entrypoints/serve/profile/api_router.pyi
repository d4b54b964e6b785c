# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import cast
from vllm.logger import _VllmLogger
from typing import Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from pydantic import BaseModel, ConfigDict
from vllm.engine.protocol import EngineClient
logger: _VllmLogger
router: Any
class StartProfileRequest(BaseModel):
    model_config = cast(ConfigDict, ...)
    profile_prefix: str | None = None
    delay_iterations: int | None = None
    max_iterations: int | None = None
    profiler_kwargs: dict[str, Any] | None = None
def engine_client(request: Request) -> EngineClient: ...
@router.post('/start_profile')
async def start_profile(
    raw_request: Request,
    profile_request: StartProfileRequest | None = None,
) -> Any: ...
@router.post('/stop_profile')
async def stop_profile(raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
