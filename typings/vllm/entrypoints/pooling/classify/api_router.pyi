# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
from fastapi import Request  # type: ignore[attr-defined, import-not-found, import-untyped]
from fastapi.responses import Response  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.entrypoints.serve.utils.api_utils import load_aware_call, with_cancellation
from vllm.entrypoints.pooling.classify.protocol import ClassificationRequest
from vllm.entrypoints.pooling.classify.serving import ServingClassification
router: Any
def classify(request: Request) -> ServingClassification: ...
@router.post('/classify', dependencies=[_any_value])
@with_cancellation
@load_aware_call
async def create_classify(request: ClassificationRequest, raw_request: Request) -> Response: ...
