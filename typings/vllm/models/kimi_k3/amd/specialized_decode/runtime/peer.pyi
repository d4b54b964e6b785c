# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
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
    def close(self) -> None: ...
    _heap: Any
    local: Any
    bytes: Tensor | Any
    rank: int
    _opened: list[int]
    addresses: Tensor
def tp_agree(ok: bool, group: Any) -> bool: ...
