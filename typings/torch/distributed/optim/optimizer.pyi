# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from logging import Logger
from typing import Any
from torch.distributed.rpc import RRef
logger: Logger
class _FunctionalLocalOptimizer:
    def __init__(
        self,
        optim_cls: Any,
        local_params_rref: Any,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def step(self, autograd_ctx_id: int) -> None: ...
    _local_params: list[Any]
    optim: Any
class _LocalOptimizer:
    global_lock: LockType = ...
    def __init__(
        self,
        optim_cls: Any,
        local_params_rref: Any,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def step(self, autograd_ctx_id: Any) -> None: ...
    _local_params: list[Any]
    optim: Any
def _new_local_optimizer(
    optim_cls: Any,
    local_params_rref: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def _local_optimizer_step(local_optim_rref: Any, autograd_ctx_id: Any) -> None: ...
def _new_functional_local_optimizer(
    optim_cls: Any,
    local_params_rref: Any,
    *args: Any,
    **kwargs: Any,
) -> Any: ...
def _functional_local_optimizer_step(local_optim_rref: RRef, autograd_ctx_id: int) -> None: ...
def _wait_for_all(rpc_futs: Any) -> list[Any]: ...
class DistributedOptimizer:
    def __init__(
        self,
        optimizer_class: Any,
        params_rref: Any,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def step(self, context_id: Any) -> None: ...
    is_functional_optim: Any
    remote_optimizers: Any
__all__ = ['DistributedOptimizer']
