# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.xpu
from torch.xpu import (
    _utils as _utils,
    graphs as graphs,
    memory as memory,
    random as random,
    streams as streams,
)
from _thread import LockType, _local
import dataclasses
from ctypes import c_void_p
from functools import lru_cache
from typing import Any, NewType
import torch as torch
import torch._C
from torch._utils import _dummy_type as _dummy_type, _LazySeedTracker as _LazySeedTracker
from collections.abc import Callable
from torch.types import Device as Device
from torch.xpu._utils import _get_device_index as _get_device_index
from torch.xpu.graphs import (
    graph as graph,
    graph_pool_handle as graph_pool_handle,
    is_current_stream_capturing as is_current_stream_capturing,
    make_graphed_callables as make_graphed_callables,
    XPUGraph as XPUGraph,
)
from torch.xpu.streams import Event as Event, Stream as Stream
_initialized: bool
_tls: _local
_initialization_lock: LockType
_queued_calls: list[tuple[Callable[[], None], list[str]]]
_is_in_bad_fork: Any | Callable[[], bool]
_lazy_seed_tracker: _LazySeedTracker
default_generators: tuple[torch._C.Generator]
_cached_device_count: int | None
@dataclasses.dataclass
class _ZesDeviceInfo:
    device_handle: c_void_p
    subdevice_id: int | None = None
    is_integrated: bool = False
    temperature_handle: c_void_p | None = None
    frequency_handle: c_void_p | None = None
    power_handle: c_void_p | None = None
    engine_handle: c_void_p | None = None
    memory_handle: c_void_p | None = None
_cached_zes_device_infos: list[_ZesDeviceInfo]
_zes_sample_interval_ms: int
def _is_compiled() -> bool: ...
_XpuDeviceProperties = torch._C._XpuDeviceProperties
_exchange_device = torch._C._xpu_exchangeDevice
_maybe_exchange_device = torch._C._xpu_maybeExchangeDevice
def _parse_visible_devices(strict: Any = False) -> list[int]: ...
def _enum_zes_device_infos(visible_mask: list[int]) -> int: ...
def _raw_device_count_zes(visible_mask: list[int]) -> int: ...
def _device_count_zes() -> int: ...
def device_count() -> int: ...
def is_available() -> bool: ...
def is_bf16_supported(including_emulation: bool = True) -> bool: ...
def is_tf32_supported() -> bool: ...
def is_initialized() -> Any: ...
def _lazy_call(callable: Any, **kwargs: Any) -> None: ...
def init() -> None: ...
def _lazy_init() -> None: ...
class _DeviceGuard:
    def __init__(self, index: int) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, type: Any, value: Any, traceback: Any) -> Any: ...
    idx: int
    prev_idx: int
class device:
    def __init__(self, device: Any) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, type: Any, value: Any, traceback: Any) -> Any: ...
    idx: int
    prev_idx: int
class device_of(device):
    def __init__(self, obj: Any) -> None: ...
def set_device(device: Device) -> None: ...
def get_device_name(device: Device = None) -> str: ...
@lru_cache(None)
def get_device_capability(device: Device = None) -> dict[str, Any]: ...
def get_device_properties(device: Device = None) -> _XpuDeviceProperties: ...
def current_device() -> int: ...
def _get_device(device: int | str | torch.device) -> torch.device: ...
def can_device_access_peer(device: Device, peer: Device) -> bool: ...
class StreamContext:
    cur_stream: torch.xpu.Stream | None
    def __init__(self, stream: torch.xpu.Stream | None) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, type: Any, value: Any, traceback: Any) -> None: ...
    stream: Stream | None
    idx: int
    src_prev_stream: Stream
    dst_prev_stream: Stream
def stream(stream: torch.xpu.Stream | None) -> StreamContext: ...
def _set_stream_by_id(stream_id: Any, device_index: Any, device_type: Any) -> None: ...
def set_stream(stream: Stream) -> None: ...
def current_stream(device: Device = None) -> Stream: ...
def get_stream_from_external(data_ptr: int, device: Device = None) -> Stream: ...
def synchronize(device: Device = None) -> None: ...
def _sleep(cycles: int) -> None: ...
def get_arch_list() -> list[str]: ...
def get_gencode_flags() -> str: ...
def _get_generator(device: torch.device) -> torch._C.Generator: ...
def _set_rng_state_offset(offset: int, device: int | str | torch.device = 'xpu') -> None: ...
def _get_rng_state_offset(device: int | str | torch.device = 'xpu') -> int: ...
def _import_pyzes() -> Any: ...
def _get_pyzes_version() -> tuple[int, ...]: ...
def _zes_check(rc: int, msg: str) -> None: ...
def _zes_ensure_device_infos(device: int) -> None: ...
def _get_zes_temperature_handle(device: Device = None) -> c_void_p: ...
def temperature(device: Device = None) -> float: ...
def _get_zes_frequency_handle(device: Device = None) -> c_void_p: ...
def clock_rate(device: Device = None) -> float: ...
def _get_zes_power_handle(device: Device = None) -> c_void_p: ...
def power_draw(device: Device = None) -> float: ...
def _get_zes_engine_handle(device: Device = None) -> c_void_p: ...
def utilization(device: Device = None) -> float: ...
def _zes_get_memory_handle(device: Device = None) -> c_void_p: ...
def memory_usage(device: Device = None) -> float: ...
def device_memory_used(device: Device = None) -> int: ...
from torch.xpu.memory import (
    change_current_allocator as change_current_allocator,
    empty_cache as empty_cache,
    get_per_process_memory_fraction as get_per_process_memory_fraction,
    list_gpu_processes as list_gpu_processes,
    max_memory_allocated as max_memory_allocated,
    max_memory_reserved as max_memory_reserved,
    mem_get_info as mem_get_info,
    memory_allocated as memory_allocated,
    memory_reserved as memory_reserved,
    memory_snapshot as memory_snapshot,
    memory_stats as memory_stats,
    memory_stats_as_nested_dict as memory_stats_as_nested_dict,
    MemPool as MemPool,
    reset_accumulated_memory_stats as reset_accumulated_memory_stats,
    reset_peak_memory_stats as reset_peak_memory_stats,
    set_per_process_memory_fraction as set_per_process_memory_fraction,
    use_mem_pool as use_mem_pool,
    XPUPluggableAllocator as XPUPluggableAllocator,
)
from torch.xpu.random import (
    get_rng_state as get_rng_state,
    get_rng_state_all as get_rng_state_all,
    initial_seed as initial_seed,
    manual_seed as manual_seed,
    manual_seed_all as manual_seed_all,
    seed as seed,
    seed_all as seed_all,
    set_rng_state as set_rng_state,
    set_rng_state_all as set_rng_state_all,
)
_POOL_HANDLE = NewType('_POOL_HANDLE', tuple[int, int])
__all__ = [
    'Event',
    'Stream',
    'StreamContext',
    'XPUPluggableAllocator',
    'XPUGraph',
    'can_device_access_peer',
    'change_current_allocator',
    'clock_rate',
    'current_device',
    'current_stream',
    'default_generators',
    'device',
    'device_of',
    'device_count',
    'device_memory_used',
    'empty_cache',
    'get_arch_list',
    'get_device_capability',
    'get_device_name',
    'get_device_properties',
    'get_gencode_flags',
    'get_per_process_memory_fraction',
    'get_rng_state',
    'get_rng_state_all',
    'get_stream_from_external',
    'graph',
    'graph_pool_handle',
    'init',
    'initial_seed',
    'is_available',
    'is_bf16_supported',
    'is_current_stream_capturing',
    'is_initialized',
    'is_tf32_supported',
    'list_gpu_processes',
    'make_graphed_callables',
    'manual_seed',
    'manual_seed_all',
    'max_memory_allocated',
    'max_memory_reserved',
    'mem_get_info',
    'memory_allocated',
    'memory_reserved',
    'memory_snapshot',
    'memory_stats',
    'memory_stats_as_nested_dict',
    'memory_usage',
    'MemPool',
    'power_draw',
    'use_mem_pool',
    'reset_accumulated_memory_stats',
    'reset_peak_memory_stats',
    'seed',
    'seed_all',
    'set_device',
    'set_per_process_memory_fraction',
    'set_rng_state',
    'set_rng_state_all',
    'set_stream',
    'stream',
    'streams',
    'synchronize',
    'temperature',
    'utilization',
]
