# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.model_loader.weight_cache.ipc_backends.base import (
    IPCBackendBase,
    StorageEntry,
    StorageRecord,
)
@dataclass(slots=True)
class TensorEntry:
    ipc_args: tuple[Any, ...] | None = None
    cpu_tensor: torch.Tensor | None = None
    @classmethod
    def from_storage(cls, storage: torch.UntypedStorage) -> TensorEntry: ...
    def rebuild(self, device_index: int, cache: dict[Any, Any] | None = None) -> StorageRecord: ...
def export_tensor(record: StorageRecord) -> StorageEntry: ...
class TorchIPCBackend(IPCBackendBase):
    def materialize(self, storages: list[torch.UntypedStorage]) -> list[StorageRecord]: ...
    def export_storage(self, record: StorageRecord) -> StorageEntry: ...
