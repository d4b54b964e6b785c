# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.autograd
import torch.distributed
import torch.nn
from logging import Logger
from torch._C import Event, Stream, device as _torch__C_device
from torch._tensor import Tensor
from torch.cuda.streams import Stream as _torch_cuda_streams_Stream
from torch.nn.modules.module import Module
import contextlib
from typing import Any, Literal, NamedTuple
from typing_extensions import TypeVarTuple, Unpack
import torch
import torch.distributed as dist
import torch.nn as nn
from torch.utils.hooks import RemovableHandle
from torch.distributed.fsdp._fully_shard._fsdp_api import MixedPrecisionPolicy, OffloadPolicy
from torch.distributed.fsdp._fully_shard._fsdp_collectives import (
    AllGather,
    AllGatherResult,
    ReduceScatter,
)
from torch.distributed.fsdp._fully_shard._fsdp_common import (
    _disable_functorch_if_active,
    _dynamo_disable,
    DataParallelMeshInfo,
    FSDPMeshInfo,
    ShardPlacementFnResult,
    TrainingState,
)
from torch.distributed.fsdp._fully_shard._fsdp_param import FSDPParam, ParamModuleInfo, ShardedState
from collections.abc import Callable
logger: Logger
_ModuleToHandleDict = dict[nn.Module, RemovableHandle]
_GradInputs = TypeVarTuple('_GradInputs')
class FSDPCommContext:
    def lazy_init(self, device: torch.device) -> None: ...
    def get_all_gather_streams(
        self,
        async_op: bool,
        training_state: TrainingState,
    ) -> tuple[torch.Stream, torch.Stream]: ...
    device_handle: Any
    all_gather_copy_in_stream: Any
    all_gather_stream: Any
    reduce_scatter_stream: Any
    _last_post_reduce_events: dict[Stream, Event]
    all_reduce_stream: Any
    all_gather_state: AllGatherState | None
    reduce_scatter_states: list[ReduceScatterState]
    reduce_scatter_max_input_buffers: int
    post_forward_order: list[FSDPParamGroup]
class AllGatherState(NamedTuple):
    all_gather_result: AllGatherResult
    event: torch.Event | None
class ReduceScatterState(NamedTuple):
    reduce_scatter_input: torch.Tensor
    event: torch.Event | None
class AllReduceState(NamedTuple):
    all_reduce_input: torch.Tensor
    event: torch.Event | None
class FSDPParamGroup:
    _orig_dtype: torch.dtype | None
    _reduce_dtype: torch.dtype | None
    def __init__(
        self,
        params: list[nn.Parameter],
        modules: tuple[nn.Module, ...],
        mesh_info: DataParallelMeshInfo,
        post_forward_mesh_info: FSDPMeshInfo | None,
        device: torch.device,
        shard_placement_fn: Callable[[nn.Parameter], ShardPlacementFnResult] | None,
        mp_policy: MixedPrecisionPolicy,
        offload_policy: OffloadPolicy,
    ) -> None: ...
    def _init_mp_dtypes(self) -> None: ...
    def lazy_init(self) -> None: ...
    def set_symm_mem(self, backend: Literal['NCCL'] = 'NCCL') -> None: ...
    def set_allocate_memory_from_process_group(self, enable: bool) -> None: ...
    @_disable_functorch_if_active
    def unshard(self, async_op: bool = False) -> None: ...
    @_disable_functorch_if_active
    def wait_for_unshard(self) -> None: ...
    def _wait_all_gather_streams_on_event(self, event: torch.Event | None) -> None: ...
    @_disable_functorch_if_active
    def reshard(self) -> None: ...
    def _reset_iter_state(self) -> None: ...
    def pre_forward(
        self,
        module: nn.Module,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
    def post_forward(self, module: nn.Module, input: Any, output: Any) -> Any: ...
    def _record_post_forward(self) -> None: ...
    @_dynamo_disable
    def pre_backward(self, default_prefetch: bool, *unused: Any) -> None: ...
    @_dynamo_disable
    def post_backward(self, *unused: Any) -> None: ...
    def finalize_backward(self) -> None: ...
    def _wait_for_post_backward(self) -> None: ...
    def _backward_prefetch(self) -> None: ...
    @staticmethod
    def _prefetch_unshard(target_fsdp_param_group: FSDPParamGroup, pass_type: str) -> None: ...
    def _to_sharded(self) -> None: ...
    def _to_sharded_post_forward(self) -> None: ...
    def _to_unsharded(self) -> None: ...
    @property
    def is_sharded(self) -> bool: ...
    @property
    def is_sharded_post_forward(self) -> bool: ...
    @property
    def is_unsharded(self) -> bool: ...
    @contextlib.contextmanager
    def use_training_state(self, training_state: TrainingState) -> Any: ...
    def _register_post_backward_hook(
        self,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
    ) -> tuple[tuple[Any, ...], dict[str, Any]]: ...
    def _register_state_dict_hooks(self) -> None: ...
    @property
    def _reshard_after_forward(self) -> bool: ...
    @property
    def _use_post_forward_mesh(self) -> bool: ...
    @property
    def _is_hsdp(self) -> bool: ...
    @property
    def _all_gather_process_group(self) -> dist.ProcessGroup: ...
    @property
    def _reduce_scatter_process_group(self) -> dist.ProcessGroup: ...
    def _set_separate_reduce_scatter_group(
        self,
        enable: bool,
        new_groups: dict[tuple[int, ...], dist.ProcessGroup],
    ) -> None: ...
    @property
    def _all_reduce_process_group(self) -> dist.ProcessGroup: ...
    def _with_fqn(self, label: str) -> str: ...
    def __repr__(self) -> str: ...
    def _validate_no_meta_params(self) -> None: ...
    def _validate_cpu_offload_params(self) -> None: ...
    def _validate_reduce_scatter_max_input_buffers(self) -> None: ...
    modules: tuple[Module, ...]
    fsdp_params: list[FSDPParam]
    mesh_info: DataParallelMeshInfo
    post_forward_mesh_info: FSDPMeshInfo | None
    device: _torch__C_device
    device_handle: Any
    mp_policy: MixedPrecisionPolicy
    offload_policy: OffloadPolicy
    _training_state: TrainingState
    _sharded_state: ShardedState
    _module_fqn: str | None
    _reset_sharded_params: bool
    _module_to_pre_save_state_dict_hook_handle: _ModuleToHandleDict
    _module_to_pre_load_state_dict_hook_handle: _ModuleToHandleDict
    _all_reduce_hook: Callable[[Tensor], None] | None
    _all_gather_comm: AllGather
    _all_gather_output: Tensor
    _reduce_scatter_comm: ReduceScatter
    _all_reduce_hook_stream: _torch_cuda_streams_Stream | None
    comm_ctx: FSDPCommContext
    _param_group_index: int
    _num_param_groups: int
    _post_forward_indices: list[int]
    reduce_grads: bool
    all_reduce_grads: bool
    reshard_after_backward: bool
    reduce_scatter_max_input_buffers: int
    gradient_divide_factor: float | None
    reduce_scatter_unused_params: bool
    force_sum_reduction_for_comms: bool
    unshard_async_op: bool
    unshard_in_backward: bool
    _all_gather_result: AllGatherResult | None
    _post_reduce_event: Event | None
    _reshard_after_forward_event: Event | None
    _partial_reduce_output: Tensor | None
    _all_reduce_state: AllReduceState | None
def _get_param_module_infos(
    params: list[nn.Parameter],
    modules: tuple[nn.Module, ...],
) -> list[ParamModuleInfo]: ...
class RegisterPostBackwardFunction(torch.autograd.Function):
    generate_vmap_rule: bool = ...
    @staticmethod
    def forward(param_group: FSDPParamGroup, *inputs: torch.Tensor) -> Any: ...
    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None: ...
    @staticmethod
    def backward(ctx: Any, *grads: torch.Tensor) -> Any: ...
    @staticmethod
    def jvp(
        ctx: Any,
        param_group_tangent: object,
        *grad_inputs: Unpack[_GradInputs],
    ) -> tuple[Unpack[_GradInputs]]: ...
