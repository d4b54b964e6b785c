# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.ec_transfer.ec_connector.mooncake.metadata import ECMooncakePushSpec
def _same_destination(existing: ECMooncakePushSpec, incoming: ECMooncakePushSpec) -> bool: ...
class ProducerPushState(Enum):
    WAITING_INPUTS = auto()
    WRITING = auto()
    NOTIFYING = auto()
    DONE = auto()
    CANCEL_PENDING = auto()
    CANCELLED = auto()
    FAILED = auto()
@dataclass(slots=True)
class ProducerPushRecord:
    spec: ECMooncakePushSpec
    state: ProducerPushState
    reservation_future: Future[list[dict[str, Any]]]
    reservations: list[dict[str, Any]] = field(default_factory=list)
    shard_futures: list[Future[Any]] = field(default_factory=list)
    source_tensor: torch.Tensor | None = None
    source_event: torch.Event | None = None
    batch_future: Future[None] | None = None
    error: str | None = None
_ALLOWED_TRANSITIONS: dict[ProducerPushState, set[ProducerPushState]]
_TERMINAL_STATES: set[ProducerPushState]
_TERMINAL_LIMIT: int
class ProducerPushManager:
    def __init__(self, wake: Callable[[], None] = ...) -> None: ...
    def reserve(
        self,
        spec: ECMooncakePushSpec,
        submit: Callable[[], Future[list[dict[str, Any]]]],
    ) -> tuple[ProducerPushRecord, bool]: ...
    def bind_source(
        self,
        mm_hash: str,
        tensor: torch.Tensor,
        ready_event: torch.Event | None,
    ) -> None: ...
    def submit_batches(
        self,
        executor: ThreadPoolExecutor,
        run_batch: Callable[[list[ProducerPushRecord]], None],
        *,
        wait: bool = False,
    ) -> bool: ...
    def resolve_reservations(self, record: ProducerPushRecord) -> list[dict[str, Any]]: ...
    def finish_reservations(
        self,
        outcomes: list[tuple[ProducerPushRecord, list[dict[str, Any]] | Exception]],
    ) -> None: ...
    def _reservation_done(
        self,
        record: ProducerPushRecord,
        future: Future[list[dict[str, Any]]],
    ) -> None: ...
    def settle_all(self, records: list[ProducerPushRecord]) -> None: ...
    def replace_reservations(
        self,
        record: ProducerPushRecord,
        reservations: list[dict[str, Any]],
    ) -> None: ...
    def track_shard_futures(
        self,
        records: list[ProducerPushRecord],
        futures: list[Future[Any]],
    ) -> None: ...
    def begin_writing(self, record: ProducerPushRecord) -> None: ...
    def begin_notifying(self, records: list[ProducerPushRecord]) -> None: ...
    def complete(self, records: list[ProducerPushRecord]) -> None: ...
    def fail(self, records: list[ProducerPushRecord], error: Exception) -> None: ...
    def cancel_requests(self, request_ids: set[str] | None) -> list[ProducerPushRecord]: ...
    def finish_cancel(self, record: ProducerPushRecord) -> None: ...
    def submit_cancel(
        self,
        record: ProducerPushRecord,
        executor: ThreadPoolExecutor,
        run_cancel: Callable[[ProducerPushRecord], None],
    ) -> None: ...
    def poll(self) -> list[tuple[str, str]]: ...
    @property
    def pending(self) -> bool: ...
    def _release_source(self, record: ProducerPushRecord) -> None: ...
    def _set_error(self, record: ProducerPushRecord, error: BaseException) -> None: ...
    def _reap_terminals(self) -> None: ...
    def _mark_reapable(self, record: ProducerPushRecord) -> None: ...
    def _drop_source_waiter(self, record: ProducerPushRecord) -> None: ...
    @staticmethod
    def _check_sources_releasable(records: list[ProducerPushRecord]) -> None: ...
    def _transition(self, record: ProducerPushRecord, state: ProducerPushState) -> None: ...
    _records: OrderedDict[str, ProducerPushRecord]
    _active_ids: OrderedDict[str, None]
    _reapable_terminal_ids: OrderedDict[str, None]
    _unreported_ids: OrderedDict[str, None]
    _batch_ids: OrderedDict[str, None]
    _source_waiters: dict[str, OrderedDict[str, None]]
    _lock: RLock
    _wake: Callable[[], None]
