# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _ctypes import Array, CFuncPtr, _Pointer, _SimpleCData
from typing import Any, ClassVar, cast
import ctypes
import ctypes.util
from ctypes import Structure, Union, c_int, c_void_p
from enum import IntEnum
CU_FILE_HANDLE_TYPE_OPAQUE_FD: int
CU_FILE_SUCCESS: int
_CUFILEOP_BASE_ERR: int
class CUfileOpError(IntEnum):
    CU_FILE_SUCCESS = 0
    CU_FILE_DRIVER_NOT_INITIALIZED = cast(int, ...)
    CU_FILE_DRIVER_INVALID_PROPS = cast(int, ...)
    CU_FILE_DRIVER_UNSUPPORTED_LIMIT = cast(int, ...)
    CU_FILE_DRIVER_VERSION_MISMATCH = cast(int, ...)
    CU_FILE_DRIVER_VERSION_READ_ERROR = cast(int, ...)
    CU_FILE_DRIVER_CLOSING = cast(int, ...)
    CU_FILE_PLATFORM_NOT_SUPPORTED = cast(int, ...)
    CU_FILE_IO_NOT_SUPPORTED = cast(int, ...)
    CU_FILE_DEVICE_NOT_SUPPORTED = cast(int, ...)
    CU_FILE_NVFS_DRIVER_ERROR = cast(int, ...)
    CU_FILE_CUDA_DRIVER_ERROR = cast(int, ...)
    CU_FILE_CUDA_POINTER_INVALID = cast(int, ...)
    CU_FILE_CUDA_MEMORY_TYPE_INVALID = cast(int, ...)
    CU_FILE_CUDA_POINTER_RANGE_ERROR = cast(int, ...)
    CU_FILE_CUDA_CONTEXT_MISMATCH = cast(int, ...)
    CU_FILE_INVALID_MAPPING_SIZE = cast(int, ...)
    CU_FILE_INVALID_MAPPING_RANGE = cast(int, ...)
    CU_FILE_INVALID_FILE_TYPE = cast(int, ...)
    CU_FILE_INVALID_FILE_OPEN_FLAG = cast(int, ...)
    CU_FILE_DIO_NOT_SET = cast(int, ...)
    CU_FILE_INVALID_VALUE = cast(int, ...)
    CU_FILE_MEMORY_ALREADY_REGISTERED = cast(int, ...)
    CU_FILE_MEMORY_NOT_REGISTERED = cast(int, ...)
    CU_FILE_PERMISSION_DENIED = cast(int, ...)
    CU_FILE_DRIVER_ALREADY_OPEN = cast(int, ...)
    CU_FILE_HANDLE_NOT_REGISTERED = cast(int, ...)
    CU_FILE_HANDLE_ALREADY_REGISTERED = cast(int, ...)
    CU_FILE_DEVICE_NOT_FOUND = cast(int, ...)
    CU_FILE_INTERNAL_ERROR = cast(int, ...)
    CU_FILE_GETNEWFD_FAILED = cast(int, ...)
    CU_FILE_NVFS_SETUP_ERROR = cast(int, ...)
    CU_FILE_IO_DISABLED = cast(int, ...)
    CU_FILE_BATCH_SUBMIT_FAILED = cast(int, ...)
    CU_FILE_GPU_MEMORY_PINNING_FAILED = cast(int, ...)
    CU_FILE_BATCH_FULL = cast(int, ...)
    CU_FILE_ASYNC_NOT_SUPPORTED = cast(int, ...)
    CU_FILE_IO_MAX_ERROR = cast(int, ...)
class CUfileBoolConfigParameter(IntEnum):
    CUFILE_PARAM_PROPERTIES_USE_POLL_MODE = 0
    CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE = 1
    CUFILE_PARAM_FORCE_COMPAT_MODE = 2
    CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE = 3
    CUFILE_PARAM_EXECUTION_PARALLEL_IO = 4
    CUFILE_PARAM_PROFILE_NVTX = 5
    CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY = 6
    CUFILE_PARAM_USE_PCIP2PDMA = 7
    CUFILE_PARAM_PREFER_IO_URING = 8
    CUFILE_PARAM_FORCE_ODIRECT_MODE = 9
    CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION = 10
    CUFILE_PARAM_STREAM_MEMOPS_BYPASS = 11
class CUfileError_t(Structure):
    _fields_: ClassVar[list[tuple[str, type[c_int]]]] = ...
class _HandleUnion(Union):
    _fields_: ClassVar[list[tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]]] | tuple[str, type[_SimpleCData[Any]] | type[_Pointer[Any]] | type[CFuncPtr] | type[Union] | type[Structure] | type[Array[Any]], int]]] = ...
class CUfileDescr_t(Structure):
    _fields_: ClassVar[list[tuple[str, type]]] = ...
CUfileHandle_t = c_void_p
_lib: ctypes.CDLL | None
def _get_lib() -> ctypes.CDLL: ...
def _get_function(lib: ctypes.CDLL, name: str, min_version: str) -> Any: ...
def _check_error(err: CUfileError_t, func_name: str) -> None: ...
def cuFileSetParameterBool(param: CUfileBoolConfigParameter, value: bool) -> None: ...
def cuFileDriverOpen() -> None: ...
def cuFileDriverClose() -> None: ...
def cuFileBufRegister(dev_ptr: int, size: int, flags: int = 0) -> None: ...
def cuFileBufDeregister(dev_ptr: int) -> None: ...
def cuFileHandleRegister(fd: int) -> CUfileHandle_t: ...
def cuFileHandleDeregister(handle: CUfileHandle_t) -> None: ...
def _io_error(op: str, ret: int) -> RuntimeError: ...
def cuFileRead(
    handle: CUfileHandle_t,
    dev_ptr: int,
    size: int,
    file_offset: int = 0,
    buf_offset: int = 0,
) -> int: ...
def cuFileWrite(
    handle: CUfileHandle_t,
    dev_ptr: int,
    size: int,
    file_offset: int = 0,
    buf_offset: int = 0,
) -> int: ...
def open_for_gds(path: str, flags: int) -> int: ...
