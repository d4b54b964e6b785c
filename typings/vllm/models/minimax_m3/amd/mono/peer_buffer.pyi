# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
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
    local: Any
    _opened: list[int]
    addresses: Tensor
