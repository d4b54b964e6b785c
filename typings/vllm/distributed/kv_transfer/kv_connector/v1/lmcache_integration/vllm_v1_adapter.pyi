# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Literal, cast
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from lmcache.utils import _lmcache_nvtx_annotate  # type: ignore[attr-defined, import-not-found, import-untyped]
from lmcache.v1.cache_engine import LMCacheEngine  # type: ignore[attr-defined, import-not-found, import-untyped]
from lmcache.v1.config import LMCacheEngineConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    KVConnectorBase_V1,
    KVConnectorMetadata,
    KVConnectorRole,
)
from vllm.sampling_params import SamplingParams
from vllm.v1.attention.backend import AttentionMetadata
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.forward_context import ForwardContext
from vllm.multimodal.inputs import PlaceholderRange
from vllm.v1.core.kv_cache_manager import KVCacheManager
from vllm.v1.core.sched.output import NewRequestData
from vllm.v1.request import Request
logger: Any
@dataclass(slots=True)
class LoadSpec:
    vllm_cached_tokens: int
    lmcache_cached_tokens: int
    can_load: bool
@dataclass(slots=True)
class SaveSpec:
    skip_leading_tokens: int
    can_save: bool
@dataclass(slots=True)
class DisaggSpec:
    req_id: str
    receiver_id: str
    receiver_host: str
    receiver_init_port: int
    receiver_alloc_port: int
    is_last_prefill: bool = False
    num_transferred_tokens: int = 0
tmp_disagg_tracker: dict[str, DisaggSpec]
def extract_request_configs(sampling_params: SamplingParams) -> dict[Any, Any] | None: ...
@dataclass
class RequestTracker:
    req_id: str
    prompt_len: int
    token_ids: list[int]
    allocated_block_ids: list[int]
    num_saved_tokens: int = 0
    disagg_spec: DisaggSpec | None = None
    mm_hashes: list[str] | None = None
    mm_positions: list[PlaceholderRange] | None = None
    request_configs: dict[Any, Any] | None = None
    is_decode_phase = cast(bool, ...)
    skip_save: bool = False
    @_lmcache_nvtx_annotate
    @staticmethod
    def from_new_request(
        lmcache_config: LMCacheEngineConfig,
        new_request: NewRequestData,
        num_tokens_to_compute: int,
        lmcache_cached_tokens: int,
        skip_save: bool,
    ) -> RequestTracker: ...
    def update(
        self,
        new_token_ids: list[int],
        new_block_ids: tuple[list[int], ...] | None | list[int],
    ) -> None: ...
@dataclass
class ReqMeta:
    req_id: str
    token_ids: list[int]
    slot_mapping: torch.Tensor
    is_last_prefill: bool = False
    save_spec: SaveSpec | None = None
    load_spec: LoadSpec | None = None
    disagg_spec: DisaggSpec | None = None
    request_configs: dict[Any, Any] | None = None
    @staticmethod
    def from_request_tracker(
        tracker: RequestTracker,
        block_size: int,
        lmcache_chunk_size: int = 256,
        load_spec: LoadSpec | None = None,
        discard_partial_chunks: bool = True,
        save_decode_cache: bool = False,
    ) -> ReqMeta | None: ...
def need_gpu_interim_buffer(lmcache_config: LMCacheEngineConfig) -> bool: ...
def _calculate_mtp_layers(vllm_config: Any) -> Any: ...
def _init_lmcache_engine(
    lmcache_config: LMCacheEngineConfig,
    vllm_config: VllmConfig,
) -> LMCacheEngine: ...
@dataclass
class LMCacheConnectorMetadata(KVConnectorMetadata):
    requests: list[ReqMeta] = field(default_factory=list)
    lookup_requests_in_step: list[str] = field(default_factory=list)
    @_lmcache_nvtx_annotate
    def add_request(self, req_meta: ReqMeta) -> None: ...
class LMCacheConnectorV1Impl:
    def __init__(
        self,
        vllm_config: VllmConfig,
        role: KVConnectorRole,
        parent: KVConnectorBase_V1,
    ) -> None: ...
    def get_inference_info(self) -> dict[Any, Any]: ...
    def get_inference_version(self) -> str: ...
    @_lmcache_nvtx_annotate
    def _init_kv_caches_from_forward_context(self, forward_context: ForwardContext) -> None: ...
    def bind_connector_metadata(self, metadata: KVConnectorMetadata) -> None: ...
    @_lmcache_nvtx_annotate
    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    @_lmcache_nvtx_annotate
    def start_load_kv(self, forward_context: ForwardContext, **kwargs: Any) -> None: ...
    @_lmcache_nvtx_annotate
    def wait_for_layer_load(self, layer_name: str) -> None: ...
    @_lmcache_nvtx_annotate
    def save_kv_layer(
        self,
        layer_name: str,
        kv_layer: torch.Tensor,
        attn_metadata: AttentionMetadata,
        **kwargs: Any,
    ) -> None: ...
    @_lmcache_nvtx_annotate
    def wait_for_save(self) -> None: ...
    @_lmcache_nvtx_annotate
    def get_finished(
        self,
        finished_req_ids: set[str],
    ) -> tuple[set[str] | None, set[str] | None]: ...
    @_lmcache_nvtx_annotate
    def get_num_new_matched_tokens(
        self,
        request: Request,
        num_computed_tokens: int,
    ) -> int | None: ...
    @_lmcache_nvtx_annotate
    def update_state_after_alloc(self, request: Request, num_external_tokens: int) -> None: ...
    @_lmcache_nvtx_annotate
    def build_connector_meta(self, scheduler_output: SchedulerOutput) -> KVConnectorMetadata: ...
    @_lmcache_nvtx_annotate
    def request_finished(
        self,
        request: Request,
        block_ids: list[int],
    ) -> tuple[bool, dict[str, Any] | None]: ...
    _parent: KVConnectorBase_V1
    _vllm_config: VllmConfig
    kv_role: Literal['kv_producer'] | Literal['kv_both'] | Literal['kv_consumer'] | None
    worker_count: int
    config: Any
    async_loading: Any
    layerwise_retrievers: list[Generator[Tensor | None, None, None]]
    layerwise_storers: list[Generator[Any, None, None]]
    _stats_monitor: Any
    lookup_client: Any
    _unfinished_requests: dict[str, Request]
    _lookup_requests_in_step: list[str]
    lmcache_engine: Any | None
    use_layerwise: Any
    enable_blending: Any
    blender: Any
    lookup_server: Any
    offload_server: Any
    kv_caches: dict[str, Tensor]
    _block_size: int
    load_specs: dict[str, LoadSpec]
    kv_cache_manager: KVCacheManager | None
    _request_trackers: dict[str, RequestTracker]
    _discard_partial_chunks: Any | bool
    _lmcache_chunk_size: Any
    _save_decode_cache: Any
    skip_last_n_tokens: Any
    num_layers: int
    current_layer: int
    force_skip_save: bool
    _requests_priority: dict[str, int]
    api_server: Any
    plugin_launcher: Any
