# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from threading import Thread
from vllm.logger import _VllmLogger
from weakref import ReferenceType
from collections import OrderedDict
from collections.abc import Iterable
from queue import Queue
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import zmq  # type: ignore[import-not-found, import-untyped]
from mori.io import BackendType  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.distributed.kv_transfer.kv_connector.v1.moriio.moriio_common import (
    LayerTransferPlan,
    MoRIIOAgentMetadata,
    MoRIIOTransferAck,
    RemoteAllocInfo,
    ReqMeta,
    TransferBatchState,
    TransferId,
    WriteTask,
    WriteTransferState,
)
from vllm.distributed.kv_transfer.kv_connector.v1.moriio.moriio_connector import (
    MoRIIOConnectorWorker,
)
from vllm.distributed.kv_transfer.kv_connector.v1.moriio.moriio_tp_mapping import (
    MoRIIOWriteTPMapping,
    WriteTarget,
)
logger: _VllmLogger
from mori.io import IOEngine  # type: ignore[attr-defined, import-not-found, import-untyped]
_MAX_TERMINAL_TRANSFER_IDS: int
_NATIVE_WAIT_SLICE_S: float
WriteGeometryKey = tuple[tuple[int, ...], tuple[int, ...], torch.dtype]
def _get_write_geometry_key(kv_cache: torch.Tensor) -> WriteGeometryKey: ...
class MoRIIOWriter:
    def __init__(self, worker: MoRIIOConnectorWorker) -> None: ...
    @property
    def worker(self) -> MoRIIOConnectorWorker: ...
    def ensure_worker_started(self) -> None: ...
    def schedule_write(self, task: WriteTask) -> bool: ...
    def bind_transfer(self, meta: ReqMeta) -> bool: ...
    def abort_before_write(self, request_id: str, meta: ReqMeta) -> bool: ...
    def is_scheduled(self, transfer_id: TransferId, layer_name: str) -> bool: ...
    def mark_unconnected(self, transfer_id: TransferId) -> None: ...
    def is_unconnected(self, transfer_id: TransferId) -> bool: ...
    def may_handshake(self, transfer_id: TransferId) -> bool: ...
    def ack_refused_transfers(self, transfer_ids: Iterable[TransferId]) -> None: ...
    def seal_pending_transfers(self) -> None: ...
    def _write_worker_loop(self) -> None: ...
    def _process_deferred_tasks(self) -> None: ...
    def _notify_write_failed(self, task: WriteTask, age: float) -> None: ...
    def _send_write_failed(self, task: WriteTask, decode_dp_rank: int | None = None) -> None: ...
    def _clear_transfer_state(
        self,
        transfer_id: TransferId,
        owner: WriteTransferState | None = None,
    ) -> None: ...
    def _is_transfer_terminal(self, transfer_id: TransferId) -> bool: ...
    def _mark_request_done(self, transfer_id: str) -> None: ...
    def _is_remote_ready(self, task: WriteTask) -> bool: ...
    def _get_remote_alloc_info(self, transfer_id: str) -> RemoteAllocInfo: ...
    def _execute_write_task(self, task: WriteTask) -> None: ...
    def _prepare_transfer_plan(
        self,
        task: WriteTask,
        request_info: RemoteAllocInfo,
        remote_moriio_meta: MoRIIOAgentMetadata,
        remote_engine_id: str | None = None,
        target: WriteTarget | None = None,
        tp_mapping: MoRIIOWriteTPMapping | None = None,
    ) -> LayerTransferPlan: ...
    def _prepare_mamba_transfer_plans(
        self,
        task: WriteTask,
        request_info: RemoteAllocInfo,
        target: WriteTarget | None = None,
        remote_moriio_meta: MoRIIOAgentMetadata | None = None,
        remote_engine_id: str | None = None,
    ) -> list[LayerTransferPlan]: ...
    def _do_layer_write(
        self,
        plan: LayerTransferPlan,
        sessions: list[Any],
        state: WriteTransferState | None = None,
    ) -> list[Any]: ...
    def _mark_write_done(self, transfer_id: TransferId, request_info: RemoteAllocInfo) -> None: ...
    def _finalize_if_complete(
        self,
        transfer_id: TransferId,
        request_info: RemoteAllocInfo,
    ) -> None: ...
    def _writer_fields(self, num_writers: int) -> dict[str, Any] | None: ...
    def _resolve_notify_endpoint(
        self,
        task: WriteTask | ReqMeta,
        decode_dp_rank: int,
        tp_rank: int | None = None,
    ) -> tuple[str, int]: ...
    def _resolve_notify_endpoints(
        self,
        task: WriteTask,
        decode_dp_rank: int,
    ) -> dict[tuple[str, int], int]: ...
    @staticmethod
    def _write_targets(task: WriteTask) -> list[WriteTarget | None]: ...
    def _target_engine_id(
        self,
        task: WriteTask,
        decode_dp_rank: int,
        target: WriteTarget | None,
    ) -> str: ...
    _worker_ref: ReferenceType[MoRIIOConnectorWorker]
    _write_task_q: Queue[WriteTask]
    _write_worker_started: bool
    _write_worker_lock: LockType
    _write_state_lock: LockType
    _deferred_tasks: list[WriteTask]
    _scheduled_writes: dict[str, int]
    _scheduled_layers: dict[str, set[str]]
    _sealed_writes: dict[str, int]
    _unconnected: set[str]
    _transfer_states: dict[str, WriteTransferState]
    _defer_timeout: float
class MoRIIOWrapper:
    def __init__(
        self,
        moriio_engine: IOEngine | None = None,
        tp_rank: int = 0,
        dp_rank: int = 0,
        transfer_timeout: float = ...,
    ) -> None: ...
    def set_moriio_engine(self, moriio_engine: Any) -> None: ...
    def set_backend_type(
        self,
        backend_type: BackendType,
        qp_per_transfer: int = 1,
        post_batch_size: int = -1,
        num_workers: int = 1,
    ) -> None: ...
    def get_agent_metadata(self) -> Any: ...
    def register_remote_engine(self, remote_packed_engine_metadata: Any) -> Any: ...
    def register_local_tensor(self, tensor: torch.Tensor) -> Any: ...
    def get_unpack_memory_metadata(self, packed_memory_metadata: Any) -> Any: ...
    def build_session(self, local_memory_metadata: Any, remote_memory_metadata: Any) -> Any: ...
    def read_remote_data(
        self,
        transfer_size_byte: Any,
        local_offset: Any = 0,
        remote_offset: Any = 0,
        session: Any = None,
    ) -> Any: ...
    def write_remote_data(
        self,
        transfer_size_byte: Any,
        local_offset: Any = 0,
        remote_offset: Any = 0,
        session: Any = None,
    ) -> Any: ...
    def write_remote_data_single(
        self,
        transfer_size_byte: Any,
        local_offset: Any = 0,
        remote_offset: Any = 0,
        sess_idx: Any = 0,
    ) -> Any: ...
    def poll_transfer_batch(self, transfer_statuses: list[Any]) -> TransferBatchState: ...
    def waiting_for_transfer_complete(
        self,
        transfer_statuses: list[Any] | None = None,
        fail_fast: bool = True,
    ) -> None: ...
    def _poll_transfers_until_done(
        self,
        transfers_to_wait: list[Any],
        fail_fast: bool = True,
    ) -> None: ...
    def async_wait_reqid(self) -> None: ...
    def _forward_to_stages(self, msg: bytes) -> None: ...
    def _handle_message(self, msg: bytes) -> None: ...
    def _handle_structured_message(self, data: dict[Any, Any]) -> None: ...
    def _handle_remote_blocks_message(self, data: dict[Any, Any]) -> None: ...
    def _handle_write_done_message(self, data: dict[Any, Any]) -> None: ...
    def _handle_write_failed_message(self, data: dict[Any, Any]) -> None: ...
    def _record_writer_report(self, data: dict[Any, Any], failed: bool) -> None: ...
    def _handle_release_message(self, data: dict[Any, Any]) -> None: ...
    def fail_unallocated_write(self, transfer_id: TransferId) -> bool: ...
    def _handle_completion_message(self, msg: str) -> None: ...
    def _is_transfer_terminal_locked(self, transfer_id: TransferId) -> bool: ...
    def _mark_transfer_terminal_locked(self, transfer_id: TransferId) -> None: ...
    def send_notify(
        self,
        req_ids: Any,
        remote_ip: Any,
        remote_port: Any,
        message_type: str | None = None,
        message_fields: dict[str, Any] | None = None,
    ) -> None: ...
    def pop_finished_req_ids(self) -> Any: ...
    def pop_finished_write_req_ids(self) -> Any: ...
    def pop_failed_write_req_ids(self) -> Any: ...
    def shutdown(self) -> None: ...
    tp_rank: int
    dp_rank: int
    moriio_engine: IOEngine | None
    remote_memory_metadata: None
    local_memory_registered: bool
    local_memory_metadata: Any | None
    transfer_status: list[Any]
    remote_engine_ip: str | None
    notify_port: int | None
    stage_notify_ports: list[int]
    _stage_socks: dict[int, zmq.Socket]
    lock: LockType
    done_req_ids: list[MoRIIOTransferAck]
    done_remote_allocate_req_dict: dict[str, RemoteAllocInfo]
    done_write_cache_req_ids: list[str]
    failed_write_cache_req_ids: list[str]
    _write_done_senders: dict[str, tuple[set[Any], bool]]
    _terminal_transfer_ids: OrderedDict[str, None]
    _transfer_timeout: float
    notify_thread: Thread | None
    sessions: list[IOEngine.Session]
    paths: dict[tuple[int, str], zmq.Socket]
