# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device
import logging
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar
import torch
from torch.distributed import ProcessGroup, Work
from torch.distributed._shard.sharded_tensor import ShardMetadata
from torch.distributed._shard.sharded_tensor.metadata import ShardedTensorMetadata
from torch.distributed.tensor import _DTensorSpec
from torch.utils._pytree import KeyPath, TreeSpec
logger: logging.Logger
T = TypeVar('T')
@dataclass
class _TensorMeta:
    shape: torch.Size
    dtype: torch.dtype
    storage_offset: int
    stride: tuple[int, ...]
    nbytes: int
@dataclass
class _DTensorMeta:
    local: _TensorMeta
    spec: _DTensorSpec
@dataclass
class _ShardedTensorMeta:
    local_shards_meta: list[_TensorMeta]
    local_shards_shard_metadata: list[ShardMetadata]
    sharded_tensor_metadata: ShardedTensorMetadata
@dataclass
class _StateDictMeta:
    treespec: TreeSpec
    paths: list[KeyPath]
    non_tensor_leaves: list[object | _TensorMeta | _DTensorMeta | _ShardedTensorMeta]
@contextmanager
def _timeit(name: str) -> Generator[None, None, None]: ...
def _prepare_tensor(tensor: torch.Tensor) -> tuple[torch.Tensor, _TensorMeta]: ...
def _prepare_state_dict(
    state_dict: object,
    device: torch.device,
) -> tuple[_StateDictMeta, list[torch.Tensor]]: ...
def _cast_tensor(tensor: torch.Tensor, dtype: torch.dtype) -> torch.Tensor: ...
class PGTransport:
    def __init__(
        self,
        pg: ProcessGroup,
        timeout: timedelta,
        device: torch.device,
        state_dict: Callable[[], object] | None = None,
    ) -> None: ...
    def send_checkpoint(self, dst_ranks: list[int], state_dict: object) -> None: ...
    def recv_checkpoint(self, src_rank: int) -> object: ...
    _work: list[Work]
    _pg: ProcessGroup
    _timeout: timedelta
    _device: device
    _state_dict: Callable[[], object] | None
