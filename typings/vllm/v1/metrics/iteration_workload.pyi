# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.request import RequestStatus
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from vllm.v1.request import Request
@dataclass(frozen=True, slots=True)
class ScheduledWorkload:
    sum_prefill_kv_tokens: int = 0
    var_prefill_length: float = 0.0
    sum_decode_kv_tokens: int = 0
    var_decode_kv_tokens: float = 0.0
@dataclass(frozen=True, slots=True)
class QueuedWorkload:
    num_prefill_requests: int = 0
    sum_prefill_tokens: int = 0
    var_prefill_length: float = 0.0
    num_decode_requests: int = 0
    sum_decode_kv_tokens: int = 0
    var_decode_kv_tokens: float = 0.0
def _variance(count: int, total: int, total_squares: int) -> float: ...
def _variance_of(lengths: list[int]) -> float: ...
def make_scheduled_workload(
    new_requests: Iterable[Request],
    running_requests: Iterable[Request],
    num_scheduled_tokens: Mapping[str, int],
) -> ScheduledWorkload: ...
class QueuedWorkloadTally:
    def __init__(self) -> None: ...
    def add(self, queue: object, request: Request) -> None: ...
    def discard(self, queue: object, request: Request) -> None: ...
    def refresh(self, request: Request) -> None: ...
    def summary(self) -> QueuedWorkload: ...
    _decode_statuses: tuple[RequestStatus, RequestStatus]
    _counted: dict[Request, tuple[object, bool, int]]
    _totals: tuple[list[int], list[int]]
