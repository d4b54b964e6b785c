# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn
from torch.nn.parallel.distributed import _MixedPrecision
from torch.nn.modules.container import ParameterList
from torch.nn.modules.module import Module
import weakref
from collections.abc import Iterable
from typing import Any, NoReturn
import torch
import torch.nn as nn
from torch.distributed._composable_state import _State
from torch.nn.parallel import DistributedDataParallel
from torch.distributed._composable.contract import contract
_ROOT_MODULE_PREFIX: str
class _ReplicateState(_State):
    _ddp_weakref: weakref.ref
    def __init__(self) -> None: ...
    def _collect_params(
        self,
        module: nn.Module,
        ignored_modules: set[nn.Module],
        ignored_params: set[nn.Parameter],
        prefix: str = ...,
    ) -> None: ...
    def lazy_init(self) -> None: ...
    def init(
        self,
        module: nn.Module,
        ignored_modules: set[nn.Module],
        *,
        device_ids: Any = ...,
        output_device: Any = ...,
        dim: Any = ...,
        broadcast_buffers: Any = ...,
        init_sync: Any = ...,
        process_group: Any = ...,
        bucket_cap_mb: Any = ...,
        find_unused_parameters: Any = ...,
        check_reduction: Any = ...,
        gradient_as_bucket_view: Any = ...,
        static_graph: Any = ...,
        delay_all_reduce_named_params: Any = ...,
        param_to_hook_all_reduce: Any = ...,
        mixed_precision: _MixedPrecision | None = ...,
        device_mesh: Any = ...,
        skip_all_reduce_unused_params: Any = ...,
        bucket_cap_mb_list: list[int] | None = ...,
        batched_grad_copy: Any = ...,
        forward_sync_buffers: bool | None = ...,
        device_id: Any = ...,
    ) -> None: ...
    def register_comm_hook(self) -> None: ...
    def record_init_args(self, *args: Any, **kwargs: Any) -> None: ...
    def forward_pre_hook(
        self,
        module: nn.Module,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> Any: ...
    def forward_post_hook(
        self,
        module: nn.Module,
        input: tuple[torch.Tensor],
        output: torch.Tensor,
    ) -> torch.Tensor: ...
    module: Module
    has_initialized: bool
    _param_list: ParameterList
    _orig_module: ParameterList
    _param_names: list[str]
    _no_sync: bool
    _init_args: tuple[Any, ...] | None
    _init_kwargs: dict[str, Any]
    _comm_hook_args: list[Any]
    _ddp: DistributedDataParallel
def unimplemented_deepcopy(*args: Any, **kwargs: Any) -> NoReturn: ...
class DDP:
    def __new__(cls, *args: Any, **kwargs: Any): ...
    def set_requires_gradient_sync(self, requires_gradient_sync: bool) -> None: ...
    def register_comm_hook(self, *args: Any, **kwargs: Any) -> None: ...
@contract(state_cls=_ReplicateState)  # type: ignore[arg-type]
def replicate(
    module: nn.Module,
    ignored_modules: Iterable[torch.nn.Module] | None = None,
    **kwargs: Any,
) -> nn.Module: ...
def _is_fully_sharded(module: nn.Module) -> bool: ...
