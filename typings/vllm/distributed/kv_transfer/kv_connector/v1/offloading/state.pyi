# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from typing import NamedTuple
from vllm.config import VllmConfig
from vllm.distributed.kv_transfer.kv_connector.v1.offloading.events import OffloadingEventGroupSpec
from vllm.v1.core.single_type_kv_cache_manager import SingleTypeKVCacheManager
from vllm.v1.kv_cache_interface import KVCacheConfig, ManagerConfig
from vllm.v1.kv_offload.base import OffloadingSpec, OffloadKey, ReqContext, RequestOffloadingContext
from vllm.v1.request import Request
logger: _VllmLogger
class GroupOffloadConfig(NamedTuple):
    group_idx: int
    tokens_per_block: int
    tokens_per_chunk: int
    hashes_per_chunk: int
    kv_event_group_spec: OffloadingEventGroupSpec
    sliding_window_size_in_chunks: int | None
    block_size: int
    manager_config: ManagerConfig
    requires_cow_source: bool = False
    @property
    def manager_cls(self) -> type[SingleTypeKVCacheManager]: ...
    def load_window_size_in_chunks(self, num_tokens: int) -> int | None: ...
def resolve_mamba_align_size(
    spec: OffloadingSpec,
    kv_cache_config: KVCacheConfig,
) -> int | None: ...
class SchedulerOffloadConfig(NamedTuple):
    kv_group_configs: tuple[GroupOffloadConfig, ...]
    blocks_per_chunk: int
    tokens_per_hash: int
    num_workers: int
    offload_prompt_only: bool
    supports_partial_tail: bool
    alignment_tokens: int | None = None
    retention_interval: int | None = None
    dcp_world_size: int = 1
    sync_load_budget_bytes: int = 0
    kv_bytes_per_token: int = 0
    num_hash_lookahead_tokens: int = 0
    cache_hit_alignment_tokens: int | None = None
    @property
    def supports_handoff(self) -> bool: ...
    @property
    def partial_tail_block_size(self) -> int: ...
    @classmethod
    def from_spec(
        cls,
        spec: OffloadingSpec,
        vllm_config: VllmConfig,
        kv_cache_config: KVCacheConfig,
    ) -> SchedulerOffloadConfig: ...
@dataclass(slots=True)
class RequestGroupState:
    offload_keys: list[OffloadKey] = field(default_factory=list)
    block_ids: list[int] = field(default_factory=list)
    num_hit_chunks: int = 0
    lookup_hit_end_chunk_idx: int = 0
@dataclass(slots=True)
class RequestOffloadState:
    config: SchedulerOffloadConfig
    req: Request
    req_context: ReqContext
    offloading_context: RequestOffloadingContext
    group_states: tuple[RequestGroupState, ...] = field(init=False)
    max_load_tokens: int | None = None
    max_offload_tokens: int | None = None
    num_locally_computed_tokens: int = 0
    transfer_jobs: set[int] = field(default_factory=set)
    deferred_lookup_start_time: float | None = None
    partial_tail_boundary: int | None = None
    load_key_ranges: list[tuple[int, int, OffloadKey]] = field(default_factory=list)
    finished_signaled: bool = False
    load_failed: bool = False
    def __post_init__(self) -> None: ...
    def update_offload_keys(self) -> None: ...
    def update_block_id_groups(self, new_block_id_groups: tuple[list[int], ...] | None) -> None: ...
    def storable_chunks(
        self,
        group_config: GroupOffloadConfig,
        group_state: RequestGroupState,
        num_offloadable_tokens: int,
    ) -> int: ...
    def num_offloadable_tokens(self, num_computed_tokens: int) -> int: ...
    def register_boundary_key(self, group_idx: int, boundary_tokens: int) -> OffloadKey: ...
    def update_num_hit_chunks(self, num_cached_tokens: int) -> None: ...
