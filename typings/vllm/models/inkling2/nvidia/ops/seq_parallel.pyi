# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
_MAX_CTAS: int
_FLAG_BYTES: int
_MAX_QUERIES: int
HALO_ROWS: int
class SeqParallel:
    def __init__(
        self,
        group: dist.ProcessGroup,
        hidden_size: int,
        max_tokens: int,
        tail_rows: int,
    ) -> None: ...
    def _view(self, offset: int, shape: tuple[int, ...]) -> torch.Tensor: ...
    def shard(self, num_tokens: int) -> tuple[int, int, int]: ...
    def partial(self, num_tokens: int) -> torch.Tensor: ...
    def gathered(self, num_queries: int, num_tokens: int) -> torch.Tensor: ...
    def reduce_scatter(self, num_tokens: int) -> tuple[torch.Tensor, int]: ...
    def pushed(self, num_tokens: int) -> tuple[torch.Tensor, int]: ...
    world_size: int
    rank: int
    min_tokens: int
    hidden_size: int
    max_tokens: int
    tail_rows: int
    slot_rows: int
    partial_offset: int
    gather_offset: int
    staging_offset: int
    memory: Any
    buffer: Any
    bases: Any
    push_bases: Tensor
    slot_bases: Tensor
    epochs: Tensor
    gather_slot: int
    gather_epochs: Tensor
