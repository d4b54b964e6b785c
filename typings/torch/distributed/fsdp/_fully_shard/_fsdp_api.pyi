# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
import torch
import torch.distributed as dist
_ReduceOp = dist.ReduceOp | dist.ReduceOp.RedOpType
@dataclass(frozen=True)
class MixedPrecisionPolicy:
    param_dtype: torch.dtype | None = None
    reduce_dtype: torch.dtype | None = None
    output_dtype: torch.dtype | None = None
    cast_forward_inputs: bool = True
class Comm(ABC):
    @abstractmethod
    def allocate(
        self,
        size: Sequence[int | torch.SymInt],
        *,
        dtype: torch.dtype,
        device: torch.device,
    ) -> torch.Tensor: ...
class AllGather(Comm):
    @abstractmethod
    def __call__(
        self,
        output_tensor: torch.Tensor,
        input_tensor: torch.Tensor,
        group: dist.ProcessGroup,
        async_op: bool = False,
    ) -> dist.Work | None: ...
class ReduceScatter(Comm):
    @abstractmethod
    def __call__(
        self,
        output_tensor: torch.Tensor,
        input_tensor: torch.Tensor,
        group: dist.ProcessGroup,
        op: _ReduceOp,
        async_op: bool = False,
    ) -> dist.Work | None: ...
@dataclass
class DataParallelMeshDims:
    shard: str | tuple[str, ...] | None = None
    replicate: str | tuple[str, ...] | None = None
    def __post_init__(self) -> None: ...
    @property
    def shard_names(self) -> tuple[str, ...]: ...
    @property
    def replicate_names(self) -> tuple[str, ...]: ...
@dataclass
class OffloadPolicy: ...
@dataclass
class CPUOffloadPolicy(OffloadPolicy):
    pin_memory: bool = True
