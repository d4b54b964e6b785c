# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nested import _internal as _internal
from typing import Any
import torch as torch
import torch.nn.functional as _imported_F
F = _imported_F
from torch import SymInt as SymInt, Tensor as Tensor
from torch._C import _add_docstr as _add_docstr, _nested as _nested  # type: ignore[attr-defined]
from torch.types import _device as _imported_Device
Device = _imported_Device
from torch.types import _dtype as _imported_DType
DType = _imported_DType
from torch.nested._internal.nested_tensor import _rebuild_njt as _rebuild_njt
def as_nested_tensor(
    ts: Tensor | list[Tensor] | tuple[Tensor, ...],
    dtype: DType | None = None,
    device: Device | None = None,
    layout: Any = None,
) -> Tensor: ...
to_padded_tensor: Any
def nested_tensor(
    tensor_list: Any,
    *,
    dtype: Any = None,
    layout: Any = None,
    device: Any = None,
    requires_grad: Any = False,
    pin_memory: Any = False,
) -> Tensor: ...
def narrow(
    tensor: Tensor,
    dim: int,
    start: int | Tensor,
    length: int | Tensor,
    layout: Any = ...,
) -> Tensor: ...
def nested_tensor_from_jagged(
    values: Tensor,
    offsets: Tensor | None = None,
    lengths: Tensor | None = None,
    jagged_dim: int | None = None,
    min_seqlen: int | None = None,
    max_seqlen: int | None = None,
) -> Tensor: ...
def masked_select(tensor: Tensor, mask: Tensor) -> Tensor: ...
__all__ = [
    'to_padded_tensor',
    'as_nested_tensor',
    'nested_tensor',
    'nested_tensor_from_jagged',
    'narrow',
    'masked_select',
]
