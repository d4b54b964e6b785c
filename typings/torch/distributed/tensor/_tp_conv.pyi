# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from typing import Any
from torch._ops import _OpNamespace
import torch
aten: _OpNamespace
def _requires_data_exchange(padding: Any, dim_map: Any) -> bool: ...
def _is_supported(
    input_size: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
) -> bool: ...
def _ring_send_recv_construct(
    in_tensor: Any,
    d1: Any,
    d2: Any,
    left: Any,
    right: Any,
    rank: Any,
    size: Any,
) -> Any: ...
def _ring_send_recv_aggregate(
    grad_in_tensor: Any,
    d1: Any,
    d2: Any,
    left: Any,
    right: Any,
    rank: Any,
    size: Any,
) -> None: ...
def tp_convolution(
    op_call: torch._ops.OpOverload,
    local_tensor_args: tuple[object, ...],
    local_tensor_kwargs: dict[str, object],
    dim_map: list[int],
) -> object: ...
def tp_convolution_backward(
    op_call: torch._ops.OpOverload,
    local_tensor_args: tuple[object, ...],
    local_tensor_kwargs: dict[str, object],
    dim_map: list[int],
) -> object: ...
def convolution_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
def convolution_backward_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
