# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._ops
from collections.abc import Callable
from torch._ops import OpOverload, _OpNamespace
from typing import Any
import contextlib
import torch
from torch import Tensor
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor import DTensor
from torch.distributed.tensor._dtensor_spec import TensorMeta
from torch.distributed.tensor.placement_types import Placement
aten: _OpNamespace
@contextlib.contextmanager
def loss_parallel() -> Any: ...
def _find_all_reduce_mesh_dim(placements: tuple[Placement, ...], dim: int) -> int: ...
def _cast_to_dtensor(
    tensor: Any,
    placements: tuple[Placement, ...],
    mesh: DeviceMesh,
) -> DTensor: ...
def _propagate_tensor_meta(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> TensorMeta: ...
def _log_softmax(x: Any, dim: Any, half_to_float: Any, mesh: Any, mesh_dim: Any) -> Any: ...
def _log_softmax_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
def _log_softmax_backward_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
def _nll_loss_forward(
    x: Tensor,
    target: Tensor,
    weight: Tensor | None,
    local_weight: Tensor | None,
    reduction: int,
    ignore_index: int,
    input_shape: torch.Size,
    channel_dim: int,
    mesh: DeviceMesh,
    mesh_dim: int,
) -> tuple[Tensor, Tensor]: ...
def _nll_loss_forward_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
def _nll_loss_and_log_softmax_backward(
    grad_output: Tensor,
    x: Tensor,
    target: Tensor,
    weight: Tensor | None,
    reduction: int,
    ignore_index: int,
    total_weight: Tensor,
    input_shape: torch.Size,
    channel_dim: int,
    mesh: DeviceMesh,
    mesh_dim: int,
) -> Tensor: ...
def _nll_loss_backward_handler(
    op_call: torch._ops.OpOverload,
    args: tuple[object, ...],
    kwargs: dict[str, object],
) -> object: ...
customized_loss_ops: dict[OpOverload[..., Any], Callable[..., object]]
def _enable_custom_loss_ops() -> None: ...
def _disable_custom_loss_ops() -> None: ...
__all__ = ['loss_parallel']
