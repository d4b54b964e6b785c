# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
from vllm.entrypoints.pooling.embed.protocol import CohereEmbedRequest, EmbeddingRequest
from vllm.entrypoints.pooling.embed.serving import ServingEmbedding
router: Any
def embedding(request: Request) -> ServingEmbedding: ...
@router.post('/v1/embeddings', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def create_embedding(request: EmbeddingRequest, raw_request: Request) -> Any: ...
@router.post('/v2/embed', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def create_cohere_embedding(request: CohereEmbedRequest, raw_request: Request) -> Any: ...
