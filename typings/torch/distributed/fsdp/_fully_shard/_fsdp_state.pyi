# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.nn
from torch import Tensor
from logging import Logger
from torch._C import Event, device
from torch.nn.modules.module import Module
from torch.utils.hooks import RemovableHandle
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar
import torch
import torch.nn as nn
from torch.autograd.graph import _MultiHandle
from torch.distributed._composable_state import _State
from torch.distributed.fsdp._fully_shard._fsdp_api import MixedPrecisionPolicy
from torch.distributed.fsdp._fully_shard._fsdp_common import _dynamo_disable, TrainingState
from torch.distributed.fsdp._fully_shard._fsdp_param_group import FSDPCommContext, FSDPParamGroup
logger: Logger
_StateType = TypeVar('_StateType', bound=FSDPState)
class FSDPStateContext(Generic[_StateType]):
    def __init__(self) -> None: ...
    all_states: list[_StateType]
    iter_forward_root: _StateType | None
    post_backward_final_callback_queued: bool
    is_last_backward: bool
    post_optim_event: Event | None
class FSDPState(_State):
    _state_name: str = 'FSDP'
    def __init__(self) -> None: ...
    def _get_state_for_module(self, module: nn.Module) -> FSDPState | None: ...
    @property
    def _fsdp_param_group(self) -> FSDPParamGroup | None: ...
    def init(
        self,
        modules: tuple[nn.Module, ...],
        device: torch.device,
        mp_policy: MixedPrecisionPolicy,
        auto_reshard_after_forward: bool,
    ) -> None: ...
    def _root_pre_forward(
        self,
        module: nn.Module,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
    def _lazy_init(self) -> None: ...
    def _validate_no_duplicate_params(self) -> None: ...
    def _init_shared_state(self) -> None: ...
    def _init_fqns(self) -> None: ...
    @_dynamo_disable
    def _pre_forward(
        self,
        module: nn.Module,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
    @_dynamo_disable
    def _post_forward(self, module: nn.Module, input: Any, output: Any) -> Any: ...
    def _cast_forward_inputs(
        self,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
    def _cast_output_dtype(self, output: Any) -> Any: ...
    def _force_complete_incomplete_states(self, output: Any) -> Any: ...
    @_dynamo_disable
    def _pre_backward(self, grad: torch.Tensor) -> torch.Tensor: ...
    @_dynamo_disable
    def _root_post_backward_final_callback(self) -> None: ...
    def _register_pre_backward_hook(self, output: Any) -> Any: ...
    def _register_root_post_backward_final_callback(self) -> None: ...
    def _reset_iter_state(self) -> None: ...
    _fsdp_param_groups: list[FSDPParamGroup]
    _is_root: bool | None
    _state_ctx: FSDPStateContext[Any]
    _comm_ctx: FSDPCommContext
    _training_state: TrainingState
    _states_to_forward_prefetch: list[FSDPState]
    _states_to_backward_prefetch: list[FSDPState]
    _modules_to_run_forward: set[Module]
    _auto_reshard_after_forward: bool | None
    _modules: tuple[Module, ...]
    _device: device
    _device_handle: Any
    _mp_policy: MixedPrecisionPolicy
    _pre_forward_hook_handle: RemovableHandle
    _post_forward_hook_handle: RemovableHandle
def _get_module_fsdp_state(module: nn.Module) -> FSDPState | None: ...
class RegisterPreBackwardFunction(torch.autograd.Function):
    generate_vmap_rule: bool = ...
    @staticmethod
    def forward(state: FSDPState, output: torch.Tensor) -> Tensor: ...
    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None: ...
    @staticmethod
    def backward(ctx: Any, *grad_outputs: Any) -> Any: ...
    @staticmethod
    def jvp(ctx: Any, *grad_inputs: Any) -> Any: ...
def _register_group_forward_hooks(
    modules: Sequence[nn.Module],
    pre_hook: Callable[..., Any],
    post_hook: Callable[..., Any],
    modules_to_run: set[nn.Module],
    cast_output_dtype: Callable[[Any], Any],
) -> _MultiHandle: ...
