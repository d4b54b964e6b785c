# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from prometheus_client import Metric as PromMetric  # type: ignore[attr-defined, import-not-found, import-untyped]
from prometheus_client.samples import Sample  # type: ignore[attr-defined, import-not-found, import-untyped]
@dataclass
class Metric:
    name: str
    labels: dict[str, str]
@dataclass
class Counter(Metric):
    value: int
@dataclass
class Vector(Metric):
    values: list[int]
@dataclass
class Gauge(Metric):
    value: float
@dataclass
class Histogram(Metric):
    count: int
    sum: float
    buckets: dict[str, int]
def get_metrics_snapshot() -> list[Metric]: ...
def _get_samples(metric: PromMetric, suffix: str | None = None) -> list[Sample]: ...
def _strip_label(labels: dict[str, str], key_to_remove: str) -> dict[str, str]: ...
def _digest_histogram(
    bucket_samples: list[Sample],
    count_samples: list[Sample],
    sum_samples: list[Sample],
) -> list[tuple[dict[str, str], dict[str, int], int, float]]: ...
def _digest_num_accepted_by_pos_samples(
    samples: list[Sample],
) -> list[tuple[dict[str, str], list[int]]]: ...
