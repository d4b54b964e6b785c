# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Sequence
import torch.cuda
SUM: int
def is_available(tensors: Any) -> bool: ...
def version() -> Any: ...
def unique_id() -> bytes: ...
def init_rank(num_ranks: Any, uid: Any, rank: Any) -> Any: ...
def _check_sequence_type(inputs: torch.Tensor | Sequence[torch.Tensor]) -> None: ...
def all_reduce(
    inputs: Any,
    outputs: Any = None,
    op: Any = ...,
    streams: Any = None,
    comms: Any = None,
) -> None: ...
def reduce(
    inputs: Sequence[torch.Tensor],
    output: torch.Tensor | Sequence[torch.Tensor] | None = None,
    root: int = 0,
    op: int = ...,
    streams: Sequence[torch.cuda.Stream] | None = None,
    comms: Any = None,
    *,
    outputs: Sequence[torch.Tensor] | None = None,
) -> None: ...
def broadcast(
    inputs: Sequence[torch.Tensor],
    root: int = 0,
    streams: Any = None,
    comms: Any = None,
) -> None: ...
def all_gather(
    inputs: Sequence[torch.Tensor],
    outputs: Sequence[torch.Tensor],
    streams: Any = None,
    comms: Any = None,
) -> None: ...
def reduce_scatter(
    inputs: Sequence[torch.Tensor],
    outputs: Sequence[torch.Tensor],
    op: int = ...,
    streams: Any = None,
    comms: Any = None,
) -> None: ...
__all__ = ['all_reduce', 'reduce', 'broadcast', 'all_gather', 'reduce_scatter']
