# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
CAPACITY: dict[bool, tuple[tuple[int, int], ...]]
BALANCED_MAX_REQUESTS: int
MIN_SPLIT_TOKENS: int
def reducer_d_tiles(rows: int, device: torch.device) -> int: ...
def supported(heads: int, q: int, device: torch.device) -> bool: ...
class BalancedMla:
    def __init__(self, heads: int, device: torch.device, dcp: bool) -> None: ...
    def key(self, q: int, requests: int) -> tuple[int, int]: ...
    def require(self, q: int, requests: int) -> None: ...
    def plan(self, q: int, lengths: torch.Tensor) -> None: ...
    def decode(
        self,
        query: Any,
        cache: Any,
        block_table: Any,
        lengths: Any,
        scales: Any,
        out: Any,
        lse: Any = None,
        **dcp: Any,
    ) -> None: ...
    heads: int
    device: _torch__C_device
    dcp: bool
    cores: dict[Any, Any]
    plans: dict[Any, Any]
    workspace: Tensor
