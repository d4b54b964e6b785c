# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.nn
import torch.optim
from logging import Logger
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, no_type_check
import torch
import torch.distributed as dist
import torch.nn as nn
from torch.distributed.fsdp._common_utils import _FSDPState
from torch.distributed.fsdp._flat_param import FlatParameter, FlatParamHandle
from torch.distributed.fsdp.api import StateDictSettings
logger: Logger
@dataclass
class FSDPParamInfo:
    state: _FSDPState
    handle: FlatParamHandle
    param_indices: dict[str, int]
    param_requires_grad: list[bool]
def sorted_items(dictionary: dict[str, Any]) -> Iterator[tuple[str, Any]]: ...
@dataclass
class _ConsolidatedOptimState:
    tensor_state: dict[str, torch.Tensor] = field(default_factory=dict)
    zero_dim_tensor_state: dict[str, torch.Tensor] = field(default_factory=dict)
    non_tensor_state: dict[str, Any] = field(default_factory=dict)
class _PosDimTensorInfo(NamedTuple):
    shape: torch.Size
    dtype: torch.dtype
class _OptimStateKey(NamedTuple):
    unflat_param_names: tuple[str, ...]
    is_fsdp_managed: bool
def _unflatten_optim_state(
    fsdp_param_info: FSDPParamInfo,
    flat_param_state: dict[str, Any],
    to_save: bool,
    shard_state: bool,
    cpu_offload: bool,
) -> list[dict[str, Any]]: ...
def _is_zero_dim_tensor(x: Any) -> bool: ...
def _communicate_optim_state(
    fsdp_param_info: FSDPParamInfo,
    flat_param_state: dict[str, Any],
) -> _ConsolidatedOptimState: ...
def _unflatten_communicated_optim_state(
    fsdp_param_info: FSDPParamInfo,
    state: _ConsolidatedOptimState,
    shard_state: bool,
) -> list[dict[str, Any]]: ...
def _broadcast_processed_state(
    fsdp_state: _FSDPState,
    optim_state: dict[str, Any],
    group: dist.ProcessGroup | None,
) -> dict[str, Any]: ...
def _broadcast_state(
    fsdp_state: _FSDPState,
    state: Any,
    group: dist.ProcessGroup | None,
) -> Any: ...
def _shard_orig_param_state(
    fsdp_param_info: FSDPParamInfo,
    fqn: str,
    optim_state: dict[str, Any],
) -> dict[str, Any]: ...
def _flatten_optim_state_dict(
    optim_state_dict: dict[str, Any],
    model: nn.Module,
    use_orig_params: bool = False,
    optim: torch.optim.Optimizer | None = None,
    rank0_only: bool = False,
    group: dist.ProcessGroup | None = None,
) -> dict[str, Any]: ...
def _flatten_optim_state(
    fsdp_param_info: FSDPParamInfo,
    unflat_osd_state: dict[str, dict[str, Any]],
    unflat_param_names: list[str],
) -> dict[str, Any]: ...
def _flatten_tensor_optim_state(
    state_name: str,
    pos_dim_tensors: list[torch.Tensor],
    unflat_param_names: list[str],
    unflat_param_shapes: Sequence[torch.Size],
    handle: FlatParamHandle,
) -> torch.Tensor: ...
def _flatten_zero_dim_tensor_optim_state(
    state_name: str,
    zero_dim_tensors: list[torch.Tensor],
    unflat_param_names: list[str],
) -> torch.Tensor: ...
def _flatten_non_tensor_optim_state(
    state_name: str,
    non_tensors: list[Any],
    unflat_param_names: list[str],
) -> Any: ...
def _rekey_sharded_optim_state_dict(
    sharded_osd: dict[str, Any],
    model: nn.Module,
    optim: torch.optim.Optimizer,
    optim_input: list[dict[str, Any]] | Iterable[nn.Parameter] | None,
    using_optim_input: bool,
    is_named_optimizer: bool = False,
) -> dict[str, Any]: ...
def _get_param_id_to_param_from_optim_input(
    model: nn.Module,
    optim_input: list[dict[str, Any]] | Iterable[nn.Parameter] | None = None,
) -> dict[int, nn.Parameter]: ...
def _get_flat_param_to_fqn(model: torch.nn.Module) -> dict[FlatParameter, str]: ...
def _get_param_key_to_param(
    optim: torch.optim.Optimizer,
    model: nn.Module | None = None,
    is_named_optimizer: bool = False,
    param_to_fqns: dict[nn.Parameter, list[str]] | None = None,
    flat_param_to_fqn: dict[FlatParameter, str] | None = None,
) -> dict[int | str, nn.Parameter]: ...
def _get_param_to_param_key(
    optim: torch.optim.Optimizer,
    model: nn.Module | None = None,
    is_named_optimizer: bool = False,
    param_to_fqns: dict[nn.Parameter, list[str]] | None = None,
    flat_param_to_fqn: dict[FlatParameter, str] | None = None,
) -> dict[nn.Parameter, int | str]: ...
def _get_param_to_param_id_from_optim_input(
    model: nn.Module,
    optim_input: list[dict[str, Any]] | Iterable[nn.Parameter] | None = None,
) -> dict[nn.Parameter, int]: ...
def _check_missing_keys_on_rank(
    r0_optim_state_keys: list[_OptimStateKey],
    optim_state_key_to_param_key: dict[_OptimStateKey, str | int],
    param_key_to_param: dict[str | int, nn.Parameter],
    group: dist.ProcessGroup | None,
) -> None: ...
def _map_param_key_to_optim_keys(
    optim_state_dict: dict[str, Any],
    group: dist.ProcessGroup | None,
    param_key_to_param: dict[int | str, nn.Parameter],
    param_to_fqns: dict[nn.Parameter, list[str]],
    fqn_to_fsdp_param_info: dict[str, FSDPParamInfo],
    merge_keys: bool = False,
) -> tuple[list[_OptimStateKey], dict[_OptimStateKey, int | str]]: ...
def _unflatten_param_groups(
    state_dict: dict[str, Any],
    param_key_to_param: dict[int | str, nn.Parameter],
    param_to_fqns: dict[nn.Parameter, list[str]],
) -> list[dict[str, Any]]: ...
def _is_named_optimizer(optim_state_dict: dict[str, Any]) -> bool: ...
@dataclass
class StateInfo:
    tensors: dict[str, _PosDimTensorInfo]
    scalar_tensors: dict[str, torch.Tensor]
    non_tensors: dict[str, Any]
def _allgather_state_info(
    fsdp_state: _FSDPState,
    input_states: dict[str, Any],
) -> list[dict[str, StateInfo]]: ...
def _convert_all_state_info(
    fsdp_param_info: FSDPParamInfo,
    gathered_state_info: list[dict[str, StateInfo]],
    input_states: dict[str, Any],
    output_states: dict[str, dict[str, Any]],
) -> tuple[torch.dtype | None, dict[str, list[torch.Tensor | None]]]: ...
def _unflatten_orig_param_states(
    fsdp_param_info: FSDPParamInfo,
    output_states: dict[str, dict[str, Any]],
    state_name: str,
    shard_state: bool,
    to_save: bool,
    cpu_offload: bool,
) -> None: ...
def _allgather_orig_param_states(
    fsdp_param_info: FSDPParamInfo,
    gathered_state_info: list[dict[str, StateInfo]],
    input_states: dict[str, Any],
    shard_state: bool,
    to_save: bool,
    cpu_offload: bool,
) -> dict[str, dict[str, Any]]: ...
def _gather_all_orig_param_state(
    fsdp_param_info: FSDPParamInfo,
    input_states: dict[str, Any],
    shard_state: bool,
    to_save: bool,
    cpu_offload: bool,
) -> dict[str, Any]: ...
def _convert_state_with_orig_params(
    all_optim_state_keys: list[_OptimStateKey],
    optim_state_key_to_param_key: dict[_OptimStateKey, int | str],
    fqn_to_fsdp_param_info: dict[str, FSDPParamInfo],
    optim_state_dict: dict[str | int, Any],
    to_save: bool,
    shard_state: bool,
    cpu_offload: bool = True,
) -> dict[str, Any]: ...
def _convert_state_with_flat_params(
    all_optim_state_keys: list[_OptimStateKey],
    optim_state_key_to_param_key: dict[_OptimStateKey, int | str],
    fqn_to_fsdp_param_info: dict[str, FSDPParamInfo],
    optim_state_dict: dict[str | int, Any],
    to_save: bool,
    shard_state: bool,
    cpu_offload: bool = True,
) -> dict[str, Any]: ...
@torch.no_grad()
def _optim_state_dict(
    model: nn.Module,
    optim: torch.optim.Optimizer,
    optim_state_dict: dict[str, Any],
    optim_input: list[dict[str, Any]] | Iterable[nn.Parameter] | None,
    rank0_only: bool,
    shard_state: bool,
    group: dist.ProcessGroup | None,
    using_optim_input: bool,
    use_orig_params: bool = False,
    cpu_offload: bool = True,
) -> dict[str, Any]: ...
def _get_fqn_to_fsdp_param_info(model: nn.Module) -> dict[str, FSDPParamInfo]: ...
@no_type_check
def _set_optim_use_dtensor(
    fsdp_state: _FSDPState,
    state_dict_settings: StateDictSettings,
) -> None: ...
