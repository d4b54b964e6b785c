# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
import torch.optim
from torch._C import device, device as _torch__C_device
from torch._subclasses.fake_tensor import FakeTensorMode
from weakref import ReferenceType
from collections.abc import Callable
from enum import auto, Enum
from typing import Any
from typing_extensions import Self
import torch
import torch.distributed._tools.fake_collectives
from torch import nn, optim
from torch.distributed._tools.mod_tracker import ModTracker
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils.weak import WeakIdKeyDictionary, weakref
from torch.utils.hooks import RemovableHandle
_PYTORCH_MIN_ALLOCATE: int
_TOTAL_KEY: str
class _RefType(str, Enum): ...  # type: ignore[misc]
class _State(str, Enum): ...  # type: ignore[misc]
class _MemRefType(_RefType):
    PARAM = 'Parameter'
    BUFFER = 'Buffer'
    GRAD = 'Gradient'
    ACT = 'Activation'
    TEMP = 'Temp'
    OPT = 'Optstate'
    OTH = 'Other'
class _ModState(_State):
    PRE_FW = 'Pre-Forward'
    POST_FW = 'Post-Forward'
    PEAK_FW = 'Peak-Forward'
    PRE_BW = 'Pre-Backward'
    PRE_FW_AC = 'Pre-Forward-AC'
    POST_FW_AC = 'Post-Forward-AC'
    POST_BW = 'Post-Backward'
    PEAK_BW = 'Peak-Backward'
class _ModMemStats:
    def __init__(self, mod_fqn: str) -> None: ...
    mod_fqn: str
    parameter_mem: int
    buffer_mem: int
    input_mem: int
    output_mem: int
    local_peak: dict[device, int]
    snapshots: dict[_ModState, list[dict[device, dict[str, int]]]]
class _WeakRefInfo:
    def __init__(
        self,
        size: int,
        element_size: int,
        device: torch.device,
        reftype: _RefType,
    ) -> None: ...
    def _calculate_mem_consumed(self) -> int: ...
    def update_mem_consumed(self, st: torch.UntypedStorage) -> int: ...
    @classmethod
    def create_winfo(
        cls,
        st: torch.UntypedStorage,
        device: torch.device,
        reftype: _RefType,
        callback: Callable[[Self, weakref.ref], Any] | None = None,
    ) -> tuple[Self, weakref.ref]: ...
    size: int
    element_size: int
    reftype: _RefType
    device: _torch__C_device
    mem_consumed: int
def _get_mem_divisor(units: str) -> int: ...
def _rounding_fn(value: int, divisor: int, precision: int) -> float | int: ...
def _print_snapshot(snapshot: dict[torch.device, dict[str, int]], units: str) -> None: ...
def _print_snapshot_tabular(snapshot: dict[torch.device, dict[str, int]], units: str) -> None: ...
def _print_state_snapshots(
    snapshots: dict[_State, list[dict[torch.device, dict[str, int]]]],
    units: str,
) -> None: ...
def _print_state_snapshots_tabular(
    snapshots: dict[_State, list[dict[torch.device, dict[str, int]]]],
    units: str,
) -> None: ...
class _UpdateType(Enum):
    ADD = auto()
    DEL = auto()
    REF = auto()
    SIZE = auto()
class MemTracker(TorchDispatchMode):
    def __init__(self) -> None: ...
    def _update_snap(
        self,
        u_type: _UpdateType,
        winfo: _WeakRefInfo,
        old_mem_consumed: int | None = None,
        old_reftype: _RefType | None = None,
    ) -> None: ...
    def _update_and_maybe_create_winfos(
        self,
        t: torch.Tensor,
        reftype: _RefType,
        update_existing: bool = False,
    ) -> set[_WeakRefInfo]: ...
    def _delete_callback(self, winfo: _WeakRefInfo, w_st: weakref.ref) -> None: ...
    def _track_resize(self) -> None: ...
    def _restore_resize(self) -> None: ...
    def _update_peak_stats(self, peak_state: _State) -> None: ...
    def _track(self, reftype: _RefType, t: torch.Tensor) -> None: ...
    def get_tracker_snapshot(self, type: str = 'current') -> dict[torch.device, dict[str, int]]: ...
    def _track_module_params_and_buffers(
        self,
        module: nn.Module,
        install_grad_hooks: bool = True,
    ) -> tuple[int, int]: ...
    def _track_inputs_or_outputs(self, args: Any) -> int: ...
    def _pre_fw_hook(self, module: nn.Module, inputs: Any) -> None: ...
    def _post_fw_hook(self, module: nn.Module, inputs: Any, outputs: Any) -> None: ...
    def _pre_bw_hook(self, module: nn.Module, args: Any) -> None: ...
    def _post_bw_hook(self, module: nn.Module, args: Any) -> None: ...
    def _track_optimizer_states(self, reftype: _RefType, optimizer: optim.Optimizer) -> None: ...
    def _register_global_optimizer_hook(self) -> None: ...
    def _deregister_param_and_optimizer_hooks(self) -> None: ...
    def track_external(self, *external: nn.Module | optim.Optimizer | torch.Tensor) -> None: ...
    def display_snapshot(
        self,
        type: str = 'current',
        units: str = 'B',
        tabulate: bool = False,
    ) -> None: ...
    def display_modulewise_snapshots(
        self,
        depth: int = 2,
        units: str = 'B',
        tabulate: bool = False,
    ) -> None: ...
    def reset_mod_stats(self) -> None: ...
    def __enter__(self) -> MemTracker: ...
    def __exit__(self, *args: Any) -> None: ...
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
    memory_tracking: WeakIdKeyDictionary
    _curr_mem_snap: dict[device, dict[str, int]]
    _peak_mem: dict[device, int]
    _peak_mem_snap: dict[device, dict[str, int]]
    _param_to_grad_hook_handles: WeakIdKeyDictionary
    _optimizer_hook_handles: tuple[RemovableHandle, RemovableHandle] | None
    _WINFO: WeakIdKeyDictionary
    _mod_tracker: ModTracker
    _ref_class: type[_RefType]
    _in_opt: bool
    _in_ac: bool
    _ac_mod: ReferenceType[Any] | None
    _orig_resize: Callable[..., Any]
    _depth: int
    _fake_mode_on_entry: FakeTensorMode | None
__all__ = ['MemTracker']
