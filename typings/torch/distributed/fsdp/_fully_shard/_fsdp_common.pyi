# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch._C._distributed_c10d import ProcessGroup
from typing import cast
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import auto, Enum
from typing import Any, TypeVar
from typing_extensions import ParamSpec
import torch
import torch.nn as nn
from torch.distributed.tensor import DeviceMesh, DTensor, Shard
from torch.distributed.tensor._dtensor_spec import DTensorSpec
from torch.distributed.fsdp._fully_shard._fsdp_api import DataParallelMeshDims
_P = ParamSpec('_P')
_R = TypeVar('_R')
def _dynamo_disable(func: Callable[_P, _R]) -> Callable[_P, _R]: ...
def _disable_functorch_if_active(func: Callable[_P, _R]) -> Callable[_P, _R]: ...
@dataclass
class DataParallelMeshInfo:
    mesh: DeviceMesh
    shard_mesh_dim: int | None = None
    replicate_mesh_dim: int | None = None
    dp_mesh_dims: DataParallelMeshDims | None = None
    spmd_mesh: DeviceMesh | None = field(default=None)
    is_spmd_mesh: bool = field(default=False, init=False)
    def __post_init__(self) -> None: ...
@dataclass
class FSDPMeshInfo(DataParallelMeshInfo):
    def __post_init__(self) -> None: ...
    shard_mesh_size = cast(int, ...)
    shard_process_group = cast(ProcessGroup, ...)
    shard_mesh_rank = cast(int, ...)
    reduce_scatter_process_group = cast(ProcessGroup | None, ...)
@dataclass
class DDPMeshInfo(DataParallelMeshInfo):
    def __post_init__(self) -> None: ...
    replicate_mesh_size = cast(int, ...)
    replicate_process_group = cast(ProcessGroup, ...)
    replicate_mesh_rank = cast(int, ...)
@dataclass
class HSDPMeshInfo(FSDPMeshInfo, DDPMeshInfo):
    def __post_init__(self) -> None: ...
class TrainingState(Enum):
    FORWARD = auto()
    PRE_BACKWARD = auto()
    POST_BACKWARD = auto()
    IDLE = auto()
def _raise_assert_with_print(*args: Any, **kwargs: Any) -> Any: ...
def _is_composable_with_fsdp(module: nn.Module) -> bool: ...
def _get_dim0_padded_size(tensor_size: torch.Size, dim0_factor: int) -> torch.Size: ...
def _chunk_with_empty(tensor: torch.Tensor, num_chunks: int, dim: int) -> list[torch.Tensor]: ...
def _get_dim_chunked_size(
    chunk: torch.Tensor,
    unchunked_size: torch.Size,
    dim: int,
) -> torch.Size: ...
def _from_local_no_grad(local_tensor: torch.Tensor, sharding_spec: DTensorSpec) -> DTensor: ...
def _to_dtype_if_needed(tensor: torch.Tensor, dtype: torch.dtype | None) -> torch.Tensor: ...
def _cast_fp_tensor(dtype: torch.dtype, x: torch.Tensor) -> torch.Tensor: ...
def is_bw() -> bool: ...
@dataclass
class ShardPlacementResult:
    placement: Shard | None
    mesh_info: FSDPMeshInfo
ShardPlacementFnResult = Shard | ShardPlacementResult | None
def resolve_shard_placement(
    result: ShardPlacementFnResult,
    default_mesh_info: FSDPMeshInfo,
) -> ShardPlacementResult: ...
