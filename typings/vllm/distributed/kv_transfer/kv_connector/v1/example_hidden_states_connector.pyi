# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.distributed.kv_transfer.kv_connector.v1.base import (
    KVConnectorBase_V1,
    KVConnectorMetadata,
    KVConnectorRole,
    SupportsHMA,
)
from vllm.v1.attention.backend import AttentionMetadata
from vllm.v1.core.sched.output import SchedulerOutput
from vllm.v1.core.kv_cache_manager import KVCacheBlocks
from vllm.v1.kv_cache_interface import KVCacheConfig
from vllm.v1.request import Request
logger: _VllmLogger
def extract_from_kv_cache(
    kv_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    num_tokens: int,
) -> torch.Tensor: ...
def load_hidden_states(path: str) -> dict[str, torch.Tensor]: ...
def cleanup_hidden_states(path: str, keep_hidden_states: bool = False) -> None: ...
@dataclass(slots=True)
class PendingSave:
    req_id: str
    filename: str
    token_ids: torch.Tensor
    block_ids: list[int]
@dataclass
class ExampleHiddenStatesConnectorMetadata(KVConnectorMetadata):
    pending_saves: list[PendingSave] = field(default_factory=list)
    new_req_filenames: dict[str, str] = field(default_factory=dict)
class ExampleHiddenStatesConnector(KVConnectorBase_V1, SupportsHMA):
    def get_finished_count(self) -> int: ...
    @classmethod
    def _find_cache_kv_group_id(cls, kv_cache_config: KVCacheConfig | None) -> int: ...
    @staticmethod
    def _get_cache_block_size(
        vllm_config: VllmConfig,
        kv_cache_config: KVCacheConfig | None,
        cache_kv_group_id: int,
    ) -> int: ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        role: KVConnectorRole,
        kv_cache_config: KVCacheConfig,
    ) -> None: ...
    def _get_copy_stream(self) -> torch.cuda.Stream: ...
    def start_load_kv(self, *args: Any, **kwargs: Any) -> None: ...
    def wait_for_layer_load(self, layer_name: str) -> None: ...
    def wait_for_save(self) -> None: ...
    def _on_write_done(self, req_id: str, future: Future) -> None: ...
    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    @staticmethod
    def _write_tensors(
        tensors: dict[str, torch.Tensor],
        event: torch.cuda.Event,
        filename: str,
        lock_fd: int | None,
    ) -> None: ...
    def save_kv_layer(
        self,
        layer_name: str,
        kv_layer: torch.Tensor,
        attn_metadata: AttentionMetadata,
        **kwargs: Any,
    ) -> None: ...
    def _submit_async_write(self, pending: PendingSave) -> None: ...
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
    def request_finished(
        self,
        request: Request,
        block_ids: list[int],
    ) -> tuple[bool, dict[str, Any] | None]: ...
    def get_finished(
        self,
        finished_req_ids: set[str],
    ) -> tuple[set[str] | None, set[str] | None]: ...
    def request_finished_all_groups(
        self,
        request: Request,
        block_ids: tuple[list[int], ...],
    ) -> tuple[bool, dict[str, Any] | None]: ...
    @classmethod
    def get_required_kvcache_layout(cls, vllm_config: VllmConfig) -> str | None: ...
    _cache_kv_group_id: int
    _block_size: int
    _storage_path: Any
    cache_layers: list[str]
    num_hidden_states: int
    _pending_saves: dict[str, PendingSave]
    _request_filenames: dict[str, str]
    _kv_cache: Tensor | None
    _is_tp_rank_zero: bool
    _copy_stream: Stream | None
    _executor: ThreadPoolExecutor
    allow_custom_save_path: Any
    use_lock: Any
    _lock_fds: dict[str, int]
    _req_futures: dict[str, Future[Any]]
    _req_copy_events: dict[str, Event]
    _accumulated_finished_req_ids: set[str]
