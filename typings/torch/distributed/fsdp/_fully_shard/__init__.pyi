# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.fsdp._fully_shard import _fsdp_api as _fsdp_api, _fully_shard as _fully_shard
from torch.distributed.fsdp._fully_shard._fsdp_api import (
    CPUOffloadPolicy as CPUOffloadPolicy,
    DataParallelMeshDims as DataParallelMeshDims,
    MixedPrecisionPolicy as MixedPrecisionPolicy,
    OffloadPolicy as OffloadPolicy,
)
from torch.distributed.fsdp._fully_shard._fully_shard import (
    FSDPModule as FSDPModule,
    fully_shard as fully_shard,
    register_fsdp_forward_method as register_fsdp_forward_method,
    share_comm_ctx as share_comm_ctx,
    UnshardHandle as UnshardHandle,
)
__all__ = [
    'CPUOffloadPolicy',
    'DataParallelMeshDims',
    'FSDPModule',
    'fully_shard',
    'MixedPrecisionPolicy',
    'OffloadPolicy',
    'register_fsdp_forward_method',
    'UnshardHandle',
    'share_comm_ctx',
]
