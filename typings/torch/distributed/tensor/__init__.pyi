# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.tensor import (
    _api as _api,
    _dtensor_spec as _dtensor_spec,
    placement_types as placement_types,
)
import torch as torch
import torch.distributed.tensor._ops
from torch.distributed.device_mesh import (
    DeviceMesh as DeviceMesh,
    init_device_mesh as init_device_mesh,
)
from torch.distributed.tensor._api import (
    distribute_module as distribute_module,
    distribute_tensor as distribute_tensor,
    DTensor as DTensor,
    empty as empty,
    full as full,
    linspace as linspace,
    logspace as logspace,
    ones as ones,
    rand as rand,
    randn as randn,
    zeros as zeros,
)
from torch.distributed.tensor.placement_types import (
    _StridedShard as _StridedShard,
    Partial as Partial,
    Placement as Placement,
    Replicate as Replicate,
    Shard as Shard,
)
from torch.distributed.tensor._dtensor_spec import DTensorSpec as _imported__DTensorSpec
_DTensorSpec = _imported__DTensorSpec
from torch._higher_order_ops.print import _register_dtensor_impl as _register_dtensor_impl
__all__ = [
    'DTensor',
    'distribute_tensor',
    'distribute_module',
    'Shard',
    'Replicate',
    'Partial',
    'Placement',
    'ones',
    'empty',
    'full',
    'linspace',
    'logspace',
    'rand',
    'randn',
    'zeros',
]
