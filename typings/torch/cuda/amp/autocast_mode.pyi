# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.amp
import torch.amp.autocast_mode
from typing_extensions import Self
from typing import Any
from typing_extensions import deprecated
import torch
@deprecated("`torch.cuda.amp.autocast(args...)` is deprecated. Please use `torch.amp.autocast('cuda', args...)` instead.")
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
@deprecated("`torch.cuda.amp.autocast_mode._cast(value, dtype)` is deprecated. Please use `torch.amp.autocast_mode._cast(value, 'cuda', dtype)` instead.")
def _cast(value: Any, dtype: Any) -> Any: ...
@deprecated("`torch.cuda.amp.custom_fwd(args...)` is deprecated. Please use `torch.amp.custom_fwd(args..., device_type='cuda')` instead.")
def custom_fwd(fwd: Any = None, *, cast_inputs: Any = None) -> Any: ...
@deprecated("`torch.cuda.amp.custom_bwd(args...)` is deprecated. Please use `torch.amp.custom_bwd(args..., device_type='cuda')` instead.")
def custom_bwd(bwd: Any) -> Any: ...
__all__ = ['autocast', 'custom_fwd', 'custom_bwd']
