# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype
from torch._ops import OpOverloadPacket, _OpNamespace
from typing import Any
import torch
from torch.utils._ordered_set import OrderedSet
aten: _OpNamespace
_FLOAT_TYPES: OrderedSet[dtype]
_VIEW_OPS: OrderedSet[OpOverloadPacket[..., Any]]
_CREATE_OPS: OrderedSet[OpOverloadPacket[..., Any]]
_IGNORE_OPS: OrderedSet[OpOverloadPacket[..., Any]]
def flops_to_ns(flops: float | int, dtype: torch.dtype, gpu_type: str | None = None) -> float: ...
def get_compute_time(
    func_packet: Any,
    args: Any,
    kwargs: Any,
    out: Any,
    out_dtypes: Any,
    node_meta: Any = None,
    gpu_type: Any = None,
) -> float: ...
def get_num_bytes(t: torch.Tensor) -> int: ...
def get_transfer_time(flat_args_kwargs: Any, flat_outs: Any, gpu_type: Any = None) -> float: ...
