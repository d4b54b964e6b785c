# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Mapping
logger: _VllmLogger
def create_orca_header(
    metrics_format: str,
    named_metrics: list[tuple[str, float]],
) -> Mapping[str, str] | None: ...
def get_named_metrics_from_prometheus() -> list[tuple[str, float]]: ...
def metrics_header(metrics_format: str) -> Mapping[str, str] | None: ...
