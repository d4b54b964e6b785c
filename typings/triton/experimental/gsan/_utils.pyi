# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from _ctypes import Array, _Pointer, _SimpleCData
from ctypes import _CFunctionType, c_int, c_int64
from typing import ClassVar
import ctypes
import torch  # type: ignore[import-not-found, import-untyped]
_DLPACK_CAPSULE_NAME: bytes
_DL_UINT: int
_DL_BITS_UINT8: int
_DL_LANES: int
_DL_CUDA: int
class _DLDevice(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type[c_int]]]] = ...
class _DLDataType(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type[_SimpleCData]]]] = ...
class _DLTensor(ctypes.Structure):
    _fields_: ClassVar[list[tuple[str, type]]] = ...
class _DLManagedTensor(ctypes.Structure): ...
_DLManagedTensorHandle: type[_Pointer[_DLManagedTensor]]
_DLManagedTensorDeleter: type[_CFunctionType]
_PyCapsuleNew: type[_CFunctionType]
_PyCapsule_New: _CFunctionType
_DLPACK_STATE: dict[int, object]
@_DLManagedTensorDeleter
def _dl_managed_tensor_deleter(dl_managed_tensor: _DLManagedTensorHandle) -> None: ...  # type: ignore[valid-type]
class _DLPackCudaPtrView:
    def __init__(self, data_ptr: int, numel: int, device_index: int) -> None: ...
    def __dlpack_device__(self) -> tuple[int, int]: ...
    def __dlpack__(self, stream: int | None = None) -> Any: ...
    @property
    def managed_tensor_ptr(self) -> int: ...
    _managed_tensor: _DLManagedTensor
    _shape: Array[c_int64]
    _strides: Array[c_int64]
def uint8_cuda_tensor_from_ptr(data_ptr: int, numel: int, device_index: int) -> torch.Tensor: ...
