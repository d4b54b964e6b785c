# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
submodules: list[str]
full_module_name: str
from torch.distributed.tensor import (
    DeviceMesh as DeviceMesh,
    distribute_module as distribute_module,
    distribute_tensor as distribute_tensor,
    DTensor as DTensor,
    empty as empty,
    full as full,
    init_device_mesh as init_device_mesh,
    ones as ones,
    Partial as Partial,
    Placement as Placement,
    rand as rand,
    randn as randn,
    Replicate as Replicate,
    Shard as Shard,
    zeros as zeros,
)
submodule: str
