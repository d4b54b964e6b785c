# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.openai.models.serving import OpenAIServingModels
logger: _VllmLogger
router: Any
def models(request: Request) -> OpenAIServingModels: ...
@router.get('/v1/models')
async def show_available_models(raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
