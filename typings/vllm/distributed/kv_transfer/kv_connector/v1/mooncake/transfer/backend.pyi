# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
import numpy as np
from numpy.typing import NDArray
class TransferOp(Enum):
    READ = 'read'
    WRITE = 'write'
class TransferState(Enum):
    COMPLETED = 'completed'
    FAILED = 'failed'
@dataclass(frozen=True)
class MemoryRegion:
    base_addr: int
    length: int
@dataclass(frozen=True)
class RangeRequest:
    local_addr: int
    remote_addr: int
    length: int
@dataclass(frozen=True)
class TransferEvent:
    state: TransferState
    error: str | None = None
@dataclass(frozen=True, slots=True)
class BatchTransferResult:
    num_ranges: int
    state: TransferState
    error: str | None = None
class TransferBackend(ABC):
    @property
    @abstractmethod
    def rpc_port(self) -> int: ...
    @abstractmethod
    def register_regions(self, regions: Sequence[MemoryRegion]) -> None: ...
    @abstractmethod
    def unregister_regions(self, regions: Sequence[MemoryRegion]) -> None: ...
    @abstractmethod
    def transfer(
        self,
        peer: str,
        op: TransferOp,
        ranges: Sequence[RangeRequest],
    ) -> list[TransferEvent]: ...
    @abstractmethod
    def transfer_sync_arrays(
        self,
        peer: str,
        op: TransferOp,
        local_addrs: NDArray[np.uint64],
        remote_addrs: NDArray[np.uint64],
        lengths: NDArray[np.uint64],
    ) -> BatchTransferResult: ...
    @abstractmethod
    def shutdown(self) -> None: ...
