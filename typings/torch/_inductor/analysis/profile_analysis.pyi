# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from torch._C import dtype as _torch__C_dtype
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Optional
import torch
from torch._inductor.analysis.device_info import DeviceInfo
from torch.utils._ordered_set import OrderedSet
log: Logger
ATEN_PREFIX: str
@dataclass
class ProfileEvent:
    category: str
    key: str
    self_device_time_ms: float
    count: float
ArgsType = tuple[tuple[Any, ...], dict[Any, Any]]
AdapterType = Callable[[tuple[Any, ...], tuple[Any, ...]], ArgsType]
adapters_map: dict[str, AdapterType]
def parse_list(lst: str) -> list[int]: ...
def register_adapter(aten: str | list[str]) -> Callable[[AdapterType], AdapterType]: ...
@register_adapter(['_slow_conv2d_forward'])
def _slow_conv2d_adapter(
    shapes: tuple[Any, ...],
    concrete: tuple[Any, ...],
) -> tuple[tuple[Any], dict[Any, Any]]: ...
@register_adapter(['convolution', '_convolution', 'cudnn_convolution', 'convolution_overrideable'])
def conv_adapter(
    shapes: tuple[Any, ...],
    concrete: tuple[Any, ...],
) -> tuple[tuple[Any], dict[Any, Any]]: ...
def default_adapter(
    shapes: tuple[Any],
    concrete: tuple[Any],
) -> tuple[tuple[Any], dict[Any, Any]]: ...
@register_adapter('addmm')
def addmm_adapter(
    shapes: tuple[Any],
    concrete: tuple[Any],
) -> tuple[tuple[Any], dict[Any, Any]]: ...
@register_adapter('bmm')
def bmm_adapter(shapes: tuple[Any], concrete: tuple[Any]) -> tuple[tuple[Any], dict[Any, Any]]: ...
@register_adapter('baddbmm')
def baddbmm_adapter(
    shapes: tuple[Any],
    concrete: tuple[Any],
) -> tuple[tuple[Any], dict[Any, Any]]: ...
@register_adapter('mm')
def mm_adapter(shapes: tuple[Any], concrete: tuple[Any]) -> tuple[tuple[Any], dict[Any, Any]]: ...
def _parse_kernel_name(name: str) -> str | None: ...
def _calculate_flops(event: dict[str, Any]) -> int: ...
def _get_size_from_string(type_string: str) -> int: ...
def _default_estimate_gb(event: dict[str, Any]) -> float: ...
def _estimate_gb(event: dict[str, Any]) -> float: ...
def _create_extern_mapping(data: dict[str, Any]) -> defaultdict[int, list[dict[str, Any]]]: ...
def _augment_trace_helper(data: dict[str, Any]) -> dict[str, Any]: ...
_dtype_map: dict[str, torch.dtype]
@dataclass(frozen=True)
class KernelStats:
    flops: int
    bw: float
    latency: float
    achieved_flops: float
    achieved_bandwidth: float
KernelNameMap = defaultdict[str, OrderedSet[KernelStats]]
@dataclass(frozen=False)
class Device:
    name: str
    index: int
    info: DeviceInfo | None
    stats: KernelNameMap
    def __repr__(self) -> str: ...
DeviceMap = dict[int, Device]
Table = tuple[list[str], dict[str, list[str]]]
class JsonProfile:
    _devices: DeviceMap
    def __init__(
        self,
        path: str,
        benchmark_name: str | None = None,
        dtype: torch.dtype | str | None = None,
    ) -> None: ...
    def convert_dtype(self, event: dict[str, Any]) -> torch.dtype | None: ...
    def _create_devices(self) -> None: ...
    def calculate_flops(self, event: dict[str, Any]) -> int: ...
    def estimate_gb(self, event: dict[str, Any]) -> float: ...
    def augment_trace(self) -> None: ...
    def _compute_stats(self) -> None: ...
    def _create_single_table(self, dev: Device) -> Table: ...
    def _create_tables(self, devs: DeviceMap) -> dict[int, Table]: ...
    def _combine_tables(
        self,
        table1: Table,
        table1_name: str,
        table2: Table,
        table2_name: str,
    ) -> Table: ...
    def report(self, other: Optional[JsonProfile] = None, name_limit: int = 40) -> str: ...
    def dump(self, out: str) -> None: ...
    def combine_with(self, other: JsonProfile) -> JsonProfile: ...
    path: str
    data: Any
    events: Any
    benchmark_name: str | None
    dtype: _torch__C_dtype | None
class ParseException(RuntimeError): ...
def main() -> None: ...
