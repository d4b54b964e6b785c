# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable, Sequence
from typing import Any
import numpy as np
from numpy.typing import NDArray
from vllm.distributed.kv_transfer.kv_connector.v1.mooncake.transfer.backend import (
    BatchTransferResult,
    MemoryRegion,
    RangeRequest,
    TransferBackend,
    TransferEvent,
    TransferOp,
)
SESSION_METADATA: str
logger: _VllmLogger
class TransferEngineBackend(TransferBackend):
    def __init__(
        self,
        *,
        engine_cls: Callable[[], Any],
        hostname: str,
        protocol: str,
        device_name: str,
    ) -> None: ...
    @property
    def rpc_port(self) -> int: ...
    @property
    def engine(self) -> Any: ...
    def register_regions(self, regions: Sequence[MemoryRegion]) -> None: ...
    def unregister_regions(self, regions: Sequence[MemoryRegion]) -> None: ...
    def transfer(
        self,
        peer: str,
        op: TransferOp,
        ranges: Sequence[RangeRequest],
    ) -> list[TransferEvent]: ...
    def transfer_sync_arrays(
        self,
        peer: str,
        op: TransferOp,
        local_addrs: NDArray[np.uint64],
        remote_addrs: NDArray[np.uint64],
        lengths: NDArray[np.uint64],
    ) -> BatchTransferResult: ...
    def shutdown(self) -> None: ...
    _engine: Any
    _rpc_port: Any
    _array_write: Any | None
