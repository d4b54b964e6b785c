# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from typing import Any
from collections.abc import Generator
from contextlib import contextmanager
from typing import Literal
from prometheus_client import CollectorRegistry  # type: ignore[attr-defined, import-not-found, import-untyped]
Operation = Literal['sleep', 'release_kv_cache_memory', 'wake']
BUCKETS: tuple[float, float, int, int, int, int, int, int, int]
class SleepModeOperationMetrics:
    def __init__(self, registry: CollectorRegistry | None = None) -> None: ...
    @contextmanager
    def record(self, operation: Operation) -> Generator[None]: ...
    duration: Any
    in_flight: Any
_metrics: SleepModeOperationMetrics | None
_metrics_lock: LockType
def sleep_mode_operation_metrics() -> SleepModeOperationMetrics: ...
