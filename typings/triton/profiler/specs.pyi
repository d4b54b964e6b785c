# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from builtins import function
flops_by_device: dict[str, dict[str, function]]
amd_bps_by_arch: dict[str, float]
amd_fp8_flops_by_arch: dict[str, int]
def max_flops(device_type: Any, arch: Any, width: Any, num_sms: Any, clock_rate: Any) -> Any: ...
def max_bps(device_type: Any, arch: Any, bus_width: Any, memory_clock_rate: Any) -> Any: ...
