# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.amp
import torch.amp.autocast_mode
from typing_extensions import Self
from typing import Any
from typing_extensions import deprecated
import torch
@deprecated("`torch.cpu.amp.autocast(args...)` is deprecated. Please use `torch.amp.autocast('cpu', args...)` instead.")
class autocast(torch.amp.autocast_mode.autocast):
    def __new__(
        cls,
        enabled: bool = True,
        dtype: torch.dtype = ...,
        cache_enabled: bool = True,
    ) -> Self: ...
    def __init_subclass__(cls) -> None: ...
    def __init__(
        self,
        enabled: bool = True,
        dtype: torch.dtype = ...,
        cache_enabled: bool = True,
    ) -> None: ...
    def __enter__(self) -> Any: ...
    def __exit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> Any: ...
    def __call__(self, func: Any) -> Any: ...
__all__ = ['autocast']
