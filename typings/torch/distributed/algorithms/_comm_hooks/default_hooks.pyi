# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
from torch._C._distributed_c10d import ProcessGroup
from typing import Any
import torch
import torch.distributed as dist
class DefaultState:
    __slots__ = ['process_group', 'world_size', 'gradient_predivide_factor', 'gradient_postdivide_factor']
    def __init__(self, process_group: dist.ProcessGroup) -> None: ...
    @staticmethod
    def _get_gradient_predivide_factor(world_size: int) -> float: ...
    process_group: ProcessGroup
    world_size: int
    gradient_predivide_factor: float
    gradient_postdivide_factor: float
class LowPrecisionState(DefaultState):
    __slots__ = ['parameter_type']
    def __init__(self, process_group: Any, parameter_type: Any = ...) -> None: ...
    parameter_type: Any
def _decompress(state: LowPrecisionState, grad: torch.Tensor) -> None: ...
def allreduce_hook(state: DefaultState, grad: torch.Tensor) -> None: ...
def reduce_scatter_hook(state: DefaultState, grad: torch.Tensor, output: torch.Tensor) -> None: ...
def _low_precision_hook(
    prec: torch.dtype,
    state: LowPrecisionState,
    grad: torch.Tensor,
    output: torch.Tensor | None,
) -> None: ...
def fp16_compress_hook(
    state: LowPrecisionState,
    grad: torch.Tensor,
    output: torch.Tensor | None = None,
) -> Any: ...
def bf16_compress_hook(
    state: LowPrecisionState,
    grad: torch.Tensor,
    output: torch.Tensor | None = None,
) -> Any: ...
