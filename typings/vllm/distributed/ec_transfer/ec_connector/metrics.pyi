# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.ec_transfer.ec_connector.base import ECConnectorBase
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar
from prometheus_client import Counter, Gauge, Histogram  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import ECTransferConfig, VllmConfig
PromMetric: TypeAlias = Gauge | Counter | Histogram
PromMetricT = TypeVar('PromMetricT', bound=PromMetric)
logger: _VllmLogger
@dataclass(slots=True)
class ECConnectorStats:
    data: dict[str, Any] = field(default_factory=dict)
    def reset(self) -> Any: ...
    def aggregate(self, other: ECConnectorStats) -> ECConnectorStats: ...
    def reduce(self) -> dict[str, int | float]: ...
    def is_empty(self) -> bool: ...
class ECConnectorLogging:
    def __init__(self, ec_transfer_config: ECTransferConfig | None) -> None: ...
    def reset(self) -> None: ...
    def observe(self, transfer_stats_data: dict[str, Any]) -> None: ...
    def log(self, log_fn: Any = ...) -> None: ...
    connector_cls: type[ECConnectorBase]
    transfer_stats_accumulator: ECConnectorStats | None
class ECConnectorPromMetrics:
    def __init__(
        self,
        vllm_config: VllmConfig,
        metric_types: dict[type[PromMetric], type[PromMetricT]],
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
    ) -> None: ...
    def observe(self, transfer_stats_data: dict[str, Any], engine_idx: int = 0) -> Any: ...
    _ec_transfer_config: ECTransferConfig | None
    _gauge_cls: type[Any]
    _counter_cls: type[Any]
    _histogram_cls: type[Any]
    _labelnames: list[str]
    per_engine_labelvalues: dict[int, list[object]]
class ECConnectorProm:
    _gauge_cls = Gauge
    _counter_cls = Counter
    _histogram_cls = Histogram
    def __init__(
        self,
        vllm_config: VllmConfig,
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
    ) -> None: ...
    def observe(self, transfer_stats_data: dict[str, Any], engine_idx: int = 0) -> None: ...
    prom_metrics: ECConnectorPromMetrics | None
