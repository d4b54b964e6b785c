# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.model_loader.weight_cache.ipc_backends.base import (
    IPCBackendBase,
    StorageEntry,
    StorageRecord,
)
from vllm.model_executor.model_loader.weight_cache.ipc_backends.serial_utils import (
    SharedFileDescriptor,
)
from vllm.utils.vmm_driver import VmmDriver
class VmmAllocation:
    def __init__(
        self,
        size: int,
        device_index: int,
        shared_fd: SharedFileDescriptor | None = None,
    ) -> None: ...
    @property
    def __cuda_array_interface__(self) -> dict[Any, Any]: ...
    def tensor(self) -> torch.Tensor: ...
    def close(self) -> None: ...
    def _unmap(self) -> None: ...
    def _release_handle(self) -> None: ...
    def _free_reserved(self) -> None: ...
    def _finish_close(self) -> None: ...
    def __del__(self, _is_finalizing: Any = ...) -> None: ...
    device_index: int
    ptr: int
    handle: int
    mapped: bool
    fd: SharedFileDescriptor | None
    driver: VmmDriver
    size: int
@dataclass
class VmmStorage:
    fd: SharedFileDescriptor
    size: int
    byte_offset: int = 0
    def rebuild(self, device_index: int, cache: dict[Any, Any] | None = None) -> StorageRecord: ...
class VmmIPCBackend(IPCBackendBase):
    _ALIGNMENT: int = ...
    def __init__(self, max_allocation_bytes: int = ...) -> None: ...
    @classmethod
    def _plan_packs(cls, sizes: list[int], max_allocation_bytes: int) -> list[list[int]]: ...
    def materialize(self, storages: list[torch.UntypedStorage]) -> list[StorageRecord]: ...
    def export_storage(self, record: StorageRecord) -> StorageEntry: ...
    max_allocation_bytes: int
