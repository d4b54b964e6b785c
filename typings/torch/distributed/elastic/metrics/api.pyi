# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import abc
from collections import namedtuple
from typing_extensions import deprecated
MetricData = namedtuple('MetricData', ['timestamp', 'group_name', 'name', 'value'])
class MetricsConfig:
    __slots__ = ['params']
    def __init__(self, params: dict[str, str] | None = None) -> None: ...
    params: dict[str, str] | None
class MetricHandler(abc.ABC):
    @abc.abstractmethod
    def emit(self, metric_data: MetricData) -> Any: ...
class ConsoleMetricHandler(MetricHandler):
    def emit(self, metric_data: MetricData) -> None: ...
class NullMetricHandler(MetricHandler):
    def emit(self, metric_data: MetricData) -> Any: ...
class MetricStream:
    def __init__(self, group_name: str, handler: MetricHandler) -> None: ...
    def add_value(self, metric_name: str, metric_value: int) -> None: ...
    group_name: str
    handler: MetricHandler
_metrics_map: dict[str, MetricHandler]
_default_metrics_handler: MetricHandler
def configure(handler: MetricHandler, group: str | None = None) -> None: ...
def getStream(group: str) -> MetricStream: ...
def _get_metric_name(fn: Any) -> Any: ...
def prof(fn: Any = None, group: str = 'torchelastic'): ...
@deprecated('Deprecated, use `@prof` instead')
def profile(group: Any = None): ...
def put_metric(metric_name: str, metric_value: int, metric_group: str = 'torchelastic') -> None: ...
@deprecated('Deprecated, use `put_metric(metric_group)(metric_name, metric_value)` instead')
def publish_metric(metric_group: str, metric_name: str, metric_value: int) -> None: ...
def get_elapsed_time_ms(start_time_in_seconds: float) -> int: ...
__all__ = [
    'MetricsConfig',
    'MetricHandler',
    'ConsoleMetricHandler',
    'NullMetricHandler',
    'MetricStream',
    'configure',
    'getStream',
    'prof',
    'profile',
    'put_metric',
    'publish_metric',
    'get_elapsed_time_ms',
    'MetricData',
]
