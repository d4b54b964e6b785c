# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from fastapi import FastAPI, Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
from vllm.entrypoints.openai.decisions.protocol import DecisionRequest, DecisionResponse
router: Any
@router.post('/v1/decisions', dependencies=[_any_value], response_model=DecisionResponse, responses=_any_value)
@with_cancellation
@load_aware_call
async def create_decision(request: DecisionRequest, raw_request: Request) -> Any: ...
def register_decisions_api_router(app: FastAPI) -> None: ...
