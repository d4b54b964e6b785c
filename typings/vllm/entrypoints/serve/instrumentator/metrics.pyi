# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import prometheus_client  # type: ignore[import-not-found, import-untyped]
from fastapi import FastAPI, Response  # type: ignore[attr-defined, import-not-found, import-untyped]
def _patch_instrumentator_route_walk() -> None: ...
class PrometheusResponse(Response):
    media_type = prometheus_client.CONTENT_TYPE_LATEST
def attach_router(app: FastAPI) -> None: ...
