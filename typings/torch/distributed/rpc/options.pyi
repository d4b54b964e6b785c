# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
DeviceType = int | str | torch.device
def _to_device(device: DeviceType) -> torch.device: ...
def _to_device_map(
    device_map: dict[DeviceType, DeviceType],
) -> dict[torch.device, torch.device]: ...
def _to_device_list(devices: list[DeviceType]) -> list[torch.device]: ...
from torch._C._distributed_rpc import _TensorPipeRpcBackendOptionsBase
class TensorPipeRpcBackendOptions(_TensorPipeRpcBackendOptionsBase):
    def __init__(
        self,
        *,
        num_worker_threads: int = ...,
        rpc_timeout: float = ...,
        init_method: str = ...,
        device_maps: dict[str, dict[DeviceType, DeviceType]] | None = None,
        devices: list[DeviceType] | None = None,
        _transports: list[Any] | None = None,
        _channels: list[Any] | None = None,
    ) -> None: ...
    def set_device_map(self, to: str, device_map: dict[DeviceType, DeviceType]) -> None: ...
    def set_devices(self, devices: list[DeviceType]) -> None: ...
__all__ = ['TensorPipeRpcBackendOptions']
