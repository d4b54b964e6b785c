# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from typing import Any
import contextlib
from collections.abc import Generator
import torch
import torch.nn as nn
from torch.distributed.fsdp._common_utils import _FSDPState
from torch.distributed.fsdp._flat_param import FlatParamHandle
FLAT_PARAM: str
@torch.no_grad()
def _writeback_to_local_shard(handle: FlatParamHandle, writeback_grad: bool) -> None: ...
def _deregister_flat_param(state: _FSDPState, module: nn.Module) -> None: ...
def _register_flat_param(state: _FSDPState, module: nn.Module) -> None: ...
@contextlib.contextmanager
def _unflatten_as_params(state: _FSDPState, module: nn.Module) -> Generator: ...
def _validate_unshard_params_args(
    state: _FSDPState,
    writeback: bool,
    rank0_only: bool,
    offload_to_cpu: bool,
    with_grads: bool,
) -> None: ...
@contextlib.contextmanager
def _unshard_fsdp_state_params(
    module: nn.Module,
    state: _FSDPState,
    writeback: bool,
    rank0_only: bool,
    offload_to_cpu: bool,
    with_grads: bool,
) -> Any: ...
@contextlib.contextmanager
def _unshard_params_for_summon(
    module: nn.Module,
    state: _FSDPState,
    writeback: bool,
    rank0_only: bool,
    offload_to_cpu: bool,
    with_grads: bool,
) -> Any: ...
@contextlib.contextmanager
def _unshard_params(
    module: nn.Module,
    recurse: bool,
    writeback: bool,
    rank0_only: bool,
    offload_to_cpu: bool,
    with_grads: bool,
) -> Any: ...
def _deregister_orig_params(state: _FSDPState, module: nn.Module) -> None: ...
def _register_orig_params(state: _FSDPState, module: nn.Module) -> None: ...
