# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from collections.abc import Callable
from threading import Event, Thread
from vllm.logger import _VllmLogger
import threading
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from typing_extensions import override
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.metrics import OffloadingConnectorStats
from vllm.v1.kv_offload.base import (
    ConfigInfoMapping,
    LoadStoreSpec,
    LookupResult,
    OffloadingEvent,
    OffloadingManager,
    OffloadKey,
    PrepareStoreOutput,
    ReqContext,
    RequestOffloadingContext,
    ScheduleEndContext,
    StoreTrigger,
)
from vllm.v1.kv_offload.cpu.common import CPUOffloadingInfo
from vllm.v1.kv_offload.cpu.manager import CPUOffloadingManager
from vllm.v1.kv_offload.cpu.shared_offload_region import SharedOffloadRegion
from vllm.v1.kv_offload.tiering.base import (
    JobId,
    JobResult,
    ParentManager,
    SecondaryTierManager,
    TransferJob,
)
from vllm.v1.kv_offload.tiering.metrics import TieringMetricsTracker
from vllm.v1.metrics.cache_hit_source import CacheHitSource
logger: _VllmLogger
DEFAULT_TIER_POLL_INTERVAL_S: float
_TIER_POLL_LOCK_TIMEOUT_S: float
_TIER_POLL_STALL_WARN_S: float
_TIER_POLL_BACK_OFF_AFTER_S: float
_TIER_POLL_BACKOFF_S: float
_TIER_POLL_ERROR_LOG_INTERVAL_S: float
_TIER_POLL_JOIN_TIMEOUT_S: float
@dataclass(slots=True)
class PendingPromotion:
    req_context: ReqContext
    keys: list[OffloadKey] = field(default_factory=list)
    chunk_ids: list[int] = field(default_factory=list)
@dataclass(slots=True)
class RequestState:
    req_context: ReqContext
    pending_primary_stores: int = 0
    is_finished: bool = False
    request_level_tiers: set[int] | None = None
    skip_cascade_tiers: set[int] | None = None
    pending_cascade_keys: list[OffloadKey] = field(default_factory=list)
class JobMetadata(NamedTuple):
    transfer_job: TransferJob
    tier_idx: int
class _DeferredRelease(NamedTuple):
    event: threading.Event
    tier_idx: int
    chunk_ids: list[int]
    deferred_at: float
class CPUPrimaryTierOffloadingManager(CPUOffloadingManager):
    def __init__(
        self,
        num_chunks: int,
        mmap_region: SharedOffloadRegion,
        cache_policy: str = 'lru',
        cache_policy_module_path: str | None = None,
        enable_events: bool = False,
        info: CPUOffloadingInfo | None = None,
    ) -> None: ...
    def prepare_write(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
    ) -> PrepareStoreOutput | None: ...
    def complete_write(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        success: bool = True,
    ) -> None: ...
    def prepare_read(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
    ) -> LoadStoreSpec: ...
    def defer_write_release(self, keys: Collection[OffloadKey]) -> list[int]: ...
    def release_deferred_write(self, chunk_ids: Iterable[int]) -> None: ...
    @property
    def num_deferred_release_chunks(self) -> int: ...
    @override
    def reset_cache(self) -> None: ...
    def get_kv_memoryview(self) -> memoryview: ...
    @override
    def shutdown(self) -> None: ...
    _mmap_region: SharedOffloadRegion
    complete_read: Callable[..., None]
    _deferred_release_chunk_ids: set[int]
    _kv_memoryview: memoryview[int]
class _SecondaryTierFacingParent(ParentManager):
    __slots__ = ('_m', '_origin_idx')
    def __init__(self, manager: TieringOffloadingManager, tier_idx: int) -> None: ...
    def on_new_request(self, req_context: ReqContext) -> RequestOffloadingContext: ...
    def lookup(self, key: OffloadKey, req_context: ReqContext) -> LookupResult: ...
    def create_store_job(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
    ) -> TransferJob: ...
    def on_request_finished(self, req_context: ReqContext) -> None: ...
    def on_demand(self, keys: Collection[OffloadKey], at: float) -> None: ...
    _m: TieringOffloadingManager
    _origin_idx: int
class TieringOffloadingManager(OffloadingManager):
    def __init__(
        self,
        primary_tier: CPUPrimaryTierOffloadingManager,
        secondary_tiers: list[SecondaryTierManager] | None = None,
        tier_poll_interval_s: float = ...,
    ) -> None: ...
    @property
    @override
    def lock(self) -> threading.Lock: ...
    def _start_tier_poll_thread(self) -> None: ...
    def _stop_tier_poll_thread(self) -> None: ...
    def _tier_poll_loop(self) -> None: ...
    def poll_tiers(self) -> None: ...
    @property
    def _transfer_jobs(self) -> dict[JobId, JobMetadata]: ...
    def _next_job_id(self) -> JobId: ...
    def _register_job(self, transfer_job: TransferJob, tier_idx: int) -> None: ...
    def _pop_job(self, job_id: JobId) -> JobMetadata | None: ...
    def _maybe_process_finished_jobs(self) -> None: ...
    def _complete_promotion(self, job_metadata: JobMetadata, completed_job: JobResult) -> None: ...
    def _process_finished_jobs(
        self,
        tiers: Sequence[SecondaryTierManager] | None = None,
    ) -> None: ...
    def _complete_deferred_releases(self, tier_idx: int) -> None: ...
    def _should_store_to_tier(self, tier: SecondaryTierManager, num_blocks: int) -> bool: ...
    def _update_backpressure(
        self,
        tier: SecondaryTierManager,
        job_metadata: JobMetadata,
        completed_job: JobResult,
    ) -> None: ...
    @override
    def lookup(
        self,
        key: OffloadKey,
        req_context: ReqContext,
        *,
        exclude_tier_idx: int | None = None,
    ) -> LookupResult: ...
    @override
    def get_load_source(self, key: OffloadKey, req_context: ReqContext) -> CacheHitSource: ...
    def _initiate_promotion(
        self,
        tier_idx: int,
        key: OffloadKey,
        req_context: ReqContext,
    ) -> bool: ...
    def _flush_pending_promotions(self) -> None: ...
    @override
    def prepare_load(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
    ) -> LoadStoreSpec: ...
    @override
    def complete_load(self, keys: Collection[OffloadKey], req_context: ReqContext) -> None: ...
    @override
    def prepare_store(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        *,
        trigger: StoreTrigger,
    ) -> PrepareStoreOutput | None: ...
    def _cascade_existing_chunks_to_request_level_tiers(
        self,
        keys: Sequence[OffloadKey],
        req_context: ReqContext,
        request_level_tiers: set[int],
    ) -> None: ...
    def _flush_pending_cascades(self) -> None: ...
    @override
    def complete_store(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        *,
        trigger: StoreTrigger,
        success: bool = True,
    ) -> None: ...
    def create_store_job(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        tier_idx: int = 0,
    ) -> TransferJob: ...
    @override
    def on_new_request(
        self,
        req_context: ReqContext,
        *,
        exclude_tier_idx: int | None = None,
    ) -> RequestOffloadingContext: ...
    @override
    def on_request_finished(
        self,
        req_context: ReqContext,
        *,
        exclude_tier_idx: int | None = None,
    ) -> None: ...
    def _maybe_finalize_request(self, req_id: str, exclude_tier_idx: int | None = None) -> None: ...
    @override
    def on_schedule_end(self, context: ScheduleEndContext) -> None: ...
    @override
    def has_pending_work(self) -> bool: ...
    @override
    def take_events(self) -> Iterable[OffloadingEvent]: ...
    @override
    def reset_cache(self) -> None: ...
    @override
    def on_reset_flushed(self) -> None: ...
    @override
    def get_stats(self) -> OffloadingConnectorStats | None: ...
    @override
    def config_info(self) -> Sequence[ConfigInfoMapping]: ...
    @override
    def shutdown(self) -> None: ...
    def _shutdown_tiers(self) -> None: ...
    _lock: LockType
    primary_tier: CPUPrimaryTierOffloadingManager
    secondary_tiers: list[SecondaryTierManager]
    _job_id_counter: int
    _jobs: dict[int, JobMetadata]
    _deferred_releases: dict[int, _DeferredRelease]
    _promotions_held: bool
    _metrics: TieringMetricsTracker
    _pending_load_submissions: dict[int, dict[str, PendingPromotion]]
    _processed_jobs_this_step: bool
    _req_state: dict[str, RequestState]
    _request_load_sources: dict[str, dict[OffloadKey, CacheHitSource]]
    _tier_parents: dict[SecondaryTierManager, _SecondaryTierFacingParent]
    _tier_index: dict[SecondaryTierManager, int]
    _polled_tiers: list[SecondaryTierManager]
    _tier_poll_interval_s: float
    _tier_poll_stop: Event
    _tier_poll_thread: Thread | None
