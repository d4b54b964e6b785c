# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.ec_transfer.ec_connector.cpu.worker import (
    descriptor_buffers as descriptor_buffers,
)
from typing import Any
from torch._C import Event, Stream, dtype  # type: ignore[import-not-found, import-untyped]
from typing import Literal
from vllm.distributed.ec_transfer.ec_connector.cpu.ec_shared_region import ECSharedRegion
from vllm.logger import _VllmLogger
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm._custom_ops import swap_blocks_batch as swap_blocks_batch
from vllm.distributed.ec_transfer.ec_connector.cpu.common import (
    ECCPUConnectorMetadata as ECCPUConnectorMetadata,
    ECCPUWorkerMetadata as ECCPUWorkerMetadata,
    create_ec_shared_region as create_ec_shared_region,
)
from vllm.distributed.ec_transfer.ec_connector.cpu.worker.descriptor_buffers import (
    DescriptorBufferPool as DescriptorBufferPool,
    DescriptorBuffers as DescriptorBuffers,
)
from vllm.distributed.parallel_state import (
    get_pcp_group as get_pcp_group,
    get_tensor_model_parallel_rank as get_tensor_model_parallel_rank,
)
from vllm.logger import init_logger as init_logger
from vllm.platforms import current_platform as current_platform
from vllm.utils.platform_utils import is_pin_memory_available as is_pin_memory_available
from vllm.config import VllmConfig as VllmConfig
logger: _VllmLogger
class ECCPUTransferDirection(Enum):
    HOST_TO_DEVICE = auto()
    DEVICE_TO_HOST = auto()
def _coalesce_runs(block_ids: Sequence[int]) -> tuple[np.ndarray, np.ndarray, np.ndarray]: ...
@dataclass(slots=True)
class Transfer:
    start_event: torch.Event
    end_event: torch.Event
    completions: list[str] | list[int]
    bufs: DescriptorBuffers
    stream: torch.Stream
    num_bytes: int
class ECCPUWorker:
    def __init__(self, vllm_config: VllmConfig) -> None: ...
    def _acquire_stream(self) -> torch.Stream: ...
    def _acquire_event(self) -> torch.Event: ...
    def _collect_finished(self, inflight: deque[Transfer], direction: str) -> list[Any]: ...
    def _pin_shared_region(self) -> None: ...
    def _submit_transfer(
        self,
        bufs: DescriptorBuffers,
        count: int,
        direction: ECCPUTransferDirection,
    ) -> None: ...
    def _shutdown_transfer_backend(self) -> None: ...
    def save_caches(
        self,
        encoder_cache: dict[str, torch.Tensor],
        mm_hash: str,
        connector_metadata: ECCPUConnectorMetadata,
    ) -> None: ...
    def flush_saves(self) -> None: ...
    def start_load_caches(
        self,
        encoder_cache: dict[str, torch.Tensor],
        connector_metadata: ECCPUConnectorMetadata,
    ) -> None: ...
    def build_connector_worker_meta(self) -> ECCPUWorkerMetadata | None: ...
    def shutdown(self) -> None: ...
    _region: ECSharedRegion
    _dtype: Literal['auto'] | Literal['half'] | Literal['float16'] | Literal['bfloat16'] | Literal['float'] | Literal['float32'] | dtype
    _is_save_rank: bool
    _buf_pool: DescriptorBufferPool
    _save_bufs: DescriptorBuffers | None
    _save_count: int
    _save_bytes: int
    _save_mm_hashes: list[str]
    _save_stream: Stream | None
    _inflight_saves: deque[Transfer]
    _inflight_loads: deque[Transfer]
    _stream_pool: list[Stream]
    _event_pool: list[Event]
