# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import ABC, abstractmethod
from torch.distributed.algorithms.ddp_comm_hooks.optimizer_overlap_hooks import _OptimizerHookState
from torch.distributed.fsdp import FullyShardedDataParallel
from torch.nn.parallel import DistributedDataParallel
from torch.optim import Optimizer
_registered_overlapped_optims: dict[type, type]
def register_overlapped(optim_cls: Any): ...
class OverlappedOptimizer(ABC):
    def __init__(self, optim_cls: type) -> None: ...
    @abstractmethod
    def register_ddp(self, ddp: DistributedDataParallel) -> None: ...
    @abstractmethod
    def register_fsdp(self, fsdp: FullyShardedDataParallel) -> None: ...
    optim_cls: type
@register_overlapped(Optimizer)
class _OverlappedStandardOptimizer(OverlappedOptimizer):
    def __init__(
        self,
        optim_cls: type,
        params: Any,
        *optim_args: Any,
        **optim_kwargs: Any,
    ) -> None: ...
    def register_ddp(self, ddp_inst: DistributedDataParallel) -> None: ...
    def register_fsdp(self, fsdp: FullyShardedDataParallel) -> None: ...
    _opt_hook_state: _OptimizerHookState
def _as_overlapped_optim(optim_cls: type, params: Any, *args: Any, **kwargs: Any) -> Any: ...
