# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from threading import Event, Thread
from vllm.logger import _VllmLogger
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.ec_transfer.ec_connector.mooncake.control import (
    ConsumerControlServer,
    ControlClient,
)
from vllm.distributed.ec_transfer.ec_connector.mooncake.memory import (
    ConsumerMemoryPool,
    ProducerMemoryPool,
)
from vllm.distributed.ec_transfer.ec_connector.mooncake.metadata import (
    ECMooncakeConnectorMetadata,
    ECMooncakePushSpec,
    ECMooncakeWorkerMetadata,
)
from vllm.distributed.ec_transfer.ec_connector.mooncake.producer import (
    ProducerPushManager,
    ProducerPushRecord,
)
from vllm.distributed.ec_transfer.ec_connector.mooncake.reservation import (
    ConsumerReservationManager,
)
from vllm.distributed.ec_transfer.ec_connector.mooncake.transfer import MooncakeTransfer
logger: _VllmLogger
_T = TypeVar('_T')
from vllm.config import VllmConfig
from vllm.distributed.ec_transfer.ec_connector.mooncake_store_embedding.backend import (
    MooncakeEmbeddingStoreBackend,
)
_RESERVATION_REFRESH_SECONDS: float
_MAX_CANCELLED_TRANSFER_IDS: int
_CANCEL_ATTEMPTS: int
_TRANSFER_WORKERS: int
_CONTROL_WORKERS: int
class _FanoutError(RuntimeError):
    def __init__(self, error: BaseException, results: list[Any | None]) -> None: ...
    results: list[Any | None]
class ECMooncakeWorker:
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    def _dispatch_pushes(self) -> None: ...
    def _resolve_consumer_rank(self) -> None: ...
    def start_services(self) -> None: ...
    def _reserve_push_destination(self, payload: dict[str, Any]) -> dict[str, Any]: ...
    def _push_status(self, transfer_id: str) -> dict[str, Any] | None: ...
    def _shard_executor(self) -> ThreadPoolExecutor: ...
    def _reserve_one(self, addr: str, spec: ECMooncakePushSpec) -> dict[str, Any]: ...
    def _run_fanout(
        self,
        tasks: list[Callable[[], _T]],
        on_submit: Callable[[int, Future[_T]], None] | None = None,
    ) -> list[_T]: ...
    def _cancel_reservations(
        self,
        spec: ECMooncakePushSpec,
        reservations: list[dict[str, Any]],
        *,
        refresh: bool = False,
        record: ProducerPushRecord | None = None,
    ) -> None: ...
    def _retry_cancel_reservations(
        self,
        spec: ECMooncakePushSpec,
        reservations: list[dict[str, Any]],
        *,
        record: ProducerPushRecord | None = None,
    ) -> None: ...
    def _reserve_remote(self, spec: ECMooncakePushSpec) -> list[dict[str, Any]]: ...
    def _refresh_remote_reservations(
        self,
        spec: ECMooncakePushSpec,
        reservations: list[dict[str, Any]],
        record: ProducerPushRecord | None = None,
    ) -> list[dict[str, Any]]: ...
    @staticmethod
    def _validate_push_source(push: ProducerPushRecord) -> None: ...
    def start_save_caches(
        self,
        metadata: ECMooncakeConnectorMetadata,
        encoder_cache: dict[str, torch.Tensor] | None = None,
        **kwargs: Any,
    ) -> None: ...
    def _reserve_batch(self, records: list[ProducerPushRecord]) -> None: ...
    def _reserve_remote_many(
        self,
        specs: list[ECMooncakePushSpec],
    ) -> list[list[dict[str, Any]] | Exception]: ...
    @staticmethod
    def _reservation_batch_done(
        records: list[ProducerPushRecord],
        future: Future[None],
    ) -> None: ...
    def start_load_caches(
        self,
        metadata: ECMooncakeConnectorMetadata,
        encoder_cache: dict[str, torch.Tensor],
        **kwargs: Any,
    ) -> None: ...
    def _push_batch(self, pushes: list[ProducerPushRecord]) -> None: ...
    def _notify_completions(
        self,
        notifications: list[tuple[ProducerPushRecord, dict[str, Any]]],
    ) -> None: ...
    @staticmethod
    def _known_reservations(record: ProducerPushRecord) -> list[dict[str, Any]]: ...
    def _abandon_pushes(self, pushes: list[ProducerPushRecord]) -> None: ...
    def _flush_pending_pushes(self) -> None: ...
    def _bind_push_source(self, tensor: torch.Tensor, mm_hash: str) -> None: ...
    def _cancel_orphaned_reservation(self, record: ProducerPushRecord) -> None: ...
    def get_finished(
        self,
        finished_req_ids: set[str],
    ) -> tuple[set[str] | None, set[str] | None]: ...
    def save_caches(
        self,
        encoder_cache: dict[str, torch.Tensor],
        mm_hash: str,
        **kwargs: Any,
    ) -> None: ...
    def build_connector_worker_meta(self) -> ECMooncakeWorkerMetadata | None: ...
    def reset(self) -> None: ...
    def close(self) -> None: ...
    _store_config: tuple[str, int, int, int] | None
    _output_store: MooncakeEmbeddingStoreBackend | None
    is_producer: bool
    is_consumer: bool
    _buffer_device: str
    _control_host: str
    _control_port: int
    _transfer: MooncakeTransfer
    _consumer_memory: ConsumerMemoryPool
    _reservations: ConsumerReservationManager
    _consumer_rank_resolved: bool
    _is_receiving_rank: bool
    _tp_rank: int
    _tp_size: int
    _control_server: ConsumerControlServer | None
    _producer_memory: ProducerMemoryPool
    _control_client: ControlClient
    _shutdown_drain_timeout_s: float
    _io_executor: ThreadPoolExecutor
    _control_executor: ThreadPoolExecutor
    _shard_pool: ThreadPoolExecutor | None
    _shard_pool_lock: LockType
    _push_ready: Event
    _producer_pushes: ProducerPushManager
    _dispatch_stop: Event
    _dispatcher: Thread | None
    _failed_saves: set[str]
    _collecting_sources: bool
    _completed_loads: set[str]
    _failed_loads: set[str]
    _shutdown: bool
