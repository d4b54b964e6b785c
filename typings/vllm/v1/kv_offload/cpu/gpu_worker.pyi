# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
from numpy import dtype, ndarray, unsignedinteger
from numpy._typing._nbit_base import _64Bit
from threading import Event as _threading_Event
from torch._C import Event  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.v1.kv_offload.base import (
    BlockIDsLoadStoreSpec,
    CanonicalKVCacheRef,
    CanonicalKVCaches,
    CanonicalPageMapping,
    DevicePointers,
    LoadStoreSpec,
    OffloadingWorker,
    TransferResult,
)
from vllm.v1.kv_offload.cpu.shared_offload_region import SharedOffloadRegion
logger: _VllmLogger
def _clear_pending_device_error() -> None: ...
def _select_swap_blocks_fn(
    layer_refs_per_group: list[list[CanonicalKVCacheRef]],
    gpu_to_cpu: bool,
    host_memory_is_pinned: bool = True,
) -> Any: ...
@dataclass(slots=True)
class Transfer:
    job_id: int
    stream: torch.cuda.Stream
    start_event: torch.Event
    end_event: torch.Event
    num_bytes: int
    batch_src: torch.Tensor
    batch_dst: torch.Tensor
    batch_sizes: torch.Tensor
    failed: bool = False
def compute_sub_block_ptrs(
    block_ids: np.ndarray,
    blocks_per_chunk: int,
    output: np.ndarray,
    tensor: torch.Tensor,
    skip_count: int = 0,
) -> None: ...
class CopyPlan(NamedTuple):
    frag_offsets_src: np.ndarray
    frag_offsets_dst: np.ndarray
    frag_sizes: np.ndarray
    total_bytes: int
    @property
    def num_frags(self) -> int: ...
def _build_copy_plan(ref: CanonicalKVCacheRef, gpu_to_cpu: bool) -> CopyPlan: ...
def _canonical_page_ids(
    block_ids: np.ndarray,
    blocks_per_chunk: int,
    count: int,
    skip_count: int,
) -> np.ndarray: ...
def _canonical_block_sizes(
    layer_refs_per_group: list[list[CanonicalKVCacheRef]],
    num_tensors: int,
) -> list[int]: ...
MAX_HOST_REGISTER_CHUNK_BYTES: int
MIN_HOST_REGISTER_SAVED_BYTES: int
def pin_mmap_region(
    region: SharedOffloadRegion,
    worker_slot_only: bool = False,
    should_stop: Callable[[], bool] | None = None,
    max_chunk_bytes: int | None = None,
    pace: float = 0.0,
) -> None: ...
def _new_descriptor_buffers(
    num_copy_ops: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
class SingleDirectionOffloadingHandler:
    def __init__(
        self,
        cpu_tensors: list[torch.Tensor],
        blocks_per_chunk: int,
        layer_refs_per_group: list[list[CanonicalKVCacheRef]],
        gpu_to_cpu: bool,
        canonical_layout: bool = False,
        host_memory_is_pinned: bool = True,
    ) -> None: ...
    def _estimate_max_copy_ops(self, group_sizes: Sequence[int]) -> int: ...
    def _fill_direct_ops(
        self,
        g_idx: int,
        device_ptrs: DevicePointers,
        dev_ptr_offset: int,
        cpu_block_ids: np.ndarray,
        group_size: int,
        cpu_skip_count: int,
        all_src: np.ndarray,
        all_dst: np.ndarray,
        all_sizes: np.ndarray,
        op_idx: int,
    ) -> tuple[int, int]: ...
    def _fill_canonical_ops(
        self,
        g_idx: int,
        device_ptrs: DevicePointers,
        dev_ptr_offset: int,
        cpu_block_ids: np.ndarray,
        group_size: int,
        cpu_skip_count: int,
        all_src: np.ndarray,
        all_dst: np.ndarray,
        all_sizes: np.ndarray,
        op_idx: int,
    ) -> tuple[int, int]: ...
    def _filter_writer_blocks(
        self,
        block_bases_src: np.ndarray,
        block_bases_dst: np.ndarray,
        mapping: CanonicalPageMapping,
        cpu_block_ids: np.ndarray,
        group_size: int,
        cpu_skip_count: int,
    ) -> tuple[np.ndarray, np.ndarray]: ...
    def transfer_async(
        self,
        job_id: int,
        device_ptrs: DevicePointers,
        cpu_spec: BlockIDsLoadStoreSpec,
    ) -> bool: ...
    def get_finished(self) -> list[TransferResult]: ...
    def wait(self, job_ids: set[int]) -> None: ...
    def shutdown(self) -> None: ...
    cpu_tensors: list[Tensor]
    gpu_to_cpu: bool
    layer_refs_per_group: list[list[CanonicalKVCacheRef]]
    _swap_blocks_batch: Any
    blocks_per_chunk: int
    _canonical_copy_plans: list[list[CopyPlan]] | None
    _fill_group_ops: Callable[..., tuple[int, int]]
    _scratch_bases_cpu: ndarray[tuple[int], dtype[unsignedinteger[_64Bit]]]
    _transfer_events: dict[int, Event]
    _transfers: deque[Transfer]
    _stream_pool: list[Stream]
    _event_pool: list[Event]
    _buffer_pool: list[tuple[Tensor, Tensor, Tensor]]
_PREFAULT_STEP_BYTES: int
_DEFERRED_PIN_CHUNK_BYTES: int
def _relax_stream_capture() -> None: ...
class CPUOffloadingWorker(OffloadingWorker):
    _setup_thread: threading.Thread | None = None
    def __init__(
        self,
        kv_caches: CanonicalKVCaches,
        blocks_per_chunk: int,
        num_cpu_chunks: int,
        mmap_region: SharedOffloadRegion | None = None,
        canonical_layout: bool = False,
        defer_host_setup: bool = False,
        prefault_shard: tuple[int, int] | None = None,
        pin_pace: float = 2.0,
    ) -> None: ...
    def start_deferred_setup(self) -> None: ...
    def is_ready(self) -> bool: ...
    def _host_setup(self) -> None: ...
    def submit_store(
        self,
        job_id: int,
        device_ptrs: DevicePointers,
        dst_spec: LoadStoreSpec,
    ) -> bool: ...
    def submit_load(
        self,
        job_id: int,
        src_spec: LoadStoreSpec,
        device_ptrs: DevicePointers,
        expedited: bool = False,
    ) -> bool: ...
    def get_finished(self) -> list[TransferResult]: ...
    def wait(self, job_ids: set[int]) -> None: ...
    def shutdown(self) -> None: ...
    _mmap_region: SharedOffloadRegion | None
    _pin_memory: bool
    _worker_slot_only: bool
    _defer_host_setup: bool
    _prefault_shard: tuple[int, int] | None
    _pin_pace: float
    _setup_stop: _threading_Event
    _ready: _threading_Event
    _device: int
    _store_handler: SingleDirectionOffloadingHandler
    _load_handler: SingleDirectionOffloadingHandler
    _expedited_load_handler: SingleDirectionOffloadingHandler
