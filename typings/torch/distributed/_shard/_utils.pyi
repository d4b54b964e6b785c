# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
import torch
from torch.distributed._shard.metadata import ShardMetadata
DEPRECATE_MSG: str
def narrow_tensor_by_index(
    tensor: torch.Tensor,
    offsets: Sequence[int],
    sizes: Sequence[int],
) -> torch.Tensor: ...
def narrow_tensor(tensor: torch.Tensor, metadata: ShardMetadata) -> torch.Tensor: ...
