# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from _queue import SimpleQueue
from threading import Thread
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.simple_kv_offload.cuda_mem_ops import BatchMemcpyParams
logger: _VllmLogger
O_DIRECT: Any | int
_ALIGNMENT: int
def _alloc_aligned(num_slots: int, bpb: int) -> torch.Tensor: ...
class DiskBackend:
    def __init__(self) -> None: ...
    def init(
        self,
        gpu_caches: dict[str, torch.Tensor],
        device: torch.device,
        load_stream: torch.cuda.Stream,
        store_stream: torch.cuda.Stream,
        disk_path: str,
        num_disk_slots: int,
        total_block_bytes: int,
        num_buffer_slots: int = 2,
        use_page_cache: bool = False,
    ) -> None: ...
    def launch_copy(
        self,
        src_blocks: list[int],
        dst_blocks: list[int],
        is_store: bool,
        event_idx: int,
        events_list: list[tuple[int, torch.Event]],
        wait_event: torch.Event | None = None,
    ) -> None: ...
    def shutdown(self) -> None: ...
    def _store_loop(self, device: torch.device, stream: torch.cuda.Stream) -> None: ...
    def _writev_slot(self, buf_slot: int, file_offset: int) -> None: ...
    def _readv_slot(self, buf_slot: int, file_offset: int) -> None: ...
    def _load_loop(self, device: torch.device, stream: torch.cuda.Stream) -> None: ...
    def _do_store(
        self,
        gpu_blocks: list[int],
        disk_slots: list[int],
        stream: torch.cuda.Stream,
    ) -> None: ...
    def _do_load(
        self,
        disk_slots: list[int],
        gpu_blocks: list[int],
        stream: torch.cuda.Stream,
    ) -> None: ...
    _store_params: BatchMemcpyParams | None
    _load_params: BatchMemcpyParams | None
    _load_stream: Stream | None
    _store_stream: Stream | None
    _store_queue: SimpleQueue[Any]
    _load_queue: SimpleQueue[Any]
    _store_thread: Thread | None
    _load_thread: Thread | None
    _shutdown: bool
    _fd: int
    _disk_path: str
    _total_block_bytes: int
    _store_buffer_caches: dict[str, Tensor]
    _load_buffer_caches: dict[str, Tensor]
    _store_slot_views: list[list[memoryview[int]]]
    _load_slot_views: list[list[memoryview[int]]]
    _per_tensor_bpb: list[int]
    _tensor_names: list[str]
    _num_buffer_slots: int
