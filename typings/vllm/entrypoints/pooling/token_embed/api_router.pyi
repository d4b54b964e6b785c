# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
from vllm.entrypoints.pooling.token_embed.protocol import TokenEmbeddingRequest
from vllm.entrypoints.pooling.token_embed.serving import ServingTokenEmbedding
router: Any
def token_embedding(request: Request) -> ServingTokenEmbedding: ...
@router.post('/v1/embeddings', dependencies=[_any_value], responses=_any_value)
@with_cancellation
@load_aware_call
async def create_token_embedding(request: TokenEmbeddingRequest, raw_request: Request) -> Any: ...
