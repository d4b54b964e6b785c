# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from fastapi.responses import JSONResponse  # type: ignore[attr-defined, import-not-found, import-untyped]
from starlette.middleware.base import BaseHTTPMiddleware  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.serve.engine.protocol import ErrorResponse
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
_COHERE_PATH_PREFIX: str
logger: _VllmLogger
_SDK_AVAILABLE: bool
from vllm.entrypoints.cohere.protocol import CohereChatV2Request
from vllm.entrypoints.cohere.serving import CohereServingChatV2
from vllm.entrypoints.scale_out.render.serving import ServingRender
from vllm.entrypoints.scale_out.token_in_token_out.protocol import GenerateRequest
router: Any
render_router: Any
def _serving(request: Request) -> CohereServingChatV2 | None: ...
def _serving_render(request: Request) -> ServingRender | None: ...
def _request_id(raw_request: Request | None) -> str | None: ...
def _error_response(
    error: ErrorResponse,
    raw_request: Request | None,
    *,
    fallback_status: int = ...,
) -> JSONResponse: ...
@router.post('/cohere/v2/chat', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def chat_v2(request: CohereChatV2Request, raw_request: Request) -> Any: ...
@render_router.post('/cohere/v2/chat/render', dependencies=[_any_value], response_model=GenerateRequest, responses=_any_value)
@with_cancellation
async def chat_v2_render(request: CohereChatV2Request, raw_request: Request) -> Any: ...
class CohereErrorEnvelopeMiddleware(BaseHTTPMiddleware):
    async def dispatch(self, request: Request, call_next: Any) -> Any: ...
def _translate_vllm_error_body(raw: bytes, request: Request) -> JSONResponse | None: ...
def attach_router(app: FastAPI) -> None: ...
