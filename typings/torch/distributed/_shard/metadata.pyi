# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
from torch.distributed.remote_device import _remote_device
@dataclass
class ShardMetadata:
    __slots__ = ['shard_offsets', 'shard_sizes', 'placement']
    shard_offsets: list[int]
    shard_sizes: list[int]
    placement: _remote_device | None
    def __init__(
        self,
        shard_offsets: list[int],
        shard_sizes: list[int],
        placement: str | _remote_device | None = None,
    ) -> None: ...
    def __hash__(self) -> Any: ...
