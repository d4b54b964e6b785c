# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from typing_extensions import Self
import torch  # type: ignore[import-not-found, import-untyped]
def _ipc_heap() -> Any: ...
class _DeviceBytes:
    def __init__(self, ptr: int, nbytes: int) -> None: ...
    __cuda_array_interface__: dict[str, object]
class PeerBuffer:
    def __init__(
        self,
        nbytes: int,
        group: Any,
        rank: int,
        npes: int,
        device: torch.device,
    ) -> None: ...
    def kernel_args(self) -> dict[Any, Any]: ...
    def close(self) -> None: ...
    local: Any
    bytes: Tensor | Any
    rank: int
    _opened: list[int]
    addresses: Tensor
class SymmetricPeerBuffer:
    def __init__(self, nbytes: int, rank: int = 0, npes: int = 1, group: Any = None) -> None: ...
    def close(self) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None: ...
    rank: int
    npes: int
    group: Any
    _remote_bases: list[int]
    _safety_barrier_complete: bool
    storage: Tensor
    local_address: int
    addresses: Tensor
