# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.metrics import api as api
from typing import Any
from torch.distributed.elastic.metrics.api import (
    configure as configure,
    ConsoleMetricHandler as ConsoleMetricHandler,
    get_elapsed_time_ms as get_elapsed_time_ms,
    getStream as getStream,
    MetricData as MetricData,
    MetricHandler as MetricHandler,
    MetricsConfig as MetricsConfig,
    NullMetricHandler as NullMetricHandler,
    prof as prof,
    profile as profile,
    publish_metric as publish_metric,
    put_metric as put_metric,
)
def initialize_metrics(cfg: MetricsConfig | None = None) -> Any: ...
from torch.distributed.elastic.metrics.static_init import *  # type: ignore[import-not-found]
