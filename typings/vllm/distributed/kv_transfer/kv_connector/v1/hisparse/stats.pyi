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
from vllm.v1.metrics.stats import KVCacheEvictionEvent
_HISPARSE_LEVEL_KEYS: frozenset[str]
@dataclass
class HiSparseKVConnectorStats(KVConnectorStats):
    def __post_init__(self) -> None: ...
    def reset(self) -> None: ...
    def record_snapshot(self, hits: int, misses: int, host_to_device_bytes: int) -> None: ...
    def record_host_usage(self, usage: float, pending_page_transfers: int) -> None: ...
    def record_host_evictions(self, events: list[KVCacheEvictionEvent]) -> None: ...
    def aggregate(self, other: KVConnectorStats) -> KVConnectorStats: ...
    def reduce(self) -> dict[str, int | float]: ...
    def is_empty(self) -> bool: ...
    data = cast(dict[str, list[int | float]], ...)
class HiSparsePromMetrics(KVConnectorPromMetrics):
    def __init__(
        self,
        vllm_config: VllmConfig,
        metric_types: dict[type[PromMetric], type[PromMetricT]],
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
    ) -> None: ...
    def observe(self, transfer_stats_data: dict[str, Any], engine_idx: int = 0) -> None: ...
    hisparse_counters: dict[str, Any]
    hisparse_gauges: dict[str, Any]
    hisparse_histograms: dict[str, Any]
