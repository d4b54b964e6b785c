# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
WORLD: int
class _DevicePointer:
    def __init__(self, ptr: int, nbytes: int) -> None: ...
    __cuda_array_interface__: dict[str, object]
class IndexCP:
    def __init__(
        self,
        rank: int,
        group: Any,
        device: torch.device,
        max_rows: int,
        max_width: int,
    ) -> None: ...
    def score_push(
        self,
        iq: torch.Tensor,
        index_cache: torch.Tensor,
        block_table: torch.Tensor,
        seq_lens: torch.Tensor,
        init_blocks: int,
        local_blocks: int,
        width: int,
        grid: int = 0,
        query_len: int = 4,
    ) -> torch.Tensor: ...
    rank: int
    device: _torch__C_device
    max_rows: int
    max_width: int
    score_ptrs: list[int]
    iq_ptrs: list[int]
    flag_ptrs: list[int]
    score_rcv: Tensor
    counts: Tensor
_CP: IndexCP | None
def init(device: torch.device, max_width: int) -> None: ...
def get() -> IndexCP | None: ...
