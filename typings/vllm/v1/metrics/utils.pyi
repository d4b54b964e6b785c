# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import TypeAlias
from prometheus_client import Counter, Gauge, Histogram  # type: ignore[attr-defined, import-not-found, import-untyped]
PromMetric: TypeAlias = Gauge | Counter | Histogram
def create_metric_per_engine(
    metric: PromMetric,
    per_engine_labelvalues: dict[int, list[object]],
) -> dict[int, PromMetric]: ...
