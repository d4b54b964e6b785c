# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from fastapi.responses import JSONResponse  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.anthropic.protocol import (
    AnthropicCountTokensRequest,
    AnthropicMessagesRequest,
)
from vllm.entrypoints.anthropic.serving import AnthropicServingMessages
from vllm.entrypoints.serve.engine.protocol import ErrorResponse
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
logger: _VllmLogger
router: Any
def messages(request: Request) -> AnthropicServingMessages: ...
def translate_error_response(response: ErrorResponse) -> JSONResponse: ...
@router.post('/v1/messages', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def create_messages(request: AnthropicMessagesRequest, raw_request: Request) -> Any: ...
@router.post('/v1/messages/count_tokens', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def count_tokens(request: AnthropicCountTokensRequest, raw_request: Request) -> Any: ...
def attach_router(app: FastAPI) -> None: ...
