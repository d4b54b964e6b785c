# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.futures
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, no_type_check
import torch
import torch.distributed as dist
_FUNCTIONAL_OPTIM_STEP_METHOD_NAME: str
class _OptimizerHookState:
    __slots__ = ['functional_optimizer', 'params_to_optimize']
    def __init__(self, functional_optim: Any, params: Any = None) -> None: ...
    def _set_params_to_optimize(self, params: Any) -> None: ...
    def _check_valid_functional_optim(self) -> None: ...
    functional_optimizer: Any
    params_to_optimize: set[Any]
@dataclass
class _OptimInBackwardHookState:
    optim_stream: torch.Stream
    wait_for_optim_stream_enqueued: bool
@no_type_check
def _apply_optim_in_backward_hook(
    gradient_is_bucket_view: bool,
) -> Callable[[Any, dist.GradBucket], torch.futures.Future[torch.Tensor]]: ...
def _hook_then_optimizer(
    hook: Callable[[Any, dist.GradBucket], torch.futures.Future[torch.Tensor]],
    optimizer_state: _OptimizerHookState,
) -> Callable[[Any, dist.GradBucket], torch.futures.Future[torch.Tensor]]: ...
__all__ = []
