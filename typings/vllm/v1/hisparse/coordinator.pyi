# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from vllm.v1.core.block_pool import BlockPool
from vllm.v1.core.kv_cache_utils import BlockHashWithGroupId, KVCacheBlock, KVCacheBlockCopy
from vllm.v1.core.single_type_kv_cache_manager import (
    HiSparseHotManager,
    HiSparseResidentManager,
    HiSparseSourceManager,
    SingleTypeKVCacheManager,
)
from vllm.v1.hisparse.types import (
    SparseKVOffloadCommand,
    SparseKVPageTransfer,
    SparseKVResidencyUpdate,
    SparseKVRowMirror,
)
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.request import Request
from vllm.v1.core.kv_cache_manager import KVCacheManager
@dataclass(slots=True)
class _PendingPublication:
    request: Request
    num_computed_tokens: int
    num_pages: int
    retention_interval: int | None
    replay_boundaries: Sequence[int]
    detached_blocks: list[KVCacheBlock] | None = None
    num_cached_blocks: int = 0
@dataclass(slots=True)
class _HiSparseRequestState:
    valid_pages: set[int] = field(default_factory=set)
    ready_prefix_pages: int = 0
    pending_pages: dict[int, int] = field(default_factory=dict)
    publication: _PendingPublication | None = None
    copies_recorded_blocks: int = 0
    pinned_clean: set[int] = field(default_factory=set)
    unpinned_pages: set[int] = field(default_factory=set)
    pages_to_adopt: int = 0
    synced_pages: int = 0
    stale_pages: set[int] = field(default_factory=set)
@dataclass(slots=True)
class _PendingSpill:
    transfer_id: int
    page: tuple[str, int]
    request_state: _HiSparseRequestState
    host_block: KVCacheBlock
    resident_blocks: tuple[KVCacheBlock, ...]
    restore: bool = False
    expected_worker_completions: int = 0
    worker_completions: int = 0
    enqueue_applied: bool = False
class HiSparseCoordinator:
    def __init__(
        self,
        kv_cache_config: KVCacheConfig,
        managers: tuple[SingleTypeKVCacheManager, ...],
        max_model_len: int,
        *,
        num_reprefillable_tokens: int,
        import_step_tokens: int = 0,
    ) -> None: ...
    @property
    def gpu_pool(self) -> BlockPool: ...
    def _num_resident_pages(self, request_id: str) -> int: ...
    def _get_request_state(self, request_id: str) -> _HiSparseRequestState: ...
    def commit_computed_blocks(self, request_id: str, num_host_pages: int) -> None: ...
    def take_host_block_copies(self) -> tuple[KVCacheBlockCopy, ...]: ...
    def release_completed_host_copies(self, dst_block_ids: Iterable[int]) -> None: ...
    def get_host_block_pool(self) -> BlockPool | None: ...
    def _adopt_copies(
        self,
        request_id: str,
        state: _HiSparseRequestState,
        host_blocks: Sequence[KVCacheBlock],
    ) -> None: ...
    def _adopt_pending_copies(self, request_id: str, state: _HiSparseRequestState) -> None: ...
    def _record_copies(self, request_id: str, num_computed_tokens: int) -> None: ...
    def _record_copy(self, request_id: str, page_idx: int, host_block: KVCacheBlock) -> None: ...
    def _store_copy(self, host_block: KVCacheBlock, blocks: tuple[KVCacheBlock, ...]) -> None: ...
    def _drop_copy(self, host_hash: BlockHashWithGroupId) -> None: ...
    def _can_read_from_host(self, request_id: str) -> bool: ...
    def _fills_admission_window(self, request_id: str) -> bool: ...
    def _iter_unpinnable_pages(
        self,
        request_id: str,
        state: _HiSparseRequestState,
        page_indices: Iterable[int],
    ) -> Iterator[tuple[int, tuple[KVCacheBlock, ...]]]: ...
    def _unpin_pages(
        self,
        request_id: str,
        state: _HiSparseRequestState,
        page_indices: Iterable[int],
    ) -> None: ...
    def _unpin_clean_pages(self, request_id: str, state: _HiSparseRequestState) -> None: ...
    def _on_block_reused(self, block: KVCacheBlock) -> None: ...
    def _discard_owner(self, block_id: int, owner: tuple[str, int]) -> None: ...
    def _lose_page(self, request_id: str, page_idx: int) -> None: ...
    def get_num_reclaimable_blocks(self, request_id: str) -> int: ...
    def try_preallocate_hot(self, request_id: str, shortfall: int, available: int) -> bool: ...
    def update_residency(self, request_id: str) -> None: ...
    def advance_scheduled(self, requests: Iterable[tuple[str, int]]) -> None: ...
    def plan_prefix_materialization(self, request_id: str, num_computed_tokens: int) -> None: ...
    def publish_when_ready(
        self,
        request: Request,
        num_computed_tokens: int,
        retention_interval: int | None,
        *,
        replay_boundaries: Sequence[int],
    ) -> None: ...
    def _publish_host_blocks_if_ready(self, request_id: str) -> None: ...
    def record_pending_host_import(self, request_id: str, num_tokens: int) -> None: ...
    def size_import(self, request_id: str, num_pages: int) -> None: ...
    @property
    def reserved_import_pages(self) -> int: ...
    def update_import_reservation(self, request_id: str, num_held_pages: int) -> None: ...
    def _set_import_reservation(self, request_id: str, num_pages: int) -> None: ...
    def finish_host_import(
        self,
        request_id: str,
        *,
        failed: bool,
        restore: bool = True,
    ) -> None: ...
    def complete_host_import(
        self,
        request_id: str,
        num_computed_tokens: int,
        *,
        restore: bool = True,
    ) -> None: ...
    def _promote_imported_pages(self, request_id: str, num_pages: int) -> list[int]: ...
    def _plan_page_transfers(
        self,
        request_id: str,
        page_indices: Iterable[int],
        budget: int,
        *,
        restore: bool = False,
    ) -> None: ...
    def build_row_mirrors(
        self,
        requests: Iterable[tuple[str, int, int]],
    ) -> tuple[SparseKVRowMirror, ...]: ...
    def all_context_pages_resident(self, requests: Iterable[tuple[str, int, int]]) -> bool: ...
    def take_residency_updates(
        self,
        request_ids: Iterable[str],
    ) -> dict[str, SparseKVResidencyUpdate]: ...
    def build_offload_command(self) -> SparseKVOffloadCommand | None: ...
    def has_pending_reclamation(self) -> bool: ...
    def has_pending_work(self) -> bool: ...
    def update_spills(
        self,
        enqueued_counts: Mapping[int, int],
        completed_counts: Mapping[int, int],
    ) -> None: ...
    def _apply_enqueued_spills(self) -> None: ...
    def _complete_host_writes(self) -> None: ...
    def _publish_detached_blocks(self, state: _HiSparseRequestState) -> None: ...
    def free(self, request_id: str) -> None: ...
    import_step_tokens: int
    num_reprefillable_tokens: int
    resident_managers: tuple[HiSparseResidentManager, ...]
    hot_managers: tuple[HiSparseHotManager, ...]
    host_manager: HiSparseSourceManager | None
    host_group_id: int | None
    max_spill_pages: int
    transition_watermark: int
    _retained_copies: dict[int, tuple[KVCacheBlock, KVCacheBlock]]
    _pending_imports: dict[str, int]
    _import_pages: dict[str, int]
    _import_reservations: dict[str, int]
    _num_reserved_import_pages: int
    _sized_import: tuple[str, int] | None
    _resident_requests: set[str]
    spills_to_send: list[SparseKVPageTransfer]
    pending_spills: dict[int, _PendingSpill]
    request_states: dict[str, _HiSparseRequestState]
    next_spill_id: int
    copies: dict[BlockHashWithGroupId, tuple[KVCacheBlock, ...]]
    _copy_by_block: dict[int, BlockHashWithGroupId]
    _owners: dict[int, tuple[tuple[str, int], ...]]
    _reuse_watcher: Callable[..., None]
def get_hisparse_coordinator(
    kv_cache_manager: KVCacheManager,
    *,
    import_step_tokens: int | None = None,
    num_reprefillable_tokens: int | None = None,
) -> HiSparseCoordinator: ...
