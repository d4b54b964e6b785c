# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, Literal
from vllm.logger import _VllmLogger
from collections.abc import Sequence
from vllm.config import VllmConfig
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake_store.coordinator import (
    MooncakeStoreCoordinator,
)
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake_store.data import (
    BoundaryPut,
    LoadSpec,
    MooncakeStoreConnectorMetadata,
    ReqMeta,
    RequestTracker,
)
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake_store.worker import LookupKeyClient
from vllm.v1.core.block_pool import BlockPool
from vllm.v1.core.kv_cache_manager import KVCacheBlocks
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.outputs import KVConnectorOutput
from vllm.v1.request import Request
logger: _VllmLogger
def _partial_tail_non_mamba_puts(
    coord: MooncakeStoreCoordinator,
    req_meta: ReqMeta,
    block_sizes: Sequence[int],
) -> list[BoundaryPut]: ...
class MooncakeStoreScheduler:
    def __init__(self, vllm_config: VllmConfig, kv_cache_config: KVCacheConfig) -> None: ...
    def bind_gpu_block_pool(self, gpu_block_pool: BlockPool) -> None: ...
    def _lookup_align(self) -> int: ...
    def start_lookup_prefetch(self, request: Request) -> None: ...
    def get_num_new_matched_tokens(
        self,
        request: Request,
        num_computed_tokens: int,
    ) -> tuple[int | None, bool]: ...
    def update_state_after_alloc(
        self,
        request: Request,
        blocks: KVCacheBlocks,
        num_external_tokens: int,
    ) -> None: ...
    def build_connector_meta(
        self,
        scheduler_output: SchedulerOutput,
    ) -> MooncakeStoreConnectorMetadata: ...
    def _apply_current_save_block_ids(
        self,
        meta: MooncakeStoreConnectorMetadata,
        scheduler_output: SchedulerOutput,
    ) -> None: ...
    def _reference_save_blocks(self, requests: list[ReqMeta]) -> None: ...
    def register_finished_lookahead_save(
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
    def _handle_boundary_state_offloads(
        self,
        offloads: dict[str, list[tuple[int, int, int]]],
        meta: MooncakeStoreConnectorMetadata,
    ) -> None: ...
    def update_connector_output(self, connector_output: KVConnectorOutput) -> None: ...
    def has_pending_push_work(self) -> bool: ...
    def reset_store(self) -> bool: ...
    kv_role: Literal['kv_producer'] | Literal['kv_both'] | Literal['kv_consumer'] | None
    load_async: Any
    lookup_async: Any
    enable_lookup: Any
    save_decode_cache: Any
    enable_kv_events: bool
    client: LookupKeyClient
    kv_cache_config: KVCacheConfig
    _store_group_ids: tuple[int, ...]
    _store_group_id_by_kv_cache_group_id: dict[int, int]
    _block_size: int
    _hash_block_size: int
    _boundary_state_group_ids: frozenset[int]
    _capacity_only: bool
    _store_coord: MooncakeStoreCoordinator | None
    enable_partial_hash_hits: bool
    _gpu_block_pool: BlockPool | None
    _num_workers: int
    _next_store_job_id: int
    _pinned_saves: dict[int, tuple[list[int], int]]
    load_specs: dict[str, LoadSpec]
    _request_trackers: dict[str, RequestTracker]
    _unfinished_requests: dict[str, tuple[Request, tuple[list[int], ...]]]
    _unfinished_request_ids: set[str]
    _load_failed_req_ids: set[str]
    _finished_partial_tail_metas: dict[str, ReqMeta]
    _finished_lookahead_metas: dict[str, ReqMeta]
