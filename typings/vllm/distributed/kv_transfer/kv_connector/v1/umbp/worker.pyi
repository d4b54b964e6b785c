# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import TypeVar
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.kv_events import KVCacheEvent
from vllm.forward_context import ForwardContext
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.data import (
    BlockIdentityCodec,
    BlockLoadBatch,
    BlockStoreBatch,
    BlockTransferPlan,
    KVLayoutPlanner,
    TransferJobState,
    UMBPConnectorMetadata,
    UMBPConnectorWorkerMetadata,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime import UMBPWorkerHandle
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.stats import UMBPStoreConnectorStats
logger: _VllmLogger
_T = TypeVar('_T')
@dataclass(slots=True)
class _StoreBatch:
    event_id: int
    jobs: dict[str, TransferJobState]
    failed_objects: set[tuple[int, bytes]] = field(default_factory=set)
class UMBPStoreConnectorWorker:
    def __init__(
        self,
        runtime: UMBPWorkerHandle,
        layout: KVLayoutPlanner | None = None,
        *,
        codec: BlockIdentityCodec | None = None,
        report_failed_requests: bool = False,
        enable_kv_cache_events: bool = False,
    ) -> None: ...
    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    def _materialize_plans(self, plans: list[BlockTransferPlan]) -> list[BlockTransferPlan]: ...
    def _localize_plan(self, plan: BlockTransferPlan) -> BlockTransferPlan: ...
    def _localize_key(self, key: str, group_id: int) -> str: ...
    def start_load_kv(
        self,
        forward_context: ForwardContext,
        metadata: UMBPConnectorMetadata,
    ) -> None: ...
    def _submit_loads(
        self,
        request_id: str,
        plans: list[BlockTransferPlan] | BlockLoadBatch,
    ) -> None: ...
    def _finish_job(self, request_id: str, result: TransferJobState, *, is_load: bool) -> bool: ...
    def wait_for_layer_load(self, layer_name: str) -> None: ...
    def wait_for_save(self) -> None: ...
    def _drain_store_jobs(self, *, wait: bool) -> None: ...
    def _owned_store_plans(
        self,
        plans: list[BlockTransferPlan] | BlockStoreBatch,
    ) -> list[BlockTransferPlan] | BlockStoreBatch: ...
    def _submit_store_plans(
        self,
        plans: list[BlockTransferPlan] | BlockStoreBatch,
        request_id: str,
    ) -> None: ...
    def enqueue_stores(self, metadata: UMBPConnectorMetadata) -> None: ...
    def handle_preemptions(self, metadata: UMBPConnectorMetadata) -> None: ...
    def _cancel_job(self, job: TransferJobState) -> TransferJobState: ...
    def get_finished(
        self,
        finished_req_ids: set[str],
    ) -> tuple[set[str] | None, set[str] | None]: ...
    def _drain_load_jobs(self, *, wait: bool) -> None: ...
    def get_failed_recving(self) -> set[str]: ...
    def build_connector_worker_meta(self) -> UMBPConnectorWorkerMetadata: ...
    def get_kv_events(self) -> list[KVCacheEvent]: ...
    @staticmethod
    def _parse_key(key: str) -> tuple[int, bytes] | None: ...
    def get_block_ids_with_load_errors(self) -> set[int]: ...
    def get_kv_connector_stats(self) -> UMBPStoreConnectorStats | None: ...
    def close(self) -> None: ...
    runtime: UMBPWorkerHandle
    layout: KVLayoutPlanner | None
    codec: BlockIdentityCodec | None
    enable_kv_cache_events: bool
    _load_jobs: dict[str, dict[str | None, TransferJobState]]
    _store_jobs: dict[str, TransferJobState]
    _pending_stores: list[_StoreBatch]
    _worker_meta: UMBPConnectorWorkerMetadata
    _kv_events: list[KVCacheEvent]
    _finished_recving: set[str]
    _report_failed_requests: bool
    _failed_recving: set[str]
    _load_error_block_ids: set[int]
    _report_load_completions: bool
    _active_store_event: int
    _stats: UMBPStoreConnectorStats
