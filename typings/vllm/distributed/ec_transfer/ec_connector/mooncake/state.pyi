# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections import OrderedDict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from vllm.distributed.ec_transfer.ec_connector.mooncake.metadata import ECMooncakeLoadSpec
logger: _VllmLogger
class SchedulerTransferState(Enum):
    WAITING_EVENT = auto()
    AVAILABLE = auto()
    LOADING = auto()
    READY = auto()
    RESIDENT = auto()
    UNAVAILABLE = auto()
    EXPIRED = auto()
    FAILED = auto()
    CANCELLED = auto()
@dataclass(slots=True)
class SchedulerTransfer:
    transfer_id: str
    request_id: str
    mm_hash: str
    state: SchedulerTransferState
    spec: ECMooncakeLoadSpec | None
    deadline: float | None
    notified_requests: set[str] = field(default_factory=set)
_TERMINAL_STATES: set[SchedulerTransferState]
class SchedulerTransferTable:
    def __init__(self, resident_capacity: int, tombstone_ttl: float) -> None: ...
    def get(self, transfer_id: str) -> SchedulerTransfer | None: ...
    def drain_orphaned(self) -> list[str]: ...
    def records_for_hash(
        self,
        mm_hash: str,
        states: Iterable[SchedulerTransferState],
    ) -> list[SchedulerTransfer]: ...
    def first_for_hash(
        self,
        mm_hash: str,
        states: Iterable[SchedulerTransferState],
    ) -> SchedulerTransfer | None: ...
    def has_state(self, mm_hash: str, states: Iterable[SchedulerTransferState]) -> bool: ...
    def wait_for_event(
        self,
        transfer_id: str,
        request_id: str,
        mm_hash: str,
        deadline: float,
    ) -> SchedulerTransfer | None: ...
    def observe_ready(
        self,
        spec: ECMooncakeLoadSpec,
        deadline: float,
    ) -> tuple[SchedulerTransfer, bool]: ...
    def touch_available(self, transfer_id: str, deadline: float) -> None: ...
    def begin_load(
        self,
        mm_hash: str,
        transfer_id: str | None = None,
        request_id: str = '',
        deadline: float | None = None,
    ) -> SchedulerTransfer | None: ...
    def take_loads_to_dispatch(self) -> list[SchedulerTransfer]: ...
    def complete_load(self, mm_hash: str) -> bool: ...
    def fail_load(self, mm_hash: str, now: float) -> bool: ...
    def invalidate_local(self, now: float) -> None: ...
    def release_ready(self, mm_hash: str, now: float) -> None: ...
    def reclaim(self, mm_hash: str, now: float) -> None: ...
    def mark_unavailable(self, transfer_id: str, now: float) -> None: ...
    def cancel(
        self,
        transfer_id: str,
        now: float,
        mm_hash: str = '',
        request_id: str = '',
    ) -> bool: ...
    def expire(self, now: float, terminal_limit: int) -> list[SchedulerTransfer]: ...
    def take_unavailable_requests(self) -> set[str]: ...
    def _notify_unavailable(self, record: SchedulerTransfer, request_id: str) -> None: ...
    def _insert(self, record: SchedulerTransfer) -> None: ...
    @staticmethod
    def _identity_matches(record: SchedulerTransfer, mm_hash: str) -> bool: ...
    def _refuse_colliding_id(
        self,
        record: SchedulerTransfer,
        mm_hash: str,
        request_id: str,
    ) -> None: ...
    def _transition(
        self,
        record: SchedulerTransfer,
        state: SchedulerTransferState,
        now: float | None = None,
    ) -> None: ...
    def _evict_residents(self, now: float) -> None: ...
    def _remove(self, transfer_id: str) -> None: ...
    _resident_capacity: int
    _tombstone_ttl: float
    _records: OrderedDict[str, SchedulerTransfer]
    _active_ids: dict[str, None]
    _terminal_ids: OrderedDict[str, None]
    _resident_ids: OrderedDict[str, None]
    _resident_bytes: int
    _hash_index: dict[str, deque[str]]
    _loads_to_dispatch: OrderedDict[str, None]
    _unavailable_requests: set[str]
    _orphaned: list[str]
