# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from typing import Any
from collections.abc import Generator
from contextlib import contextmanager
from typing import Literal
from prometheus_client import CollectorRegistry  # type: ignore[attr-defined, import-not-found, import-untyped]
Operation = Literal['init', 'shutdown', 'start', 'start_draft', 'update', 'finish']
class WeightOperationMetrics:
    def __init__(self, registry: CollectorRegistry = ...) -> None: ...
    @contextmanager
    def record(self, operation: Operation) -> Generator[None]: ...
    duration: Any
    in_flight: Any
_metrics: WeightOperationMetrics | None
_metrics_lock: LockType
def weight_operation_metrics() -> WeightOperationMetrics: ...
