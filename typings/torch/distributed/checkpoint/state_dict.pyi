# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.nn
import torch.optim
import contextlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, no_type_check
import torch
import torch.distributed as dist
import torch.nn as nn
from torch.distributed._shard.sharded_tensor import ShardedTensor
from torch.distributed.tensor import DTensor
from torch.nn.modules.module import _IncompatibleKeys
_FLAT_PARAM: str
_PG: str
_PARAMS: str
_STATE: str
FQNS_T = set[str]
PrimitiveType = DTensor | ShardedTensor | torch.Tensor | int | float | str
ValueType = PrimitiveType | list[PrimitiveType] | tuple[PrimitiveType] | dict[str, ValueType]
DictValueType = dict[str, ValueType]
ListDictValueType = list[DictValueType]
OptimizerStateType = dict[str, DictValueType | ListDictValueType]
_patched_state_dict: set[Callable[..., Any]]
@contextlib.contextmanager
def _gc_context() -> Any: ...
@dataclass
class StateDictOptions:
    full_state_dict: bool = False
    cpu_offload: bool = False
    ignore_frozen_params: bool = False
    keep_submodule_prefixes: bool = True
    strict: bool = True
    broadcast_from_rank0: bool = False
    flatten_optimizer_state_dict: bool = False
    dsd_fqn_modifiers: str = '_fqn_modifiers'
@dataclass
class _StateDictInfo(StateDictOptions):
    fqn_param_mapping: dict[str | torch.Tensor, FQNS_T | torch.Tensor] = field(default_factory=dict)
    shared_params_mapping: dict[str | torch.Tensor, FQNS_T | torch.Tensor] = field(default_factory=dict)
    submodule_prefixes: set[str] = field(default_factory=set)
    handle_model: bool = True
    handle_optim: bool = True
    fsdp_context: Callable[..., Any] = ...
    fsdp_modules: list[nn.Module] = field(default_factory=list)
def _get_fqns(
    model: nn.Module,
    name: str,
    dsd_fqn_modifiers: str = '_fqn_modifiers',
    skip_ddp_prefix: bool = True,
    skip_compiler_prefix: bool = True,
) -> FQNS_T: ...
class _EXTRA_STATE: ...
def _iterate_valid_model_state(model: Any, dsd_fqn_modifiers: Any = '_fqn_modifiers') -> Any: ...
def _verify_options(
    model: nn.Module,
    optims: tuple[torch.optim.Optimizer, ...],
    optim_only: bool,
    *,
    submodules: set[nn.Module] | None = None,
    options: StateDictOptions | None = None,
) -> _StateDictInfo: ...
def _verify_state_dict(
    model_state_dict: dict[str, ValueType],
    optim_state_dict: OptimizerStateType,
    info: _StateDictInfo,
) -> None: ...
def _state_dict_fn(obj: nn.Module | torch.optim.Optimizer, api: str) -> Callable[..., Any]: ...
def _get_fsdp_process_group(model: nn.Module, info: _StateDictInfo) -> dist.ProcessGroup | None: ...
def _maybe_full_or_cpu_state_dict(
    state_dict: dict[str, Any],
    info: _StateDictInfo,
) -> dict[str, Any]: ...
@torch.no_grad()
def _get_model_state_dict(model: nn.Module, info: _StateDictInfo) -> dict[str, ValueType]: ...
@torch.no_grad()
def _load_model_state_dict(
    model: nn.Module,
    state_dict: dict[str, ValueType],
    info: _StateDictInfo,
) -> _IncompatibleKeys: ...
def _init_optim_state(optim: torch.optim.Optimizer) -> None: ...
def _flatten_optim_state_dict(state_dict: OptimizerStateType) -> dict[str, ValueType]: ...
def _unflatten_optim_state_dict(
    optim: torch.optim.Optimizer,
    state_dict: dict[str, ValueType],
    info: _StateDictInfo,
) -> OptimizerStateType: ...
@torch.no_grad()
def _get_optim_state_dict(
    model: nn.Module,
    optimizers: tuple[torch.optim.Optimizer, ...],
    info: _StateDictInfo,
) -> OptimizerStateType: ...
def _split_optim_state_dict(
    model: nn.Module,
    optim: torch.optim.Optimizer,
    optim_state_dict: OptimizerStateType,
    info: _StateDictInfo,
) -> OptimizerStateType: ...
@torch.no_grad()
def _load_optim_state_dict(
    model: nn.Module,
    optimizers: tuple[torch.optim.Optimizer, ...],
    state_dict: OptimizerStateType,
    info: _StateDictInfo,
) -> None: ...
def get_model_state_dict(
    model: nn.Module,
    *,
    submodules: set[nn.Module] | None = None,
    options: StateDictOptions | None = None,
) -> dict[str, ValueType]: ...
def get_optimizer_state_dict(
    model: nn.Module,
    optimizers: torch.optim.Optimizer | Iterable[torch.optim.Optimizer],
    *,
    submodules: set[nn.Module] | None = None,
    options: StateDictOptions | None = None,
) -> OptimizerStateType: ...
def get_state_dict(
    model: nn.Module,
    optimizers: torch.optim.Optimizer | Iterable[torch.optim.Optimizer],
    *,
    submodules: set[nn.Module] | None = None,
    options: StateDictOptions | None = None,
) -> tuple[dict[str, ValueType], OptimizerStateType]: ...
def _unflatten_model_state_dict(
    model: nn.Module,
    state_dict: dict[nn.Module, dict[str, ValueType]] | dict[str, ValueType],
) -> dict[str, ValueType]: ...
def set_model_state_dict(
    model: nn.Module,
    model_state_dict: dict[str, ValueType],
    *,
    options: StateDictOptions | None = None,
) -> _IncompatibleKeys: ...
def set_optimizer_state_dict(
    model: nn.Module,
    optimizers: torch.optim.Optimizer | Iterable[torch.optim.Optimizer],
    optim_state_dict: OptimizerStateType,
    *,
    options: StateDictOptions | None = None,
) -> None: ...
def set_state_dict(
    model: nn.Module,
    optimizers: torch.optim.Optimizer | Iterable[torch.optim.Optimizer],
    *,
    model_state_dict: dict[str, ValueType],
    optim_state_dict: OptimizerStateType,
    options: StateDictOptions | None = None,
) -> _IncompatibleKeys: ...
@no_type_check
def _patch_model_state_dict(
    model: nn.Module,
    *,
    options: StateDictOptions | None = None,
) -> None: ...
@no_type_check
def _patch_optimizer_state_dict(
    model: nn.Module,
    *,
    optimizers: tuple[torch.optim.Optimizer, ...],
    options: StateDictOptions | None = None,
) -> None: ...
__all__ = [
    'FQNS_T',
    'PrimitiveType',
    'ValueType',
    'DictValueType',
    'ListDictValueType',
    'OptimizerStateType',
    'StateDictOptions',
    'get_model_state_dict',
    'get_optimizer_state_dict',
    'get_state_dict',
    'set_model_state_dict',
    'set_optimizer_state_dict',
    'set_state_dict',
]
