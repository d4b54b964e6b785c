# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any, cast
from enum import Enum
def _enum_member(x: Any) -> Any: ...
import torch.distributed as _imported_dist
dist = _imported_dist
from torch.distributed.algorithms.ddp_comm_hooks import debugging_hooks as _imported_debugging
debugging = _imported_debugging
from torch.distributed.algorithms.ddp_comm_hooks import default_hooks as _imported_default
default = _imported_default
from torch.distributed.algorithms.ddp_comm_hooks import (
    optimizer_overlap_hooks as _imported_optimizer_overlap,
)
optimizer_overlap = _imported_optimizer_overlap
from torch.distributed.algorithms.ddp_comm_hooks import powerSGD_hook as _imported_powerSGD
powerSGD = _imported_powerSGD
from torch.distributed.algorithms.ddp_comm_hooks import quantization_hooks as _imported_quantization
quantization = _imported_quantization
def _ddp_comm_hook_wrapper(comm_hook: Any, model: Any, state: Any) -> None: ...
def _powerSGD_comm_hook_wrapper(
    comm_hook: Any,
    model: Any,
    state: Any,
    matrix_approximation_rank: Any,
    start_powerSGD_iter: Any = 1000,
) -> None: ...
class DDPCommHookType(Enum):
    ALLREDUCE = cast(Any, ...)
    FP16_COMPRESS = cast(Any, ...)
    BF16_COMPRESS = cast(Any, ...)
    QUANTIZE_PER_TENSOR = cast(Any, ...)
    QUANTIZE_PER_CHANNEL = cast(Any, ...)
    POWER_SGD = cast(Any, ...)
    POWER_SGD_RANK2 = cast(Any, ...)
    BATCHED_POWER_SGD = cast(Any, ...)
    BATCHED_POWER_SGD_RANK2 = cast(Any, ...)
    NOOP = cast(Any, ...)
def register_ddp_comm_hook(
    comm_hook_type: DDPCommHookType,
    model: Any,
    state: Any = None,
) -> None: ...
__all__ = ['DDPCommHookType', 'register_ddp_comm_hook']
