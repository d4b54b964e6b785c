# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed._shard.sharding_spec
import torch.distributed.rpc
from torch.distributed._shard.sharding_spec import ShardingSpec
from typing_extensions import Self
from _thread import LockType
from torch._C._distributed_c10d import ProcessGroup
from torch.distributed.rpc.api import RRef
from typing import Any
import weakref
from dataclasses import dataclass
from typing_extensions import deprecated
import torch
import torch.distributed as dist
import torch.distributed._shard.sharding_spec as shard_spec
from torch.distributed import rpc
from torch.distributed._shard._utils import DEPRECATE_MSG
from torch.distributed._shard.sharded_tensor.metadata import (
    ShardedTensorMetadata as ShardedTensorMetadata,
    TensorProperties as TensorProperties,
)
from torch.distributed._shard.sharded_tensor.shard import Shard as Shard
from collections.abc import Callable, Sequence
_sharded_tensor_lock: LockType
_sharded_tensor_current_id: int
_sharded_tensor_map: dict[int, weakref.ReferenceType[ShardedTensor]]
_SHARDED_OPS: dict[Callable[..., Any], Callable[..., Any]]
_CUSTOM_SHARDED_OPS: dict[Callable[..., Any], Callable[..., Any]]
def _register_remote_shards(
    sharded_tensor_id: int,
    rrefs: list[rpc.RRef[Shard]],
    rpc_rank: int,
) -> None: ...
class ShardedTensorBase(torch.Tensor):
    _sharding_spec: shard_spec.ShardingSpec
    _metadata: ShardedTensorMetadata
    _local_shards: list[Shard]
    def __new__(cls, sharding_spec: shard_spec.ShardingSpec, *size: Any, **kwargs: Any): ...
    def metadata(self) -> ShardedTensorMetadata: ...
    def local_shards(self) -> list[Shard]: ...
    @classmethod
    def _init_from_local_shards_and_global_metadata(
        cls,
        local_shards: list[Shard],
        sharded_tensor_metadata: ShardedTensorMetadata,
        sharding_spec: Any = None,
    ) -> ShardedTensorBase: ...
    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
class ShardedTensor(ShardedTensorBase):
    def __new__(cls, sharding_spec: shard_spec.ShardingSpec, *size: Any, **kwargs: Any) -> Self: ...
    def __init__(
        self,
        sharding_spec: shard_spec.ShardingSpec,
        *size: Any,
        dtype: Any = None,
        layout: Any = ...,
        requires_grad: Any = False,
        pin_memory: Any = False,
        memory_format: Any = ...,
        process_group: Any = None,
        init_rrefs: Any = False,
    ) -> None: ...
    def _prepare_init(self, process_group: Any = None, init_rrefs: Any = False) -> None: ...
    def _post_init(self) -> None: ...
    def __del__(self) -> None: ...
    def _init_rpc(self) -> None: ...
    def _get_preferred_device(self) -> torch.device: ...
    def gather(  # type: ignore[override]
        self,
        dst: int = 0,
        out: torch.Tensor | None = None,
        enforce_dtype: bool = False,
        dtype: torch.dtype | None = None,
    ) -> None: ...
    def cpu(self, memory_format: Any = ..., process_group: Any = None) -> ShardedTensor: ...
    def cuda(
        self,
        device: Any = None,
        non_blocking: Any = False,
        memory_format: Any = ...,
        process_group: Any = None,
    ) -> ShardedTensor: ...
    def to(self, *args: Any, **kwargs: Any) -> ShardedTensor: ...
    @classmethod
    def _normalize_pg(cls, process_group: dist.ProcessGroup | None) -> dist.ProcessGroup: ...
    @classmethod
    def _init_from_local_shards(
        cls,
        local_shards: list[Shard],
        *global_size: Any,
        process_group: Any = None,
        init_rrefs: Any = False,
    ) -> Any: ...
    @classmethod
    @deprecated(DEPRECATE_MSG, category=FutureWarning)
    def _init_from_local_tensor(
        cls,
        local_tensor: torch.Tensor,
        sharding_spec: shard_spec.ShardingSpec,
        *global_size: Sequence[int],
        process_group: dist.ProcessGroup | None = None,
        init_rrefs: Any = False,
    ) -> ShardedTensor: ...
    @classmethod
    def _init_from_local_shards_and_global_metadata(  # type: ignore[override]
        cls,
        local_shards: list[Shard],
        sharded_tensor_metadata: ShardedTensorMetadata,
        process_group: Any = None,
        init_rrefs: Any = False,
        sharding_spec: Any = None,
    ) -> ShardedTensor: ...
    def sharding_spec(self) -> shard_spec.ShardingSpec: ...
    @deprecated(DEPRECATE_MSG, category=FutureWarning)
    def reshard(self, resharding_spec: shard_spec.ShardingSpec) -> ShardedTensor: ...
    def local_tensor(self) -> torch.Tensor: ...
    @classmethod
    @deprecated(DEPRECATE_MSG, category=FutureWarning)
    def __torch_function__(
        cls,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    def is_pinned(self) -> bool: ...  # type: ignore[override]
    def _register_remote_shards(
        self,
        remote_shards: list[rpc.RRef[Shard]],
        rpc_rank: int,
    ) -> None: ...
    def remote_shards(self) -> dict[int, list[rpc.RRef[Shard]]]: ...
    def __hash__(self) -> Any: ...
    def __repr__(self) -> str: ...  # type: ignore[override]
    @dataclass
    class ProcessGroupState:
        local_rank: int
        global_rank: int
        local_world_size: int
        global_world_size: int
    def __getstate__(
        self,
    ) -> tuple[list[Shard], ShardedTensorMetadata, ShardedTensor.ProcessGroupState, ShardingSpec, Any]: ...
    def __setstate__(self, state: Any) -> None: ...
    _init_rrefs: Any
    _sharded_tensor_id: Any | None
    _process_group: ProcessGroup
    _remote_shards: dict[int, list[RRef[Shard]]]
def _create_tensor_from_params(
    *size: Any,
    local_device: Any,
    tensor_properties: TensorProperties,
) -> Any: ...
