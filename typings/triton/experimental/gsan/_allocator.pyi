# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from enum import IntEnum
from pathlib import Path
from types import ModuleType
from typing import Literal, overload
_THIS_DIR: Path
_GSAN_SOURCE_PATH: Path
class ShareableHandleType(IntEnum):
    POSIX_FILE_DESCRIPTOR = 1
    FABRIC = 8
@functools.lru_cache()
def _load_gsan_module() -> ModuleType: ...
@functools.lru_cache()
def _compile_gsan_allocator() -> str: ...
@functools.lru_cache()
def get_allocator() -> Any: ...
def configure(
    *,
    device_ranks: dict[int, int] | None = None,
    num_devices: int | None = None,
    rng_seed: int | None = None,
    clock_buffer_size: int | None = None,
    handle_type: ShareableHandleType | None = None,
) -> None: ...
def freeze_config() -> None: ...
def create_mem_pool() -> Any: ...
def gsan_malloc(size: int, device: int, stream: int = 0) -> int: ...
def gsan_free(ptr: int, device: int, size: int = 0, stream: int = 0) -> None: ...
def get_reserve_pointer() -> int: ...
def get_reserve_size() -> int: ...
def get_global_state_pointer() -> int: ...
def get_device_rank(device: int) -> int: ...
def get_runtime_state_layout(device: int) -> dict[str, int]: ...
@overload
def export_allocation_handles(
    ptr: int,
    handle_type: Literal[ShareableHandleType.POSIX_FILE_DESCRIPTOR],
) -> tuple[int, int, int]: ...
@overload
def export_allocation_handles(
    ptr: int,
    handle_type: Literal[ShareableHandleType.FABRIC],
) -> tuple[bytes, bytes, int]: ...
def export_allocation_memhandle_regions(ptr: int) -> tuple[int, int, int, int]: ...
@overload
def import_allocation_handles(
    real_handle: int,
    shadow_handle: int,
    alloc_size: int,
    device: int,
    handle_type: Literal[ShareableHandleType.POSIX_FILE_DESCRIPTOR],
) -> int: ...
@overload
def import_allocation_handles(
    real_handle: bytes,
    shadow_handle: bytes,
    alloc_size: int,
    device: int,
    handle_type: Literal[ShareableHandleType.FABRIC],
) -> int: ...
@overload
def export_runtime_state_handle(
    device: int,
    handle_type: Literal[ShareableHandleType.POSIX_FILE_DESCRIPTOR],
) -> tuple[int, int]: ...
@overload
def export_runtime_state_handle(
    device: int,
    handle_type: Literal[ShareableHandleType.FABRIC],
) -> tuple[bytes, int]: ...
@overload
def import_runtime_state_handle(
    handle: int,
    alloc_size: int,
    peer_device: int,
    device: int,
    handle_type: Literal[ShareableHandleType.POSIX_FILE_DESCRIPTOR],
) -> None: ...
@overload
def import_runtime_state_handle(
    handle: bytes,
    alloc_size: int,
    peer_device: int,
    device: int,
    handle_type: Literal[ShareableHandleType.FABRIC],
) -> None: ...
def free_allocation(ptr: int, device: int) -> None: ...
