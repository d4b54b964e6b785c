# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import Event, device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.v1.simple_kv_offload.copy_backend import DmaCopyBackend
from vllm.v1.simple_kv_offload.disk_backend import DiskBackend
from vllm.v1.simple_kv_offload.metadata import (
    SimpleCPUOffloadMetadata,
    SimpleCPUOffloadWorkerMetadata,
)
from vllm.v1.kv_cache_interface import KVCacheConfig
logger: _VllmLogger
class SimpleCPUOffloadWorker:
    def __init__(
        self,
        vllm_config: VllmConfig,
        kv_cache_config: KVCacheConfig | None,
        cpu_capacity_bytes: int,
        kv_offload_backend: str = 'cpu',
        disk_path: str | None = None,
        disk_capacity_bytes: int = 0,
        disk_buffer_slots: int = 2,
        use_page_cache: bool = False,
        num_cpu_blocks: int | None = None,
        cpu_hugepage_size: int | None = None,
    ) -> None: ...
    def register_kv_caches(self, kv_caches: dict[str, torch.Tensor]) -> None: ...
    def _resolve_num_cpu_blocks(self, capacity_bytes: int, bytes_per_block: int) -> int: ...
    def _init_disk_mode(
        self,
        unique_gpu_caches: dict[str, torch.Tensor],
        total_bytes_per_block: int,
        device: torch.device,
    ) -> None: ...
    def _init_cpu_mode(
        self,
        unique_gpu_caches: dict[str, torch.Tensor],
        total_bytes_per_block: int,
        device: torch.device,
    ) -> None: ...
    def _alloc_cpu_caches(
        self,
        unique_gpu_caches: dict[str, torch.Tensor],
        pin_memory: bool,
    ) -> dict[str, torch.Tensor]: ...
    def shutdown(self) -> None: ...
    def bind_connector_metadata(self, metadata: SimpleCPUOffloadMetadata) -> None: ...
    def clear_connector_metadata(self) -> None: ...
    def start_load_kv(self) -> None: ...
    def wait_for_save(self) -> None: ...
    def get_finished(
        self,
        finished_req_ids: set[str],
    ) -> tuple[set[str] | None, set[str] | None]: ...
    def build_connector_worker_meta(self) -> SimpleCPUOffloadWorkerMetadata | None: ...
    def handle_preemptions(self, kv_connector_metadata: SimpleCPUOffloadMetadata) -> None: ...
    def _flush_and_sync_all(self) -> None: ...
    def _poll_stream_events(self, is_store: bool) -> int: ...
    vllm_config: VllmConfig
    kv_cache_config: KVCacheConfig | None
    cpu_capacity_bytes: int
    _num_cpu_blocks_override: int | None
    disk_path: str | None
    disk_capacity_bytes: int
    disk_buffer_slots: int
    use_page_cache: bool
    disk_mode: bool
    cpu_hugepage_size: int | None
    gpu_kv_caches: dict[str, Tensor] | None
    cpu_kv_caches: dict[str, Tensor] | None
    device: _torch__C_device | None
    num_cpu_blocks: int
    load_stream: Stream | None
    store_stream: Stream | None
    _backend: DmaCopyBackend | DiskBackend | None
    _pinned_host_ranges: list[Tensor]
    _load_events: list[tuple[int, Event]]
    _store_events: list[tuple[int, Event]]
    _load_hwm: int
    _store_hwm: int
    _connector_metadata: SimpleCPUOffloadMetadata | None
    _load_event_to_reqs: dict[int, list[str]]
    _store_compute_done: Event | None
    _pending_load_event_indices: set[int]
    _pending_store_event_indices: set[int]
    _completed_store_events: dict[int, int]
