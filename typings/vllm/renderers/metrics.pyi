# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import lru_cache
from prometheus_client import Histogram  # type: ignore[attr-defined, import-not-found, import-untyped]
@lru_cache(maxsize=1)
def _request_render_duration() -> Histogram: ...
def observe_request_render_duration(
    model_name: str,
    request_type: str,
    duration_seconds: float,
) -> None: ...
