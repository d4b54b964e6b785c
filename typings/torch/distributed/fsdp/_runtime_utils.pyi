# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from logging import Logger
from collections.abc import Callable
from enum import auto, Enum
from typing import Any, no_type_check
import torch
import torch.nn as nn
from torch.distributed.fsdp._common_utils import _FSDPState
from torch.distributed.fsdp._flat_param import FlatParameter, FlatParamHandle, HandleTrainingState
logger: Logger
HOMOGENEOUS_ATTR_NAMES: tuple[str, str, str]
class _PrefetchMode(Enum):
    BACKWARD = auto()
    FORWARD = auto()
def _get_fsdp_root_states_with_modules(
    module: nn.Module,
) -> tuple[list[_FSDPState], list[nn.Module]]: ...
def _get_fsdp_root_states(module: nn.Module) -> list[_FSDPState]: ...
def _is_fsdp_root(state: _FSDPState, module: nn.Module) -> bool: ...
@no_type_check
def _lazy_init(state: _FSDPState, root_module: nn.Module) -> _FSDPState: ...
def _check_flat_params_on_expected_device(state: _FSDPState, module: nn.Module) -> None: ...
@no_type_check
def _share_state_and_init_handle_attrs(root_state: _FSDPState, root_module: nn.Module) -> None: ...
@no_type_check
def _init_streams(state: _FSDPState) -> None: ...
@no_type_check
def _unshard(
    state: _FSDPState,
    handle: FlatParamHandle,
    unshard_stream: torch.Stream,
    pre_unshard_stream: torch.Stream,
) -> None: ...
@no_type_check
def _reshard(
    state: _FSDPState,
    handle: FlatParamHandle,
    free_unsharded_flat_param: bool,
) -> None: ...
def _unshard_grads(handle: FlatParamHandle | None) -> None: ...
def _reshard_grads(handle: FlatParamHandle | None) -> None: ...
@no_type_check
def _pre_forward(
    state: _FSDPState,
    handle: FlatParamHandle | None,
    unshard_fn: Callable[..., Any],
    module: nn.Module,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
@no_type_check
def _pre_forward_unshard(state: _FSDPState, handle: FlatParamHandle | None) -> None: ...
@no_type_check
def _post_forward(
    state: _FSDPState,
    handle: FlatParamHandle | None,
    reshard_fn: Callable[..., Any],
    module: nn.Module,
    input: Any,
    output: Any,
) -> Any: ...
@no_type_check
def _post_forward_reshard(state: _FSDPState, handle: FlatParamHandle) -> None: ...
@no_type_check
def _root_pre_forward(state: _FSDPState, module: nn.Module, args: Any, kwargs: Any) -> None: ...
@no_type_check
def _root_cast_forward_input(
    state: _FSDPState,
    module: torch.nn.Module,
    args: Any,
    kwargs: Any,
) -> tuple[Any, Any]: ...
@no_type_check
def _pre_backward_hook(
    state: _FSDPState,
    module: nn.Module,
    handle: FlatParamHandle,
    grad: Any,
    *unused: Any,
) -> Any: ...
@no_type_check
@torch.no_grad()
def _post_backward_hook(
    state: _FSDPState,
    handle: FlatParamHandle,
    flat_param: Any,
    *unused: Any,
) -> None: ...
def _post_backward_reshard_only_hook(
    state: _FSDPState,
    handle: FlatParamHandle,
    *unused: Any,
) -> None: ...
def _post_backward_reshard(state: _FSDPState, handle: FlatParamHandle, *unused: Any) -> None: ...
@no_type_check
def _should_free_in_backward(state: _FSDPState, handle: FlatParamHandle) -> bool: ...
@no_type_check
def _reduce_grad(state: _FSDPState, handle: FlatParamHandle) -> None: ...
@no_type_check
def _get_reduce_scatter_tensors(
    state: _FSDPState,
    unsharded_grad: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@no_type_check
def _accumulate_sharded_grad(
    state: _FSDPState,
    handle: FlatParamHandle,
    sharded_grad: torch.Tensor,
) -> torch.Tensor: ...
@no_type_check
def _reduce_grad_no_shard(state: _FSDPState, handle: FlatParamHandle) -> None: ...
@no_type_check
def _post_reduce_grad_callback(
    state: _FSDPState,
    handle: FlatParamHandle,
    grad_to_offload: torch.Tensor,
) -> None: ...
@no_type_check
def _offload_grad(
    state: _FSDPState,
    handle: FlatParamHandle,
    grad_to_offload: torch.Tensor,
) -> None: ...
@no_type_check
def _post_backward_use_sharded_grad_views(handle: FlatParamHandle) -> None: ...
def _div_if_needed(tensor: torch.Tensor, div_factor: float) -> None: ...
@no_type_check
def _cast_grad_to_param_dtype(
    state: _FSDPState,
    sharded_grad: torch.Tensor,
    param: FlatParameter,
) -> None: ...
def _check_grad_to_accumulate(
    new_sharded_grad: torch.Tensor,
    accumulated_grad: torch.Tensor,
) -> None: ...
@no_type_check
def _low_precision_hook_enabled(state: _FSDPState) -> bool: ...
@no_type_check
@torch.no_grad()
def _post_backward_final_callback(state: _FSDPState, module: nn.Module) -> None: ...
@no_type_check
def _catch_all_reshard(state: _FSDPState) -> None: ...
@no_type_check
def _finalize_params(state: _FSDPState) -> None: ...
@no_type_check
def _prefetch_handle(
    state: _FSDPState,
    current_handle: FlatParamHandle | None,
    prefetch_mode: _PrefetchMode,
) -> None: ...
@no_type_check
def _get_handle_to_prefetch(
    state: _FSDPState,
    current_handle: FlatParamHandle,
) -> FlatParamHandle: ...
def _get_training_state(handle: FlatParamHandle) -> HandleTrainingState: ...
@no_type_check
def _register_pre_forward_hook(state: _FSDPState, module: nn.Module) -> None: ...
@no_type_check
def _register_post_forward_hook(state: _FSDPState, module: nn.Module) -> None: ...
@no_type_check
def _register_root_pre_forward_hook(state: _FSDPState, module: nn.Module) -> None: ...
@no_type_check
def _register_pre_backward_hooks(
    state: _FSDPState,
    module: nn.Module,
    outputs: Any,
    handle: FlatParamHandle,
) -> None: ...
def _register_post_backward_hook(state: _FSDPState, handle: FlatParamHandle | None) -> None: ...
def _register_post_backward_reshard_only_hook(
    state: _FSDPState,
    handle: FlatParamHandle | None,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
) -> None: ...
@no_type_check
def _register_post_backward_final_callback(state: _FSDPState, module: nn.Module) -> None: ...
def _wait_for_computation_stream(
    computation_stream: torch.Stream,
    unshard_stream: torch.Stream,
    pre_unshard_stream: torch.Stream,
) -> None: ...
def _reset_flat_param_grad_info_if_needed(handles: list[FlatParamHandle]) -> None: ...
@no_type_check
def _get_buffers_and_dtypes_for_computation(
    state: _FSDPState,
    root_module: nn.Module,
) -> tuple[list[torch.Tensor], list[torch.dtype | None]]: ...
@no_type_check
def _get_orig_buffer_dtypes(state: _FSDPState, buffer_names: list[str]) -> list[torch.dtype]: ...
def _cast_buffers_to_dtype_and_device(
    buffers: list[torch.Tensor],
    buffer_dtypes: list[torch.dtype | None],
    device: torch.device,
) -> None: ...
