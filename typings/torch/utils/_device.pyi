# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import device as _torch__C_device
import functools
import torch
from torch.overrides import TorchFunctionMode
CURRENT_DEVICE: torch.device | None
@functools.lru_cache(1)
def _device_constructors() -> set[Any]: ...
class DeviceContext(TorchFunctionMode):
    def __init__(self, device: Any) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None: ...
    def __torch_function__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    device: _torch__C_device
    prev_mode: DeviceContext | None
    old_device: _torch__C_device | None
def device_decorator(device: Any, func: Any) -> Any: ...
def set_device(device: Any) -> Any: ...
