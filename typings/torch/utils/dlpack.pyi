# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from enum import IntEnum
from typing import Any
import torch
import enum
from torch._C import _to_dlpack as _imported_to_dlpack
to_dlpack = _imported_to_dlpack
from torch.types import Device as _Device
class DLDeviceType(enum.IntEnum):
    kDLCPU = (1,)
    kDLCUDA = (2,)
    kDLCUDAHost = (3,)
    kDLOpenCL = (4,)
    kDLVulkan = (7,)
    kDLMetal = (8,)
    kDLVPI = (9,)
    kDLROCM = (10,)
    kDLROCMHost = (11,)
    kDLExtDev = (12,)
    kDLCUDAManaged = (13,)
    kDLOneAPI = (14,)
    kDLWebGPU = (15,)
    kDLHexagon = (16,)
    kDLMAIA = (17,)
class ReadOnlyTensorWrapper(torch.Tensor):
    __dlpack_c_exchange_api__: object = ...
    _DLPACK_ALLOWED: frozenset[Callable[..., tuple[IntEnum, int]]] = ...
    @staticmethod
    def __new__(cls: Any, tensor: torch.Tensor) -> ReadOnlyTensorWrapper: ...
    @classmethod
    def __torch_function__(
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def __dlpack__(  # type: ignore[override]
        self,
        *,
        max_version: Any = None,
        stream: Any | None = ...,
        dl_device: tuple[IntEnum, int] | None = ...,
        copy: bool | None = ...,
    ) -> Any: ...
def from_dlpack(
    ext_tensor: Any,
    *,
    device: _Device | None = None,
    copy: bool | None = None,
) -> torch.Tensor: ...
__all__ = ['DLDeviceType', 'from_dlpack', 'ReadOnlyTensorWrapper']
