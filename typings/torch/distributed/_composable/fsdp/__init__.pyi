# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.fsdp import (
    CPUOffloadPolicy as CPUOffloadPolicy,
    MixedPrecisionPolicy as MixedPrecisionPolicy,
    OffloadPolicy as OffloadPolicy,
)
from torch.distributed._composable.fsdp.fully_shard import (
    FSDPModule as FSDPModule,
    fully_shard as fully_shard,
    register_fsdp_forward_method as register_fsdp_forward_method,
)
