# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor
def broadcast(tensor: Any, devices: Any = None, *, out: Any = None) -> list[Tensor]: ...
def broadcast_coalesced(
    tensors: Any,
    devices: Any,
    buffer_size: Any = 10485760,
) -> list[list[Tensor]]: ...
def reduce_add(inputs: Any, destination: Any = None) -> Any: ...
def reduce_add_coalesced(
    inputs: Any,
    destination: Any = None,
    buffer_size: Any = 10485760,
) -> Any: ...
def scatter(
    tensor: Any,
    devices: Any = None,
    chunk_sizes: Any = None,
    dim: Any = 0,
    streams: Any = None,
    *,
    out: Any = None,
) -> Any: ...
def gather(tensors: Any, dim: Any = 0, destination: Any = None, *, out: Any = None) -> Tensor: ...
