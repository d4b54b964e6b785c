# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.exceptions import GenerationError, VLLMError
from vllm.v1.engine.exceptions import EngineDeadError, EngineGenerateError
logger: _VllmLogger
async def vllm_error_handler(req: Request, exc: VLLMError) -> Any: ...
async def engine_error_handler(req: Request, exc: EngineDeadError | EngineGenerateError) -> Any: ...
async def generation_error_handler(req: Request, exc: GenerationError) -> Any: ...
