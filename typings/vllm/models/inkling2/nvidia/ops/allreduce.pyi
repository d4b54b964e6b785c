# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
_NUM_LAMPORT_BUFFERS: int
_HIDDEN_SIZES: tuple[int, int]
def _multicast_memory(size: int, group: dist.ProcessGroup) -> Any: ...
class Inkling2AllReduceWorkspace:
    @classmethod
    def create(
        cls,
        group: dist.ProcessGroup,
        hidden_size: int,
    ) -> Inkling2AllReduceWorkspace | None: ...
    def __init__(self, group: dist.ProcessGroup, hidden_size: int) -> None: ...
    def max_tokens(self, two_shot: bool) -> int: ...
    def plan(self, num_tokens: int) -> list[tuple[bool, bool]]: ...
    world_size: int
    rank: int
    one_shot_max_tokens: tuple[int, int]
    two_shot_tokens: tuple[tuple[int, int], tuple[int, int]]
    buffer_bytes: int
    token_bytes: int
    buffer: Any
    multicast_ptr: Any
    local_ptr: Any
    buffer_ptrs: Any
    flags: Tensor
def all_reduce_conv_mix(
    workspace: Inkling2AllReduceWorkspace,
    x: torch.Tensor | None,
    combine: tuple[torch.Tensor, torch.Tensor] | None,
    conv_weight: torch.Tensor,
    cache: torch.Tensor,
    positions: torch.Tensor,
    block_table: torch.Tensor,
    seq_idx: torch.Tensor,
    slot_mapping: torch.Tensor,
    query_start: torch.Tensor,
    stream_offset: int,
    stream_width: int,
    conv_out: torch.Tensor,
    residual: torch.Tensor | None,
    addend: torch.Tensor | None,
    stack: torch.Tensor,
    last: torch.Tensor | None,
    queries: torch.Tensor,
    norm_weight: torch.Tensor | None,
    norm_eps: float,
    eps: float = 1e-06,
    two_shot: bool = False,
) -> torch.Tensor: ...
