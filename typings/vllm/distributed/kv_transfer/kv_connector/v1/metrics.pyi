# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.kv_transfer.kv_connector.v1.base import KVConnectorBase_V1
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar
from prometheus_client import Counter, Gauge, Histogram  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import KVTransferConfig, VllmConfig
PromMetric: TypeAlias = Gauge | Counter | Histogram
PromMetricT = TypeVar('PromMetricT', bound=PromMetric)
logger: _VllmLogger
@dataclass
class KVConnectorStats:
    data: dict[str, Any] = field(default_factory=dict)
    def to_dict(self) -> dict[str, Any]: ...
    def reset(self) -> Any: ...
    def aggregate(self, other: KVConnectorStats) -> KVConnectorStats: ...
    def reduce(self) -> dict[str, int | float]: ...
    def is_empty(self) -> bool: ...
class KVConnectorLogging:
    def __init__(self, kv_transfer_config: KVTransferConfig | None) -> None: ...
    def reset(self) -> None: ...
    def observe(self, transfer_stats_data: dict[str, Any]) -> None: ...
    def log(self, log_fn: Any = ...) -> None: ...
    connector_cls: type[KVConnectorBase_V1]
    transfer_stats_accumulator: KVConnectorStats | None
class KVConnectorPromMetrics:
    def __init__(
        self,
        vllm_config: VllmConfig,
        metric_types: dict[type[PromMetric], type[PromMetricT]],
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
    ) -> None: ...
    def observe(self, transfer_stats_data: dict[str, Any], engine_idx: int = 0) -> Any: ...
    _kv_transfer_config: KVTransferConfig | None
    _gauge_cls: type[Any]
    _counter_cls: type[Any]
    _histogram_cls: type[Any]
    _labelnames: list[str]
    per_engine_labelvalues: dict[int, list[object]]
class KVConnectorProm:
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
    prom_metrics: KVConnectorPromMetrics | None
