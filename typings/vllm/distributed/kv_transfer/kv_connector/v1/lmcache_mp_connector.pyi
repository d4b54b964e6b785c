# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import enum
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
import zmq  # type: ignore[import-not-found, import-untyped]
from vllm.config import KVTransferConfig, VllmConfig
from vllm.config.kv_transfer import KVCacheAccess
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    KVConnectorBase_V1,
    KVConnectorMetadata,
    KVConnectorRole,
)
from vllm.v1.attention.backend import AttentionMetadata
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.outputs import KVConnectorOutput
from lmcache.integration.vllm.vllm_multi_process_adapter import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    LMCacheMPSchedulerAdapter,
    LMCacheMPWorkerAdapter,
    LoadStoreOp,
)
_LMCACHE_PACKS_TOKEN_IDS: bool
def _pack_token_ids(token_ids: Sequence[int]) -> bytes: ...
def _make_load_store_op(token_ids: Sequence[int], **kwargs: Any) -> LoadStoreOp: ...
def _token_ids_kwargs(token_ids: Sequence[int]) -> dict[str, Any]: ...
from vllm.distributed.kv_events import KVCacheEvent
from vllm.distributed.kv_transfer.kv_connector.v1.metrics import (
    KVConnectorPromMetrics,
    KVConnectorStats,
    PromMetric,
    PromMetricT,
)
from vllm.forward_context import ForwardContext
from vllm.v1.core.kv_cache_manager import KVCacheBlocks
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.request import Request
logger: Any
def reformat_block_ids(block_ids: tuple[list[int], ...] | None) -> list[int]: ...
def extract_world_size_and_kv_rank(
    world_size: int,
    rank: int,
    vllm_config: VllmConfig,
) -> tuple[int, int]: ...
def create_scheduler_adapter(
    server_url: str,
    zmq_context: zmq.Context,
    vllm_config: VllmConfig,
    mq_timeout: float,
    heartbeat_interval: float,
) -> LMCacheMPSchedulerAdapter: ...
def create_worker_adapter(
    server_url: str,
    zmq_context: zmq.Context,
    vllm_config: VllmConfig,
    mq_timeout: float,
    heartbeat_interval: float,
) -> LMCacheMPWorkerAdapter: ...
class LMCacheMPRequestState(enum.Enum):
    PREFETCHING = enum.auto()
    WAITING_FOR_LOAD = enum.auto()
    READY = enum.auto()
@dataclass
class LMCacheMPRequestTracker:
    request_id: str
    all_token_ids: list[int]
    allocated_block_ids: list[int] = field(default_factory=list)
    num_scheduled_tokens: int = 0
    num_stored_blocks: int = 0
    num_vllm_hit_blocks: int = 0
    num_lmcache_hit_blocks: int = 0
    state: LMCacheMPRequestState = ...
    cache_salt: str = ''
    def __init__(self, request: Request) -> None: ...
    def needs_retrieve(self) -> bool: ...
    def is_ready_for_retrieving(self) -> bool: ...
    def increase_num_scheduled_tokens(self, num_new_tokens: int) -> None: ...
    def increase_num_stored_blocks(self, num_new_blocks: int) -> None: ...
    def append_block_ids(self, new_block_ids: list[int]) -> None: ...
    def __repr__(self) -> str: ...
    def __str__(self) -> str: ...
@dataclass(slots=True)
class LMCacheMPRequestMetadata:
    request_id: str
    direction: Literal['STORE', 'RETRIEVE']
    op: LoadStoreOp
    cache_salt: str = ''
    @staticmethod
    def GetStoreMetadata(
        tracker: LMCacheMPRequestTracker,
        blocks_in_chunk: int,
        vllm_block_size: int,
    ) -> LMCacheMPRequestMetadata | None: ...
    @staticmethod
    def GetRetrieveMetadata(
        tracker: LMCacheMPRequestTracker,
        blocks_in_chunk: int,
        vllm_block_size: int,
    ) -> LMCacheMPRequestMetadata | None: ...
class LMCacheMPConnectorMetadata(KVConnectorMetadata):
    def __init__(self) -> None: ...
    def add_request_metadata(self, request_metadata: LMCacheMPRequestMetadata) -> None: ...
    def __len__(self) -> int: ...
    def __str__(self) -> Any: ...
    def __repr__(self) -> Any: ...
    requests: list[LMCacheMPRequestMetadata]
class LMCacheMPConnectorUpstream(KVConnectorBase_V1):
    @classmethod
    def supports_lookahead_block_hashes(cls, kv_transfer_config: KVTransferConfig) -> bool: ...
    @classmethod
    def kv_cache_access(cls, kv_transfer_config: KVTransferConfig) -> KVCacheAccess: ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        role: KVConnectorRole,
        kv_cache_config: KVCacheConfig,
    ) -> None: ...
    @property
    def role(self) -> KVConnectorRole: ...
    def _get_connector_metadata(self) -> KVConnectorMetadata: ...
    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    def start_load_kv(self, forward_context: ForwardContext, **kwargs: Any) -> None: ...
    def wait_for_layer_load(self, layer_name: str) -> None: ...
    def save_kv_layer(
        self,
        layer_name: str,
        kv_layer: torch.Tensor,
        attn_metadata: AttentionMetadata,
        **kwargs: Any,
    ) -> None: ...
    def wait_for_save(self) -> None: ...
    def get_finished(
        self,
        finished_req_ids: set[str],
    ) -> tuple[set[str] | None, set[str] | None]: ...
    def get_block_ids_with_load_errors(self) -> set[int]: ...
    def shutdown(self) -> None: ...
    def get_kv_connector_stats(self) -> KVConnectorStats | None: ...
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
    def build_connector_meta(self, scheduler_output: SchedulerOutput) -> KVConnectorMetadata: ...
    def update_connector_output(self, connector_output: KVConnectorOutput) -> Any: ...
    def request_finished(
        self,
        request: Request,
        block_ids: list[int],
    ) -> tuple[bool, dict[str, Any] | None]: ...
    def take_events(self) -> Iterable[KVCacheEvent]: ...
    @classmethod
    def get_required_kvcache_layout(cls, vllm_config: VllmConfig) -> str | None: ...
    def get_finished_count(self) -> int | None: ...
    @classmethod
    def build_kv_connector_stats(
        cls,
        data: dict[str, Any] | None = None,
    ) -> KVConnectorStats | None: ...
    @classmethod
    def build_prom_metrics(
        cls,
        vllm_config: VllmConfig,
        metric_types: dict[type[PromMetric], type[PromMetricT]],
        labelnames: list[str],
        per_engine_labelvalues: dict[int, list[object]],
    ) -> KVConnectorPromMetrics | None: ...
    def _process_retrieve_requests(self, metadata: LMCacheMPConnectorMetadata) -> None: ...
    def _process_new_requests(
        self,
        scheduler_output: SchedulerOutput,
        metadata: LMCacheMPConnectorMetadata,
    ) -> None: ...
    def _process_cached_requests(
        self,
        scheduler_output: SchedulerOutput,
        metadata: LMCacheMPConnectorMetadata,
    ) -> None: ...
    def _report_block_allocation_deltas(self, scheduler_output: SchedulerOutput) -> None: ...
    def _get_request_tracker(self, request_id: str) -> LMCacheMPRequestTracker: ...
    def _get_or_create_request_tracker(self, request: Request) -> LMCacheMPRequestTracker: ...
    def _cleanup_request_tracker(self, request_id: str) -> None: ...
    scheduler_adapter: Any
    request_trackers: dict[str, LMCacheMPRequestTracker]
    worker_adapter: Any
    vllm_block_size: int
def _resolve_lmcache_mp_connector() -> type[KVConnectorBase_V1]: ...
LMCacheMPConnector: type[KVConnectorBase_V1]
