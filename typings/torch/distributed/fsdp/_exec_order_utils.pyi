# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C._distributed_c10d import ProcessGroup
from torch.nn.parameter import Parameter
from enum import auto, Enum
import torch.distributed as dist
import torch.nn as nn
from torch.distributed.fsdp._common_utils import _FSDPState
from torch.distributed.fsdp._flat_param import FlatParamHandle
class _ExecOrderWarnStatus(Enum):
    NONE = auto()
    WARNING = auto()
    WARNED = auto()
class _ExecOrderData:
    def __init__(
        self,
        debug_level: dist.DebugLevel,
        backward_prefetch_limit: int,
        forward_prefetch_limit: int,
    ) -> None: ...
    def init(
        self,
        state: _FSDPState,
        root_module: nn.Module,
        process_group: dist.ProcessGroup,
    ) -> None: ...
    @property
    def is_first_iter(self) -> bool: ...
    def get_handle_to_backward_prefetch(
        self,
        current_handle: FlatParamHandle,
    ) -> FlatParamHandle | None: ...
    def get_handle_to_forward_prefetch(
        self,
        current_handle: FlatParamHandle,
    ) -> FlatParamHandle | None: ...
    def record_post_forward(self, handle: FlatParamHandle | None) -> None: ...
    def record_pre_forward(self, handle: FlatParamHandle | None, is_training: bool) -> None: ...
    def _check_order(self, handle: FlatParamHandle, is_training: bool) -> None: ...
    def _get_handle_indices(self, handle: FlatParamHandle) -> tuple[int | None, ...]: ...
    def _get_names_from_handle_indices(
        self,
        handle_indices: tuple[int, ...],
    ) -> list[list[str]]: ...
    def _get_names_from_handles(self, handle: FlatParamHandle) -> list[list[str]]: ...
    def next_iter(self) -> None: ...
    handles_pre_forward_order: list[FlatParamHandle]
    handles_post_forward_order: list[FlatParamHandle | None]
    _iter: int
    _backward_prefetch_limit: int
    _forward_prefetch_limit: int
    _checking_order: bool
    process_group: ProcessGroup | None
    world_size: int | None
    all_handles: list[FlatParamHandle]
    param_to_fqn: dict[Parameter, list[str]]
    current_order_index: int
    warn_status: _ExecOrderWarnStatus
    rank: int
