# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.v1.metrics.utils import PromMetric
from abc import ABC, abstractmethod
from collections.abc import Callable
from prometheus_client import Counter, Gauge, Histogram  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.cuda_graph import CUDAGraphLogging
from vllm.config import SupportsMetricsInfo, VllmConfig
from vllm.distributed.ec_transfer.ec_connector.metrics import ECConnectorLogging, ECConnectorProm
from vllm.distributed.kv_transfer.kv_connector.v1.metrics import KVConnectorLogging, KVConnectorProm
from vllm.v1.engine import FinishReason
from vllm.v1.metrics.perf import PerfMetricsLogging, PerfMetricsProm
from vllm.v1.metrics.stats import (
    CachingMetrics,
    IterationStats,
    MultiModalCacheStats,
    SchedulerIterationDetails,
    SchedulerStats,
)
from vllm.v1.spec_decode.metrics import SpecDecodingLogging, SpecDecodingProm
logger: _VllmLogger
WAITING_REASON_CAPACITY: str
WAITING_REASON_DEFERRED: str
ADMISSION_REASONS: tuple[str, str]
PerEngineStatLoggerFactory = Callable[[VllmConfig, int], StatLoggerBase]
AggregateStatLoggerFactory = type[AggregateStatLoggerBase]
StatLoggerFactory = AggregateStatLoggerFactory | PerEngineStatLoggerFactory
class StatLoggerBase(ABC):
    @abstractmethod
    def __init__(self, vllm_config: VllmConfig, engine_index: int = 0) -> None: ...
    @abstractmethod
    def record(
        self,
        scheduler_stats: SchedulerStats | None,
        iteration_stats: IterationStats | None,
        mm_cache_stats: MultiModalCacheStats | None = None,
        engine_idx: int = 0,
    ) -> Any: ...
    @abstractmethod
    def log_engine_initialized(self) -> Any: ...
    def log(self) -> Any: ...
    def record_sleep_state(self, is_awake: int, level: int) -> Any: ...
def load_stat_logger_plugin_factories() -> list[StatLoggerFactory]: ...
class AggregateStatLoggerBase(StatLoggerBase):
    @abstractmethod
    def __init__(self, vllm_config: VllmConfig, engine_indexes: list[int]) -> None: ...
    def record_admission_rejection(self, reason: str) -> None: ...
class LoggingStatLogger(StatLoggerBase):
    def __init__(self, vllm_config: VllmConfig, engine_index: int = 0) -> None: ...
    def _reset(self, now: Any) -> None: ...
    def _enable_perf_stats(self) -> bool: ...
    def _track_iteration_stats(self, iteration_stats: IterationStats) -> None: ...
    def _get_throughput(self, tracked_stats: int, now: float) -> float: ...
    @property
    def log_prefix(self) -> str: ...
    def _log_prefix_for_engine(self, engine_idx: int) -> str: ...
    def _log_iteration_details(self, scheduler_stats: SchedulerStats, engine_idx: int) -> None: ...
    def _log_iteration(
        self,
        details: SchedulerIterationDetails,
        scheduler_stats: SchedulerStats,
        engine_idx: int,
    ) -> None: ...
    def record(
        self,
        scheduler_stats: SchedulerStats | None,
        iteration_stats: IterationStats | None,
        mm_cache_stats: MultiModalCacheStats | None = None,
        engine_idx: int = 0,
    ) -> None: ...
    def _calc_throughput(self, now: float) -> None: ...
    def aggregate_scheduler_stats(self) -> Any: ...
    def log(self) -> None: ...
    def log_engine_initialized(self) -> None: ...
    engine_index: int
    vllm_config: VllmConfig
    kv_cache_device: str
    last_scheduler_stats: SchedulerStats
    prefix_caching_metrics: CachingMetrics
    connector_prefix_caching_metrics: CachingMetrics
    mm_caching_metrics: CachingMetrics
    spec_decoding_logging: SpecDecodingLogging
    kv_connector_logging: KVConnectorLogging
    ec_connector_logging: ECConnectorLogging
    cudagraph_logging: CUDAGraphLogging | None
    last_prompt_throughput: float
    last_generation_throughput: float
    engine_is_idle: bool
    aggregated: bool
    perf_metrics_logging: PerfMetricsLogging
    last_log_time: Any
    num_prompt_tokens: int
    num_generation_tokens: int
    num_corrupted_reqs: int
    num_preemptions: int
    num_finished_reqs: int
class AggregatedLoggingStatLogger(LoggingStatLogger, AggregateStatLoggerBase):
    def __init__(self, vllm_config: VllmConfig, engine_indexes: list[int]) -> None: ...
    @property
    def log_prefix(self) -> str: ...
    def _enable_perf_stats(self) -> bool: ...
    def record(
        self,
        scheduler_stats: SchedulerStats | None,
        iteration_stats: IterationStats | None,
        mm_cache_stats: MultiModalCacheStats | None = None,
        engine_idx: int = 0,
    ) -> None: ...
    def aggregate_scheduler_stats(self) -> None: ...
    def log(self) -> None: ...
    def log_engine_initialized(self) -> None: ...
    engine_indexes: list[int]
    last_scheduler_stats_dict: dict[int, SchedulerStats]
class PerEngineStatLoggerAdapter(AggregateStatLoggerBase):
    def __init__(
        self,
        vllm_config: VllmConfig,
        engine_indexes: list[int],
        per_engine_stat_logger_factory: PerEngineStatLoggerFactory,
    ) -> None: ...
    def record(
        self,
        scheduler_stats: SchedulerStats | None,
        iteration_stats: IterationStats | None,
        mm_cache_stats: MultiModalCacheStats | None = None,
        engine_idx: int = 0,
    ) -> None: ...
    def log(self) -> None: ...
    def log_engine_initialized(self) -> None: ...
    per_engine_stat_loggers: dict[int, StatLoggerBase]
    engine_indexes: list[int]
class PrometheusStatLogger(AggregateStatLoggerBase):
    _gauge_cls = Gauge
    _counter_cls = Counter
    _histogram_cls = Histogram
    _spec_decoding_cls = SpecDecodingProm
    _kv_connector_cls = KVConnectorProm
    _ec_connector_cls = ECConnectorProm
    _perf_metrics_cls = PerfMetricsProm
    def __init__(
        self,
        vllm_config: VllmConfig,
        engine_indexes: list[int] | None = None,
    ) -> None: ...
    def log_metrics_info(self, type: str, config_obj: SupportsMetricsInfo) -> None: ...
    def record(
        self,
        scheduler_stats: SchedulerStats | None,
        iteration_stats: IterationStats | None,
        mm_cache_stats: MultiModalCacheStats | None = None,
        engine_idx: int = 0,
    ) -> None: ...
    def record_admission_rejection(self, reason: str) -> None: ...
    def record_sleep_state(self, sleep: int = 0, level: int = 0) -> None: ...
    def log_engine_initialized(self) -> None: ...
    engine_indexes: list[int]
    vllm_config: VllmConfig
    show_hidden_metrics: bool
    kv_cache_metrics_enabled: bool
    per_engine_labelvalues: dict[int, list[object]]
    spec_decoding_prom: SpecDecodingProm
    kv_connector_prom: KVConnectorProm
    ec_connector_prom: ECConnectorProm
    perf_metrics_prom: PerfMetricsProm
    gauge_scheduler_running: dict[int, PromMetric]
    gauge_scheduler_waiting: dict[int, PromMetric]
    gauge_waiting_by_reason: dict[str, dict[int, Gauge]]
    gauge_kv_fetch_by_stage: dict[str, dict[int, Gauge]]
    gauge_engine_sleep_state: dict[str, dict[int, Any]]
    gauge_kv_cache_usage: dict[int, PromMetric]
    counter_corrupted_requests: dict[int, PromMetric]
    counter_watermark_requests: dict[str, dict[int, Counter]]
    counter_prefix_cache_queries: dict[int, PromMetric]
    counter_prefix_cache_hits: dict[int, PromMetric]
    counter_connector_prefix_cache_queries: dict[int, PromMetric]
    counter_connector_prefix_cache_hits: dict[int, PromMetric]
    counter_mm_cache_queries: dict[int, PromMetric]
    counter_mm_cache_hits: dict[int, PromMetric]
    counter_num_preempted_reqs: dict[int, PromMetric]
    counter_prompt_tokens: dict[int, PromMetric]
    counter_prompt_tokens_by_source: dict[str, dict[int, Counter]]
    counter_prompt_tokens_cached: dict[int, PromMetric]
    counter_prompt_tokens_cached_by_source: Any
    counter_generation_tokens: dict[int, PromMetric]
    counter_request_success: dict[FinishReason, dict[int, Counter]]
    admission_rejections: dict[str, Any]
    histogram_num_prompt_tokens_request: dict[int, PromMetric]
    histogram_num_generation_tokens_request: dict[int, PromMetric]
    histogram_iteration_tokens: dict[int, PromMetric]
    histogram_max_num_generation_tokens_request: dict[int, PromMetric]
    histogram_n_request: dict[int, PromMetric]
    histogram_max_tokens_request: dict[int, PromMetric]
    histogram_time_to_first_token: dict[int, PromMetric]
    histogram_inter_token_latency: dict[int, PromMetric]
    histogram_request_time_per_output_token: dict[int, PromMetric]
    histogram_e2e_time_request: dict[int, PromMetric]
    histogram_queue_time_request: dict[int, PromMetric]
    histogram_inference_time_request: dict[int, PromMetric]
    histogram_prefill_time_request: dict[int, PromMetric]
    histogram_decode_time_request: dict[int, PromMetric]
    histogram_request_num_preemptions: dict[int, PromMetric]
    histogram_prefill_kv_computed_request: dict[int, PromMetric]
    histogram_kv_block_lifetime: dict[int, PromMetric]
    histogram_kv_block_idle_before_evict: dict[int, PromMetric]
    histogram_kv_block_reuse_gap: dict[int, PromMetric]
    gauge_lora_info: Gauge | None
    labelname_max_lora: str
    labelname_waiting_lora_adapters: str
    labelname_running_lora_adapters: str
    max_lora: int
class StatLoggerManager:
    def __init__(
        self,
        vllm_config: VllmConfig,
        engine_idxs: list[int] | None = None,
        custom_stat_loggers: list[StatLoggerFactory] | None = None,
        enable_default_loggers: bool = True,
        aggregate_engine_logging: bool = False,
        client_count: int = 1,
    ) -> None: ...
    def record(
        self,
        scheduler_stats: SchedulerStats | None,
        iteration_stats: IterationStats | None,
        mm_cache_stats: MultiModalCacheStats | None = None,
        engine_idx: int | None = None,
    ) -> None: ...
    def record_sleep_state(self, sleep: int = 0, level: int = 0) -> None: ...
    def record_admission_rejection(self, reason: str) -> None: ...
    def log(self) -> None: ...
    def log_engine_initialized(self) -> None: ...
    engine_indexes: list[int]
    stat_loggers: list[AggregateStatLoggerBase]
