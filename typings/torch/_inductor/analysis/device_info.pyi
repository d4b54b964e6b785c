# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from dataclasses import dataclass
import torch
log: Logger
@dataclass(frozen=True)
class DeviceInfo:
    tops: dict[torch.dtype | str, float]
    dram_bw_gbs: float
    dram_gb: float
    tops_sparsity_factor: int = 1
_device_mapping: dict[str, DeviceInfo]
def lookup_device_info(name: str) -> DeviceInfo | None: ...
def datasheet_tops(
    dtype: torch.dtype,
    is_tf32: bool = False,
    device_name: str | None = None,
) -> float | None: ...
def datasheet_dram_bw_gbs(device_name: str | None = None) -> float | None: ...
