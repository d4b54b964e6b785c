# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
_any_value: Any
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
from vllm.entrypoints.pooling.scoring.protocol import RerankRequest, ScoreRequest
from vllm.entrypoints.pooling.scoring.serving import ServingScores
router: Any
logger: _VllmLogger
def score(request: Request) -> ServingScores: ...
def rerank(request: Request) -> ServingScores: ...
@router.post('/score', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def create_score(request: ScoreRequest, raw_request: Request) -> Any: ...
@router.post('/v1/score', dependencies=[_any_value], responses=_any_value)
async def create_score_v1(request: ScoreRequest, raw_request: Request) -> Any: ...
@router.post('/rerank', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def do_rerank(request: RerankRequest, raw_request: Request) -> Any: ...
@router.post('/v1/rerank', dependencies=[_any_value], responses=_any_value)
async def do_rerank_v1(request: RerankRequest, raw_request: Request) -> Any: ...
@router.post('/v2/rerank', dependencies=[_any_value], responses=_any_value)
async def do_rerank_v2(request: RerankRequest, raw_request: Request) -> Any: ...
