# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import cast
from dataclasses import dataclass
from typing import Any
from vllm.config import VllmConfig
from vllm.distributed.kv_transfer.kv_connector.v1.metrics import (
    KVConnectorPromMetrics,
    KVConnectorStats,
    PromMetric,
    PromMetricT,
)
def _nearest_rank_percentile(values: list[float], percentile: float) -> float: ...
@dataclass
class MooncakeStoreConnectorStats(KVConnectorStats):
    def __post_init__(self) -> None: ...
    def reset(self) -> None: ...
    def is_empty(self) -> bool: ...
    def aggregate(self, other: KVConnectorStats) -> KVConnectorStats: ...
    def reduce(self) -> dict[str, int | float]: ...
    def record_operation(
        self,
        operation: str,
        duration_seconds: float,
        num_keys: int,
        *,
        num_bytes: int = 0,
        status: str = 'ok',
        num_failed_keys: int = 0,
    ) -> None: ...
    data = cast(dict[str, list[dict[str, int | float | str]]], ...)
class MooncakeStorePromMetrics(KVConnectorPromMetrics):
    def __init__(
        self,
        vllm_config: VllmConfig,
        metric_types: dict[type[PromMetric], type[PromMetricT]],
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
    ) -> None: ...
    def _get_metrics(
        self,
        engine_idx: int,
        operation: str,
        status: str,
    ) -> dict[str, PromMetric]: ...
    def observe(self, transfer_stats_data: dict[str, Any] | None, engine_idx: int = 0) -> None: ...
    _metric_cache: dict[tuple[int, str, str], dict[str, PromMetric]]
    _histogram_operation_time: Any
    _counter_operation_calls: Any
    _counter_operation_keys: Any
    _counter_operation_bytes: Any
    _counter_failed_keys: Any
