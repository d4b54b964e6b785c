# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from vllm.v1.core.kv_cache_coordinator import KVCacheCoordinator
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from vllm.config import VllmConfig
from vllm.distributed.kv_events import KVCacheEvent
from vllm.v1.core.block_pool import BlockPool
from vllm.v1.core.kv_cache_manager import KVCacheBlocks
from vllm.v1.core.kv_cache_utils import BlockHashWithGroupId, KVCacheBlock
from vllm.v1.core.sched.output import KVConnectorBlockState, SchedulerOutput
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.outputs import KVConnectorOutput
from vllm.v1.request import Request
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.data import (
    BlockIdentityCodec,
    BlockLoadBatch,
    BlockStoreBatch,
    BlockTransferPlan,
    LoadSpec,
    RankTopology,
    RequestTracker,
    StoreEventResult,
    UMBPConnectorMetadata,
)
from vllm.distributed.kv_transfer.kv_connector.v1.umbp.runtime import UMBPSchedulerHandle
logger: _VllmLogger
_LAZY_RETRY_INITIAL_S: float
_LAZY_RETRY_MAX_S: float
_LAZY_RECHECK_S: float
@lru_cache(maxsize=8192)
def _rank_keys(
    codec: BlockIdentityCodec,
    topology: RankTopology,
    block_hash: bytes,
    group_id: int,
) -> tuple[str, ...]: ...
@lru_cache(maxsize=8192)
def _decode_lazy_block_hash(
    codec: BlockIdentityCodec,
    block_hash_with_group: BlockHashWithGroupId,
) -> tuple[int, bytes, str]: ...
def _free_to_cached_front(pool: BlockPool, block_ids: Sequence[int]) -> None: ...
@dataclass(slots=True)
class _StoreEvent:
    plan_groups: tuple[Sequence[BlockTransferPlan], ...]
    result: StoreEventResult = field(default_factory=StoreEventResult)
    lazy_block_ids: tuple[int, ...] = ()
    lazy_window_block_ids: tuple[int, ...] = ()
    def iter_plans(self) -> Any: ...
    def iter_keys(self) -> Any: ...
    def block_ids(self) -> Any: ...
@dataclass(frozen=True, slots=True)
class _LookupContext:
    request: Request
    local_tokens: int
    num_tokens: int
    hashes: tuple[bytes, ...]
    objects: dict[int, list[tuple[bytes, tuple[str, ...]]]]
    keys: list[str]
    @property
    def object_keys(self) -> list[tuple[str, ...]]: ...
@dataclass(frozen=True, slots=True)
class _PendingLookup:
    context: _LookupContext
    future: Future[Sequence[bool | None]]
@dataclass(slots=True)
class _EventObject:
    serial: int
    plan: BlockTransferPlan | None
    published: bool = False
@dataclass(frozen=True, slots=True)
class _EventLookup:
    objects: tuple[tuple[tuple[int, bytes], int], ...]
    future: Future[Sequence[bool | None]]
_LazyCandidate = tuple[KVCacheBlock, str, int, bytes]
class _LookupBlockPool(BlockPool):
    def __init__(self, hash_block_size: int, num_hash_lookahead_tokens: int) -> None: ...
    def get_cached_block(
        self,
        block_hash: bytes,
        kv_cache_group_ids: list[int],
    ) -> list[KVCacheBlock] | None: ...
    def clear_lookup(self) -> None: ...
    hits: list[set[bytes]]
    hit_blocks: dict[bytes, KVCacheBlock]
class UMBPStoreConnectorScheduler:
    def __init__(
        self,
        vllm_config: VllmConfig,
        kv_cache_config: KVCacheConfig,
        runtime: UMBPSchedulerHandle | None,
        codec: BlockIdentityCodec | None,
        topology: RankTopology | None = None,
    ) -> None: ...
    @staticmethod
    def _estimate_lazy_target_blocks(
        kv_cache_config: KVCacheConfig,
        max_num_batched_tokens: int,
        dcp_size: int,
    ) -> int: ...
    def bind_gpu_block_pool(self, gpu_block_pool: BlockPool) -> None: ...
    def bind_local_cache_lookup(self, lookup: Callable[[int, bytes], bool]) -> None: ...
    def _has_local_block(self, group_id: int, block_hash: bytes) -> bool: ...
    def bind_namespace(self, runtime: UMBPSchedulerHandle, codec: BlockIdentityCodec) -> None: ...
    def get_num_new_matched_tokens(
        self,
        request: Request,
        num_computed_tokens: int,
    ) -> tuple[int | None, bool]: ...
    def _build_lookup_context(
        self,
        request: Request,
        local_tokens: int,
        hashes: tuple[bytes, ...],
    ) -> _LookupContext: ...
    def _lookup_all_ranks(self, objects: Sequence[Sequence[str]]) -> list[bool | None]: ...
    def _coordinate_external_hits(
        self,
        request_hashes: list[bytes],
        local_tokens: int,
        max_external_tokens: int,
        logical_objects_by_group: dict[int, list[tuple[bytes, tuple[str, ...]]]],
        logical_hits_by_group: dict[int, list[bool]],
    ) -> tuple[int, tuple[tuple[bytes | None, ...], ...]]: ...
    def _reset_lookup_coordinator(self) -> None: ...
    def update_state_after_alloc(
        self,
        request: Request,
        blocks: KVCacheBlocks,
        num_external_tokens: int,
    ) -> None: ...
    def build_connector_meta(self, scheduler_output: SchedulerOutput) -> UMBPConnectorMetadata: ...
    def _prepare_lazy_store_plans(
        self,
    ) -> tuple[list[BlockTransferPlan], tuple[int, ...], bool]: ...
    def _settle_lazy_blocks(self, walked: Sequence[KVCacheBlock]) -> None: ...
    def _lazy_plans_for_hits(
        self,
        candidates: Sequence[_LazyCandidate],
        hits: Sequence[bool | None],
    ) -> tuple[list[BlockTransferPlan], bool]: ...
    @staticmethod
    def _lazy_backoff(failures: int) -> float: ...
    def _record_lazy_lookup(self, succeeded: bool) -> None: ...
    def _record_lazy_store(self, event: _StoreEvent) -> None: ...
    def _add_boundary_state_plans(
        self,
        block_state: KVConnectorBlockState,
        meta: UMBPConnectorMetadata,
        finished: set[str],
        preempted: set[str],
    ) -> None: ...
    def _tracker_for_request(self, request_id: str) -> RequestTracker: ...
    def _load_plans_for_external_tokens(
        self,
        request: Any,
        tracker: RequestTracker,
        block_groups: tuple[list[int], ...],
        num_external_tokens: int,
    ) -> BlockLoadBatch: ...
    def _object_hash_at_token_end(self, hashes: Sequence[bytes], token_end: int) -> bytes: ...
    def _store_plans(
        self,
        request: Any,
        tracker: RequestTracker,
        token_count: int,
        block_ids_override: tuple[list[int], ...] | None = None,
        skip_keys: set[str] | None = None,
    ) -> BlockStoreBatch: ...
    def _restored_store_blocks(
        self,
        request: Any,
        block_ranges: Mapping[int, Sequence[int]],
        restored_tokens: int,
        block_groups: tuple[list[int], ...],
    ) -> dict[int, set[int]]: ...
    def _store_mask(self, request: Any, group_id: int, indices: range) -> list[bool] | None: ...
    def request_finished(
        self,
        request: Request,
        block_ids: tuple[list[int], ...],
    ) -> tuple[bool, dict[str, Any] | None]: ...
    def _register_finished_lookahead_save(
        self,
        request: Request,
        block_ids: tuple[list[int], ...],
    ) -> None: ...
    def _register_lazy_prefix_chains(
        self,
        request: Request,
        block_ids: tuple[list[int], ...],
    ) -> None: ...
    def register_finished_partial_tail(
        self,
        request: Request,
        block_ids: tuple[list[int], ...],
        partial_tail_offloads: list[tuple[int, int, int]],
    ) -> bool: ...
    def update_connector_output(self, output: KVConnectorOutput) -> None: ...
    def _queue_event_objects(self, event: _StoreEvent) -> None: ...
    def invalidate_kv_events(self, events: Sequence[KVCacheEvent]) -> None: ...
    def _reconcile_kv_events(self) -> None: ...
    def take_events(self) -> list[KVCacheEvent]: ...
    def has_pending_push_work(self) -> bool: ...
    def reset_store(self) -> bool: ...
    def close(self) -> None: ...
    block_size: int
    kv_cache_config: KVCacheConfig
    _dcp_size: int
    _retention_interval: int | None
    group_block_sizes: dict[int, int]
    _boundary_handoff_groups: frozenset[int]
    runtime: UMBPSchedulerHandle | None
    enable_kv_cache_events: bool
    codec: BlockIdentityCodec | None
    topology: RankTopology
    load_async: bool
    enable_lookup: bool
    lookup_async: bool
    save_decode_cache: bool
    store_enabled: Any | bool
    lazy_offload: Any | bool
    hash_block_size: int
    enable_partial_hash_hits: bool
    num_hash_lookahead_tokens: int
    _lookup_coordinator: KVCacheCoordinator | None
    _lookup_pool: _LookupBlockPool
    _local_cache_lookup: Callable[[int, bytes], bool] | None
    _pending_loads: dict[str, list[BlockTransferPlan] | BlockLoadBatch]
    _load_specs: dict[str, LoadSpec]
    _lookup_units: dict[int, int]
    _pending_lookups: dict[str, _PendingLookup]
    _lookup_executor: ThreadPoolExecutor
    _requests: dict[str, Request]
    _request_trackers: dict[str, RequestTracker]
    _pending_finished_stores: dict[str, list[BlockTransferPlan]]
    _gpu_block_pool: BlockPool | None
    _store_events: dict[int, _StoreEvent]
    _kv_events: list[KVCacheEvent]
    _event_objects: dict[tuple[int, bytes], _EventObject]
    _pending_event_objects: dict[tuple[int, bytes], int]
    _event_lookup: _EventLookup | None
    _event_serial: int
    _next_event_reconcile: float
    _event_max_objects: Any
    _event_check_batch_size: int
    _event_publications_suppressed: int
    _num_workers: Any | int
    _lazy_scan_pending: bool
    _lazy_lookup_failures: int
    _lazy_retry_at: float
    _lazy_store_failures: int
    _lazy_store_retry_at: float
    _lazy_recheck_at: float
    _lazy_confirmed: dict[str, tuple[int, bytes]]
    _lazy_settled: dict[int, BlockHashWithGroupId]
    _lazy_prefix_chains_by_block: dict[int, tuple[tuple[tuple[int, str, int, bytes], ...], int]]
    _lazy_target_blocks: int
    _store_event_counter: int
