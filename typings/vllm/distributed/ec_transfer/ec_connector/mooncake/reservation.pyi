# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from threading import Condition
from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.ec_transfer.ec_connector.mooncake.memory import (
    ConsumerMemoryPool,
    MemoryAllocation,
    ResidentLease,
)
class ConsumerReservationState(Enum):
    WRITING = auto()
    READY = auto()
    CANCEL_PENDING = auto()
    EXPIRE_PENDING = auto()
    CANCELLED = auto()
    EXPIRED = auto()
_ALLOWED_TRANSITIONS: dict[ConsumerReservationState, set[ConsumerReservationState]]
_ACTIVE_STATES: set[ConsumerReservationState]
_DEFERRED_STATES: set[ConsumerReservationState]
_WRITER_OWNED_STATES: set[ConsumerReservationState]
@dataclass(slots=True)
class ConsumerReservation:
    transfer_id: str
    mm_hash: str
    reservation_id: str
    state: ConsumerReservationState
    shape: tuple[int, ...] = ()
    dtype: str = ''
    allocation: MemoryAllocation | None = None
    lease: ResidentLease[MemoryAllocation] | None = None
    expires_at: float = 0
    writer_id: str = ''
class ConsumerReservationManager:
    def __init__(
        self,
        memory: ConsumerMemoryPool,
        lease_ttl: float,
        tombstone_limit: int,
    ) -> None: ...
    def reserve(
        self,
        transfer_id: str,
        mm_hash: str,
        nbytes: int,
        shape: tuple[int, ...],
        dtype_name: str,
        dtype: torch.dtype,
    ) -> tuple[ConsumerReservation | None, bool]: ...
    def status(self, transfer_id: str) -> ConsumerReservation | None: ...
    def complete(self, transfer_id: str, reservation_id: str) -> tuple[bool, bool]: ...
    def _publish_followers(self, writer: ConsumerReservation) -> None: ...
    def drain_ready(self) -> list[str]: ...
    def begin_shutdown(self) -> None: ...
    def wait_for_writers(self, timeout: float) -> bool: ...
    def cancel(
        self,
        transfer_id: str,
        reservation_id: str,
        abandon: bool = False,
        refresh: bool = False,
    ) -> bool: ...
    def take(self, transfer_id: str, mm_hash: str) -> MemoryAllocation: ...
    def expire(self) -> int: ...
    def retire_stale(
        self,
        encoder_cache: dict[str, torch.Tensor],
        freed: list[str] | None = None,
    ) -> None: ...
    def _expire_locked(self, now: float) -> int: ...
    def _defer(self, record: ConsumerReservation, state: ConsumerReservationState) -> None: ...
    def _terminate(self, record: ConsumerReservation, state: ConsumerReservationState) -> None: ...
    def _release(self, record: ConsumerReservation) -> None: ...
    def _set_tombstone_deadline(self, record: ConsumerReservation) -> None: ...
    def _reap_tombstones(self, now: float) -> int: ...
    def _insert(self, record: ConsumerReservation) -> None: ...
    def _remove(self, transfer_id: str) -> None: ...
    def _transition(self, record: ConsumerReservation, state: ConsumerReservationState) -> None: ...
    _memory: ConsumerMemoryPool
    _lease_ttl: float
    _tombstone_limit: int
    _records: dict[str, ConsumerReservation]
    _active_ids: dict[str, None]
    _tombstones: OrderedDict[str, None]
    _writers: dict[str, ConsumerReservation]
    _followers: dict[str, dict[str, None]]
    _ready: list[str]
    _condition: Condition
    _shutting_down: bool
