# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import enum
from dataclasses import dataclass
from threading import Event, Thread
from typing import Any
from vllm.v1.engine import ReconfigureDistributedRequest
from vllm.v1.engine.utils import EngineHandshakeMetadata, EngineZmqAddresses
from vllm.v1.engine.core_client import DPAsyncMPClient
logger: _VllmLogger
POLL_BACKOFF_STEPS_S: tuple[float, float, float, float]
class ExternalElasticEPScalePhase(enum.StrEnum):
    IDLE = 'idle'
    PREPARING = 'preparing'
    COMMITTING = 'committing'
    FAILED = 'failed'
    COMPLETED = 'completed'
@dataclass(slots=True)
class ExternalElasticEPScaleUpHandshakeMetadata:
    engine_metadata: EngineHandshakeMetadata
    num_redundant_experts: int
    elastic_ep_max_dp_size: int
class ExternalElasticEPScaleUpHandshakeServer:
    def __init__(
        self,
        *,
        handshake_address: str,
        expected_new_ranks: list[int],
        addresses: EngineZmqAddresses,
        bootstrap: ReconfigureDistributedRequest,
        num_redundant_experts: int,
        elastic_ep_max_dp_size: int,
    ) -> None: ...
    def start(self) -> None: ...
    def stop(self) -> None: ...
    def raise_if_failed(self) -> None: ...
    def _run(self) -> None: ...
    handshake_address: str
    expected_new_ranks: set[int]
    addresses: EngineZmqAddresses
    bootstrap: ReconfigureDistributedRequest
    num_redundant_experts: int
    elastic_ep_max_dp_size: int
    started_event: Event
    _stop_event: Event
    _thread: Thread
    _error: Exception | None
@dataclass(slots=True)
class _PreparedExternalElasticEPScale:
    control_store: Any
    reconfig_store: Any
    epoch: str
    bootstrap: ReconfigureDistributedRequest
    dp_rank: int
    cur_data_parallel_size: int
    num_redundant_experts: int
    scale_up: bool
    handshake_server: ExternalElasticEPScaleUpHandshakeServer | None
class ExternalElasticEPScaleCoordinator:
    def __init__(self, client: DPAsyncMPClient) -> None: ...
    @staticmethod
    def key(*parts: str | int) -> str: ...
    @staticmethod
    async def _sleep_with_backoff(backoff_step: int) -> int: ...
    def _update_parallel_config(
        self,
        bootstrap: ReconfigureDistributedRequest,
        num_redundant_experts: int,
    ) -> None: ...
    def _calculate_num_redundant_experts(
        self,
        cur_data_parallel_size: int,
        new_data_parallel_size: int,
    ) -> int: ...
    def _get_reconfig_store(self) -> Any: ...
    def _get_existing_engine_zmq_address(self) -> EngineZmqAddresses: ...
    def _setup_reconfig_bootstrap(self) -> tuple[str, int]: ...
    def _get_error(self, store: Any, epoch: str) -> str | None: ...
    def get_status(self) -> dict[str, str | int | None]: ...
    def _set_phase(self, store: Any, epoch: str, phase: ExternalElasticEPScalePhase) -> None: ...
    async def _wait_for_bootstrap(
        self,
        store: Any,
        requested_new_dp_size: int,
        timeout_s: float = 300,
    ) -> tuple[str, ReconfigureDistributedRequest]: ...
    def _prepare_reconfig_bootstrap(
        self,
        store: Any,
        cur_data_parallel_size: int,
        new_data_parallel_size: int,
    ) -> tuple[str, ReconfigureDistributedRequest]: ...
    def _start_scale_up_handshake_server(
        self,
        bootstrap: ReconfigureDistributedRequest,
        cur_data_parallel_size: int,
        num_redundant_experts: int,
        elastic_ep_max_dp_size: int,
    ) -> ExternalElasticEPScaleUpHandshakeServer: ...
    async def _wait_for_ready_ranks(
        self,
        control_store: Any,
        reconfig_store: Any,
        epoch: str,
        new_data_parallel_size: int,
        handshake_server: ExternalElasticEPScaleUpHandshakeServer | None = None,
        timeout_s: float = 300,
    ) -> None: ...
    async def _wait_for_local_reconfig_finished(
        self,
        control_store: Any,
        reconfig_store: Any,
        epoch: str,
        bootstrap: ReconfigureDistributedRequest,
        dp_rank: int,
        scale_up: bool,
        timeout_s: float = 600,
    ) -> None: ...
    async def _wait_for_all_old_ranks(
        self,
        prepared: _PreparedExternalElasticEPScale,
        timeout_s: float = 600,
    ) -> None: ...
    @staticmethod
    def _stop_handshake_server(
        server: ExternalElasticEPScaleUpHandshakeServer | None,
        suppress_errors: bool,
    ) -> None: ...
    def _publish_error(
        self,
        prepared: _PreparedExternalElasticEPScale,
        error: BaseException,
    ) -> None: ...
    def abort(self, error: str) -> None: ...
    async def _wait_for_commit_ready(
        self,
        prepared: _PreparedExternalElasticEPScale,
        timeout_s: float = 600,
    ) -> None: ...
    async def prepare(self, cur_data_parallel_size: int, new_data_parallel_size: int) -> None: ...
    async def commit(self) -> None: ...
    async def process_engine_core_notification(
        self,
        notification_data: tuple[str, int],
    ) -> None: ...
    client: DPAsyncMPClient
    active_reconfig_store: tuple[str, int] | None
    control_store_ref: Any | None
    reconfig_store_ref: Any | None
    active_epoch: str | None
    prepared_scale: _PreparedExternalElasticEPScale | None
