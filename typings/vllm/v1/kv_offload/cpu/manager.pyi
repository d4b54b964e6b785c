# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections import OrderedDict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing_extensions import override
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.metrics import OffloadingConnectorStats
from vllm.v1.kv_offload.base import (
    ConfigInfoMapping,
    LoadStoreSpec,
    LookupResult,
    Medium,
    OffloadingEvent,
    OffloadingManager,
    OffloadKey,
    PrepareStoreOutput,
    ReqContext,
    RequestOffloadingContext,
    ScheduleEndContext,
    StoreTrigger,
)
from vllm.v1.kv_offload.cpu.common import CPULoadStoreSpec, CPUOffloadingInfo
from vllm.v1.kv_offload.cpu.policies.base import CachePolicy, ChunkStatus
from vllm.v1.kv_offload.cpu.retention import RetentionLeases
from vllm.v1.metrics.cache_hit_source import CacheHitSource
@dataclass(slots=True)
class _RequestCacheAccess:
    owner: object
    cache_generation: int
    key_groups: dict[int, list[OffloadKey]] = field(default_factory=dict)
    seen_keys: set[OffloadKey] = field(default_factory=set)
    inserted_keys: set[OffloadKey] = field(default_factory=set)
    reused_keys: set[OffloadKey] = field(default_factory=set)
    store_miss_keys: set[OffloadKey] = field(default_factory=set)
    counted_keys: set[OffloadKey] = field(default_factory=set)
    finished: bool = False
class CPUOffloadingManager(OffloadingManager):
    def __init__(
        self,
        num_chunks: int,
        cache_policy: str = 'lru',
        cache_policy_module_path: str | None = None,
        enable_events: bool = False,
        store_threshold: int = 1,
        max_tracker_size: int = 64000,
        info: CPUOffloadingInfo | None = None,
    ) -> None: ...
    def _get_num_free_chunks(self) -> int: ...
    def _allocate_chunks(self, keys: list[OffloadKey]) -> list[ChunkStatus]: ...
    def _free_chunk(self, chunk: ChunkStatus) -> None: ...
    def _get_load_store_spec(
        self,
        keys: Iterable[OffloadKey],
        chunks: Iterable[ChunkStatus],
    ) -> CPULoadStoreSpec: ...
    def _record_accesses(
        self,
        keys: Collection[OffloadKey],
        counted: Collection[OffloadKey],
    ) -> None: ...
    def _get_request_cache_access(self, req_context: ReqContext) -> _RequestCacheAccess: ...
    def _record_request_cache_access(
        self,
        keys: Iterable[OffloadKey],
        req_context: ReqContext,
        inserted_keys: Iterable[OffloadKey] = (),
        reused_keys: Iterable[OffloadKey] = (),
    ) -> None: ...
    def _mark_demand(self, chunk: ChunkStatus, at: float) -> None: ...
    def on_demand(self, keys: Iterable[OffloadKey], at: float) -> None: ...
    @override
    def on_new_request(self, req_context: ReqContext) -> RequestOffloadingContext: ...
    @override
    def lookup(self, key: OffloadKey, req_context: ReqContext) -> LookupResult: ...
    @override
    def get_load_source(self, key: OffloadKey, req_context: ReqContext) -> CacheHitSource: ...
    @override
    def prepare_load(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
    ) -> LoadStoreSpec: ...
    def _prepare_load(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        *,
        record_access: bool,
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
    def _prepare_store(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        *,
        allow_partial: bool = False,
    ) -> PrepareStoreOutput | None: ...
    @override
    def complete_store(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        *,
        trigger: StoreTrigger,
        success: bool = True,
    ) -> None: ...
    def _complete_store(
        self,
        keys: Collection[OffloadKey],
        req_context: ReqContext,
        success: bool = True,
    ) -> None: ...
    @override
    def on_request_finished(self, req_context: ReqContext) -> None: ...
    def _finalize_request_access(self, req_context: ReqContext) -> _RequestCacheAccess | None: ...
    @override
    def on_schedule_end(self, context: ScheduleEndContext) -> None: ...
    @override
    def reset_cache(self) -> None: ...
    @override
    def take_events(self) -> Iterable[OffloadingEvent]: ...
    @override
    def config_info(self) -> Sequence[ConfigInfoMapping]: ...
    def get_stats(self) -> OffloadingConnectorStats | None: ...
    medium: Medium
    _num_chunks: int
    _config_info: ConfigInfoMapping
    _num_allocated_chunks: int
    _free_list: list[int]
    events: list[OffloadingEvent] | None
    _policy: CachePolicy
    _num_evictable_cache_chunks: int
    _num_write_pending_chunks: int
    store_threshold: int
    max_tracker_size: int
    stores_skipped_in_current_batch: int
    allocation_sizes_in_current_batch: list[int]
    _chunk_stats: OffloadingConnectorStats
    _cache_generation: int
    _retention: RetentionLeases
    counts: OrderedDict[OffloadKey, int] | None
