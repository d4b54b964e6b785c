# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from typing import Any
from typing_extensions import Self
from vllm.distributed.kv_transfer.kv_connector.v1.metrics import KVConnectorProm
from vllm.v1.metrics.loggers import PrometheusStatLogger
from vllm.v1.metrics.perf import PerfMetricsProm
from vllm.v1.spec_decode.metrics import SpecDecodingProm
from ray.util.metrics import Metric  # type: ignore[attr-defined, import-not-found, import-untyped]
def _get_replica_id() -> str | None: ...
class RayPrometheusMetric:
    _is_labeled: bool = False
    def __init__(self) -> None: ...
    @staticmethod
    def _get_tag_keys(labelnames: list[str] | None) -> tuple[str, ...]: ...
    def _build_tags(self, *labels: Any, **labelskwargs: Any) -> dict[str, str]: ...
    def labels(self, *labels: Any, **labelskwargs: Any) -> Self: ...
    @staticmethod
    def _get_sanitized_opentelemetry_name(name: str) -> str: ...
    metric: Metric
    _tags: dict[str, str]
class RayGaugeWrapper(RayPrometheusMetric):
    def __init__(
        self,
        name: str,
        documentation: str | None = '',
        labelnames: list[str] | None = None,
        multiprocess_mode: str | None = '',
    ) -> None: ...
    def set(self, value: int | float) -> Any: ...
    def set_to_current_time(self) -> Any: ...
class RayCounterWrapper(RayPrometheusMetric):
    def __init__(
        self,
        name: str,
        documentation: str | None = '',
        labelnames: list[str] | None = None,
    ) -> None: ...
    def inc(self, value: int | float = 1.0) -> Any: ...
class RayHistogramWrapper(RayPrometheusMetric):
    def __init__(
        self,
        name: str,
        documentation: str | None = '',
        labelnames: list[str] | None = None,
        buckets: list[float] | None = None,
    ) -> None: ...
    def observe(self, value: int | float) -> Any: ...
class RaySpecDecodingProm(SpecDecodingProm):
    _counter_cls = RayCounterWrapper
class RayKVConnectorProm(KVConnectorProm):
    _gauge_cls = RayGaugeWrapper
    _counter_cls = RayCounterWrapper
    _histogram_cls = RayHistogramWrapper
class RayPerfMetricsProm(PerfMetricsProm):
    _counter_cls = RayCounterWrapper
class RayPrometheusStatLogger(PrometheusStatLogger):
    _gauge_cls = RayGaugeWrapper
    _counter_cls = RayCounterWrapper
    _histogram_cls = RayHistogramWrapper
    _spec_decoding_cls = RaySpecDecodingProm
    _kv_connector_cls = RayKVConnectorProm
    _perf_metrics_cls = RayPerfMetricsProm
