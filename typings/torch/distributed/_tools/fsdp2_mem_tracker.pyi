# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.optim
from torch._C import device
from torch._ops import _OpNamespace
from torch.optim.optimizer import Optimizer
from collections.abc import Callable
from enum import auto, Enum
from typing import Any, NamedTuple, TypeVar
from typing_extensions import ParamSpec, TypeVarTuple, Unpack
import torch
import torch.distributed._tools.fake_collectives
from torch import nn, optim
from torch.distributed._tools.mem_tracker import _RefType, _State, MemTracker
from torch.distributed.fsdp import FSDPModule
from torch.distributed.fsdp._fully_shard._fsdp_param_group import FSDPParamGroup
from torch.utils.weak import WeakIdKeyDictionary
_TOTAL_KEY: str
_P = ParamSpec('_P')
_R = TypeVar('_R')
_Ts = TypeVarTuple('_Ts')
c10d: _OpNamespace
class _FSDPRefType(_RefType):
    SHARDED_PARAM = 'Sharded Param'
    UNSHARDED_PARAM = 'Unsharded Param'
    BUFFER = 'Buffer'
    SHARDED_GRAD = 'Sharded Grad'
    UNSHARDED_GRAD = 'Unsharded Grad'
    ACT = 'Activation'
    TEMP = 'Temp'
    ALL_GATHER = 'All Gather'
    REDUCE_SCATTER = 'Reduce Scatter'
    OPT = 'OptState'
    INP = 'Inputs'
class _SavedFSDPMethods(NamedTuple):
    pre_backward: Callable[..., Any]
    post_backward: Callable[..., Any]
class _FSDPModState(_State):
    BEF_PRE_FW = 'Before Pre-Forward'
    AFT_PRE_FW = 'After Pre-Forward'
    BEF_POST_FW = 'Before Post-Forward'
    AFT_POST_FW = 'After Post-Forward'
    BEF_PRE_BW = 'Before Pre-Backward'
    AFT_PRE_BW = 'After Pre-Backward'
    BEF_POST_BW = 'Before Post-Backward'
    AFT_POST_BW = 'After Post-Backward'
    PRE_FW_AC = 'Pre-Forward AC'
    POST_FW_AC = 'Post-Forward AC'
    PEAK_FW = 'Peak Forward'
    PEAK_BW = 'Peak Backward'
class _FSDPModMemStats:
    def __init__(self, mod_fqn: str) -> None: ...
    mod_fqn: str
    local_peak: dict[device, int]
    snapshots: dict[_FSDPModState, list[dict[device, dict[str, int]]]]
class _FSDPState(Enum):
    PRE_FW = auto()
    FW = auto()
    POST_FW = auto()
    PRE_BW = auto()
    BW = auto()
    POST_BW = auto()
class FSDPMemTracker(MemTracker):
    def __init__(self, mod: torch.nn.Module, optm: torch.optim.Optimizer | None = None) -> None: ...
    def _instrument_fsdp_sharded_params_grads(self, fsdp_param_group: FSDPParamGroup) -> None: ...
    def _fsdp_state_pre_forward(
        self,
        fsdp_mod: FSDPModule,
        orig_fsdp_state_pre_fw: Callable[_P, tuple[tuple[Unpack[_Ts]], dict[str, Any]]],
    ) -> Callable[_P, tuple[tuple[Unpack[_Ts]], dict[str, Any]]]: ...
    def _fsdp_state_post_forward(
        self,
        fsdp_mod: FSDPModule,
        orig_fsdp_state_post_fw: Callable[_P, _R],
    ) -> Callable[_P, _R]: ...
    def _fsdp_param_group_pre_backward(
        self,
        fsdp_mod: FSDPModule,
        orig_fsdp_param_group_pre_backward: Callable[_P, Any],
    ) -> Callable[_P, None]: ...
    def _fsdp_param_group_post_backward(
        self,
        fsdp_mod: FSDPModule,
        orig_fsdp_param_group_post_backward: Callable[_P, Any],
    ) -> Callable[_P, None]: ...
    def _instrument_fsdp_module(self) -> None: ...
    def _instrument_optimizer(self) -> None: ...
    def _register_module_and_optimizer_hooks(self) -> None: ...
    def _deregister_module_and_optimizer_hooks(self) -> None: ...
    def track_inputs(self, inputs: tuple[Any, ...]) -> None: ...
    def track_external(self, *external: nn.Module | optim.Optimizer | torch.Tensor) -> None: ...
    def __enter__(self) -> FSDPMemTracker: ...
    def __exit__(self, *args: Any) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = ...,
        kwargs: Any = None,
    ) -> Any: ...
    _root_mod: Any
    _optm: Optimizer | None
    _fsdp_mod_to_saved_methods: WeakIdKeyDictionary
    _fsdp_state: _FSDPState
    _ref_class: type[_RefType]
__all__ = ['FSDPMemTracker']
