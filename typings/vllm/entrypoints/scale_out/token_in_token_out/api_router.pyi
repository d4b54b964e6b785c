# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
from collections.abc import AsyncGenerator
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.engine.protocol import EngineClient
from vllm.entrypoints.serve.tokenize.serving import ServingTokenization
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
from vllm.entrypoints.scale_out.token_in_token_out.protocol import GenerateRequest
from vllm.entrypoints.scale_out.token_in_token_out.serving import ServingTokens
logger: _VllmLogger
def tokenization(request: Request) -> ServingTokenization: ...
def generate_tokens(request: Request) -> ServingTokens | None: ...
def engine_client(request: Request) -> EngineClient: ...
router: Any
def _send_parts(parts: list[bytes]) -> AsyncGenerator[bytes, None]: ...
@router.post('/inference/v1/generate', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def generate(request: GenerateRequest, raw_request: Request) -> Any: ...
abort_router: Any
async def abort_requests(raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
