# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import Module as _torch_nn_Module  # type: ignore[import-not-found, import-untyped]
from torch._C import device, device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.offloader.base import BaseOffloader
logger: _VllmLogger
@dataclass(slots=True)
class ParamInfo:
    name: str
    shape: tuple[int, ...]
    stride: tuple[int, ...]
    dtype: torch.dtype
    @property
    def key(self) -> tuple[str, tuple[int, ...], tuple[int, ...], torch.dtype]: ...
    @property
    def num_bytes(self) -> int: ...
class StaticBufferPool:
    def __init__(
        self,
        param_infos: list[ParamInfo],
        slot_capacity: int,
        device: torch.device,
    ) -> None: ...
    def get_buffer(
        self,
        name: str,
        shape: tuple[int, ...],
        stride: tuple[int, ...],
        dtype: torch.dtype,
        slot_idx: int,
    ) -> torch.Tensor: ...
    slot_capacity: int
    total_bytes: int
    _device: device
    _buffers: dict[tuple[Any, ...], list[Tensor]]
def _get_next_prefetch_index(index: int, prefetch_step: int, module_count: int) -> int: ...
class PrefetchOffloader(BaseOffloader):
    def __init__(
        self,
        group_size: int,
        num_in_group: int,
        prefetch_step: int,
        offload_params: set[str] | None = None,
        mode: str = 'cpu',
    ) -> None: ...
    def wrap_modules(
        self,
        modules_generator: Generator[nn.Module, None, None],
        prefix: str = '',
    ) -> list[nn.Module]: ...
    def _hook_module_forward(self, index: int, module: nn.Module) -> None: ...
    def _wait_for_layer(self, layer_idx: int) -> None: ...
    def sync_prev_onload(self) -> None: ...
    def _start_prefetch(self, layer_idx: int) -> None: ...
    def join_after_forward(self) -> None: ...
    def post_init(self) -> None: ...
    group_size: int
    num_in_group: int
    prefetch_step: int
    offload_params: set[str]
    mode: str
    copy_stream: Stream
    module_offloaders: list[_ModuleOffloader]
    buffer_pool: StaticBufferPool | None
    total_offloaded_bytes: int
class _ModuleOffloader:
    def __init__(
        self,
        mode: str,
        module: nn.Module,
        copy_stream: torch.cuda.Stream,
        whitelist_param_names: list[str],
        layer_idx: int,
    ) -> None: ...
    def post_init(self) -> None: ...
    def sync_cpu_storage(self) -> None: ...
    def get_param_infos(self) -> list[ParamInfo]: ...
    def assign_buffer_slot(self, pool: StaticBufferPool, slot_idx: int) -> None: ...
    def start_onload_to_static(self) -> None: ...
    mode: str
    module: Module
    device: _torch__C_device
    copy_stream: Stream
    layer_idx: int
    offloaded_bytes: int
    _copy_done_event: Event
    _event_valid_for_eager: bool
    _prefetch_in_capture: bool
    _buffer_pool: StaticBufferPool | None
    _buffer_slot_idx: int
    _param_offloaders: dict[str, _BaseParamOffloader]
class _BaseParamOffloader(ABC):
    _cpu_storage: torch.Tensor | None
    _gpu_buffer: torch.Tensor | None
    @staticmethod
    def create(
        mode: str,
        *,
        module: _torch_nn_Module = ...,
        param_name: str = ...,
    ) -> _BaseParamOffloader: ...
    def __init__(self, module: nn.Module, param_name: str) -> None: ...
    @property
    def _param(self) -> nn.Parameter: ...
    def post_init(self) -> Any: ...
    @abstractmethod
    def sync_cpu_storage(self) -> None: ...
    @abstractmethod
    def assign_static_buffer(self, gpu_buffer: torch.Tensor) -> None: ...
    _module: Module
    _param_name: str
    offloaded_bytes: int
class _CpuParamOffloader(_BaseParamOffloader):
    def __init__(self, module: nn.Module, param_name: str) -> None: ...
    def _offload_to_cpu_internal(self) -> None: ...
    def _update_cpu_storage_from_param(self) -> None: ...
    def assign_static_buffer(self, gpu_buffer: torch.Tensor) -> None: ...
    def sync_cpu_storage(self) -> None: ...
    def post_init(self) -> Any: ...
    _cpu_storage: Tensor | None
    _gpu_buffer: Tensor | None
    _param_deleted: bool
