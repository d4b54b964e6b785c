# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from logging import Logger
import contextlib
from collections.abc import Callable, Generator, Iterator
from typing import Any, no_type_check
import torch
import torch.nn as nn
from torch.distributed.fsdp._common_utils import _FSDPState
logger: Logger
def _should_unshard_params(fsdp_state: _FSDPState) -> bool: ...
def _convert_to_wrapped_module_name(module_name: str) -> str: ...
def _param_name_infos(
    module: nn.Module,
    fsdp_state: _FSDPState,
) -> Iterator[tuple[str, str, str]]: ...
def _shared_param_name_infos(
    module: nn.Module,
    fsdp_state: Any,
) -> Iterator[tuple[str, str, str]]: ...
@no_type_check
def _enter_unshard_params_ctx(
    module: nn.Module,
    fsdp_state: _FSDPState,
    writeback: bool = False,
    rank0_only: bool = False,
    offload_to_cpu: bool = False,
    with_grads: bool = False,
) -> None: ...
@no_type_check
def _exit_unshard_params_ctx(module: nn.Module, fsdp_state: _FSDPState) -> None: ...
def _common_pre_state_dict_hook(module: nn.Module, fsdp_state: _FSDPState) -> None: ...
def _common_unshard_pre_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    offload_to_cpu: bool,
    rank0_only: bool,
) -> None: ...
@no_type_check
def _common_unshard_post_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
    param_hook: Callable[..., Any],
) -> dict[str, Any]: ...
@no_type_check
def _full_pre_state_dict_hook(
    fsdp_state: _FSDPState,
    module: nn.Module,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@no_type_check
def _full_post_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
) -> dict[str, Any]: ...
def _full_pre_load_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
) -> None: ...
def _full_post_load_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    *args: Any,
    **kwargs: Any,
) -> None: ...
def _local_pre_state_dict_hook(
    fsdp_state: _FSDPState,
    module: nn.Module,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@no_type_check
def _local_post_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
) -> dict[str, Any]: ...
def _local_post_load_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    *args: Any,
    **kwargs: Any,
) -> None: ...
def _local_pre_load_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
) -> None: ...
def _sharded_pre_state_dict_hook(
    fsdp_state: _FSDPState,
    module: nn.Module,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@no_type_check
def _sharded_post_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
) -> dict[str, Any]: ...
@no_type_check
def _sharded_post_load_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    *args: Any,
    **kwargs: Any,
) -> None: ...
@no_type_check
def _sharded_pre_load_state_dict_hook(
    module: nn.Module,
    fsdp_state: _FSDPState,
    state_dict: dict[str, Any],
    prefix: str,
) -> None: ...
@contextlib.contextmanager
def _replace_with_full_state_dict_type(fsdp_state: _FSDPState) -> Generator: ...
@no_type_check
@torch.no_grad()
def _post_state_dict_hook(
    module: nn.Module,
    state_dict: dict[str, Any],
    prefix: str,
    *args: Any,
) -> dict[str, Any]: ...
@no_type_check
@torch.no_grad()
def _pre_state_dict_hook(module: nn.Module, *args: Any, **kwargs: Any) -> None: ...
@no_type_check
def _set_use_dtensor(fsdp_state: _FSDPState) -> None: ...
@no_type_check
@torch.no_grad()
def _pre_load_state_dict_hook(
    module: nn.Module,
    state_dict: dict[str, Any],
    prefix: str,
    *args: Any,
) -> None: ...
@no_type_check
@torch.no_grad()
def _post_load_state_dict_hook(
    module: nn.Module,
    incompatible_keys: tuple[list[str], list[str]],
    *args: Any,
) -> None: ...
def _register_all_state_dict_hooks(state: _FSDPState) -> None: ...
@no_type_check
def _register_state_dict_hooks_base(
    state: _FSDPState,
    hook_registration_fn_name: str,
    hook: Callable[..., Any],
    hook_registration_fn_kwargs: dict[str, Any],
) -> None: ...
