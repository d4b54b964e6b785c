# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
from collections.abc import Mapping
from abc import ABCMeta
from logging import Logger
from re import Pattern
from torch._C._distributed_c10d import Work
from torch._tensor import Tensor
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Protocol
import torch
import torch.distributed as dist
from torch.distributed.fsdp import UnshardHandle
from torch.nn.modules.loss import _Loss
from torch.distributed.pipelining.microbatch import TensorChunkSpec
from torch.distributed.pipelining.stage import _PipelineStageBase
logger: Logger
class _ComputationType(str, Enum):
    FORWARD = 'F'
    BACKWARD_INPUT = 'I'
    BACKWARD_WEIGHT = 'W'
    UNSHARD = 'UNSHARD'
    RESHARD = 'RESHARD'
    SEND_F = 'SEND_F'
    RECV_F = 'RECV_F'
    SEND_B = 'SEND_B'
    RECV_B = 'RECV_B'
    FULL_BACKWARD = 'B'
    OVERLAP_F_B = 'OVERLAP_F_B'
    REDUCE_GRAD = 'REDUCE_GRAD'
    @staticmethod
    def from_str(action: str) -> _ComputationType: ...
FORWARD: _ComputationType
BACKWARD_INPUT: _ComputationType
BACKWARD_WEIGHT: _ComputationType
UNSHARD: _ComputationType
RESHARD: _ComputationType
SEND_F: _ComputationType
RECV_F: _ComputationType
SEND_B: _ComputationType
RECV_B: _ComputationType
FULL_BACKWARD: _ComputationType
OVERLAP_F_B: _ComputationType
REDUCE_GRAD: _ComputationType
_TARGET_CHUNK_SPEC: TensorChunkSpec
F: _ComputationType
I: _ComputationType
W: _ComputationType
B: _ComputationType
_action_regex: Pattern[str]
class _Action(NamedTuple):
    stage_index: int
    computation_type: _ComputationType
    microbatch_index: int | None = None
    sub_actions: tuple[_Action, ...] | None = None
    def __str__(self) -> Any: ...
    def __repr__(self) -> Any: ...
    @property
    def is_compute_op(self) -> bool: ...
    @staticmethod
    def from_str(action_string: str) -> Any: ...
@lru_cache
def _get_profiler_function_name(action: _Action) -> str: ...
def _format_pipeline_order(
    pipeline_order: dict[int, list[_Action | None]],
    error_step_number: int | None = None,
) -> str: ...
class _PipelineSchedule(ABC):
    def __init__(
        self,
        n_microbatches: int,
        loss_fn: Callable[..., torch.Tensor] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
    ) -> None: ...
    def _maybe_compute_loss(
        self,
        stage: Any,
        output: Any,
        target_mbs: Any,
        mb_index: Any,
        loss_kwargs: Any = None,
    ) -> None: ...
    def _maybe_get_loss(self, stage: Any, mb_index: Any) -> Any: ...
    def _update_losses(self, stages: Any, losses: Any) -> None: ...
    def _warmup_p2p(
        self,
        stages: list[_PipelineStageBase],
        has_backward: bool,
        p2p_done: bool,
    ) -> None: ...
    def _initialize_pp_stages(
        self,
        stages: list[_PipelineStageBase],
        args: tuple[Any, ...] | Any,
        kwargs: dict[str, Any] | None,
        target: Any,
        fwd_initialized: bool,
        bwd_initialized: bool,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> tuple[bool, bool]: ...
    @abstractmethod
    def _step_microbatches(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> Any: ...
    @abstractmethod
    def step(
        self,
        *args: Any,
        target: Any = None,
        losses: list[Any] | None = None,
        return_outputs: Any = True,
        loss_kwargs: dict[str, Any] | None = None,
        arg_mbs: Any = None,
        kwarg_mbs: Any = None,
        target_mbs: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def eval(
        self,
        *args: Any,
        target: Any = None,
        losses: list[Any] | None = None,
        arg_mbs: Any = None,
        kwarg_mbs: Any = None,
        target_mbs: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def _check_inputs(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
    ) -> tuple[list[Any], list[Any]]: ...
    def _compute_loss(self, output: Any, target: Any, loss_kwargs: Any = None) -> Any: ...
    def _split_inputs(
        self,
        args: tuple[Any, ...],
        kwargs: dict[str, Any] | None = None,
    ) -> tuple[Any, Any]: ...
    def _get_microbatch_inputs(
        self,
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        target: Any,
        arg_mbs: Any,
        kwarg_mbs: Any,
        target_mbs: Any,
    ) -> tuple[list[Any] | None, list[Any] | None, list[Any] | None]: ...
    def _merge_outputs(self, output_chunks: list[Any]) -> Any: ...
    _n_microbatches: int
    _loss_fn: Callable[..., Tensor] | None
    scale_grads: bool
    _args_chunk_spec: tuple[TensorChunkSpec, ...] | None
    _kwargs_chunk_spec: dict[str, TensorChunkSpec] | None
    _output_merge_spec: dict[str, Any] | tuple[Any] | None
    _has_backward: bool
    _internal_losses: list[Tensor]
def _batch_p2p(p2p_ops: list[dist.P2POp], desc: str | None = None) -> list[dist.Work]: ...
def _sorted_batch_p2p(
    p2p_ops: list[dist.P2POp],
    desc: str | None = None,
) -> dict[int, list[dist.Work]]: ...
def _wait_batch_p2p(work: list[dist.Work]) -> None: ...
class PipelineScheduleSingle(_PipelineSchedule, metaclass=ABCMeta):
    def __init__(
        self,
        stage: _PipelineStageBase,
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
    ) -> None: ...
    def _initialize_stage(
        self,
        args: Any,
        kwargs: Any,
        target: Any = None,
        loss_kwargs: Any = None,
    ) -> None: ...
    def step(
        self,
        *args: Any,
        target: Any = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
        arg_mbs: Any = None,
        kwarg_mbs: Any = None,
        target_mbs: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def _get_pipeline_order(self) -> dict[int, list[_Action | None]] | None: ...
    _stage: _PipelineStageBase
    _num_stages: int
    _stage_forward_initialized: bool
    _stage_backward_initialized: bool
    pipeline_order: dict[int, list[_Action | None]] | None
class _ScheduleForwardOnly(PipelineScheduleSingle):
    def _step_microbatches(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
class ScheduleGPipe(PipelineScheduleSingle):
    def _step_microbatches(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_pipeline_order(self) -> dict[int, list[_Action | None]] | None: ...
class Schedule1F1B(PipelineScheduleSingle):
    def __init__(
        self,
        stage: _PipelineStageBase,
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
    ) -> None: ...
    def _step_microbatches(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    def _get_pipeline_order(self) -> dict[int, list[_Action | None]] | None: ...
def _requires_reduce_grad(action_type: _ComputationType) -> bool: ...
def _add_reduce_grad(
    actions: list[_Action | None],
    n_microbatches: int,
) -> list[_Action | None]: ...
def _add_unshard_reshard(
    compute_actions: list[_Action | None],
    max_active_stages: int = 3,
) -> list[_Action]: ...
def _merge_bw(compute_actions: list[_Action | None]) -> list[_Action]: ...
def _add_send_recv(
    compute_actions: dict[int, list[_Action]],
    stage_to_rank: Callable[[int], int],
    num_stages: int,
) -> dict[int, list[_Action]]: ...
def _defer_recv_ops(
    actions: dict[int, list[_Action]],
    stage_to_rank: Callable[[int], int],
) -> dict[int, list[_Action]]: ...
def _validate_schedule(
    actions: dict[int, list[_Action | None]],
    pp_group_size: int,
    num_stages: int,
    num_microbatches: int,
) -> dict[int, int]: ...
class PipelineScheduleMulti(_PipelineSchedule):
    def __init__(
        self,
        stages: list[_PipelineStageBase],
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        use_full_backward: bool | None = None,
        scale_grads: bool = True,
        backward_requires_autograd: bool = True,
    ) -> None: ...
    def _initialize_stages(
        self,
        args: tuple[Any, ...],
        kwargs: Any,
        target: Any = None,
        loss_kwargs: Any = None,
    ) -> None: ...
    def _validate_adjacent_stage_communication(self) -> None: ...
    def _validate_and_set_stage_mapping(self, actions: dict[int, list[_Action | None]]) -> None: ...
    def _dump_csv(self, filename: Any) -> None: ...
    def _load_csv(
        self,
        filename: str,
        format: Literal['compute_only', 'compute_comms'] = 'compute_only',
    ) -> None: ...
    def step(
        self,
        *args: Any,
        target: Any = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
        arg_mbs: Any = None,
        kwarg_mbs: Any = None,
        target_mbs: Any = None,
        **kwargs: Any,
    ) -> Any: ...
    def _step_microbatches(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    _stages: list[_PipelineStageBase]
    _num_stages: int
    pp_group_size: int
    rank: int
    stage_index_to_group_rank: dict[int, int]
    _stages_forward_initialized: bool
    _stages_backward_initialized: bool
    _should_compute_loss: Callable[..., Any | bool]
    pipeline_order: dict[int, list[_Action | None]]
    _backward_requires_autograd: bool
@dataclass
class _PipelineContext:
    schedule_ref: _PipelineSchedule
    arg_mbs: list[tuple[Any, ...]] | None = None
    kwarg_mbs: list[dict[Any, Any]] | None = None
    target_mbs: list[Any] | None = None
    losses: list[Any] | None = None
class _CustomFunctionProtocol(Protocol):
    def __call__(self, action: _Action, ctx: _PipelineContext) -> None: ...
class _PipelineScheduleRuntime(PipelineScheduleMulti):
    def __init__(
        self,
        *args: Any,
        stages: list[_PipelineStageBase] = ...,
        n_microbatches: int = ...,
        loss_fn: Callable[..., Any] | None = ...,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = ...,
        kwargs_chunk_spec: Mapping[str, TensorChunkSpec] | None = ...,
        output_merge_spec: Mapping[str, Any] | tuple[Any] | None = ...,
        use_full_backward: bool | None = ...,
        scale_grads: bool = ...,
        backward_requires_autograd: bool = ...,
        defer_pp_recv: Any = ...,
    ) -> None: ...
    def register_custom_function(
        self,
        computation_type: _ComputationType,
        custom_function: _CustomFunctionProtocol,
    ) -> None: ...
    def _prepare_schedule_with_comms(
        self,
        actions: dict[int, list[_Action | None]],
        format: Literal['compute_only', 'compute_comms'] = 'compute_only',
    ) -> None: ...
    def _load_csv(
        self,
        filename: str,
        format: Literal['compute_only', 'compute_comms'] = 'compute_only',
    ) -> None: ...
    def _dump_csv(
        self,
        filename: str,
        format: Literal['compute_only', 'compute_comms'] = 'compute_comms',
    ) -> None: ...
    def _simulate(self) -> Any: ...
    def _assert_unsharded(self, stage: _PipelineStageBase) -> None: ...
    def _step_microbatches(
        self,
        arg_mbs: list[Any] | None = None,
        kwarg_mbs: list[Any] | None = None,
        target_mbs: list[Any] | None = None,
        losses: list[Any] | None = None,
        return_outputs: bool = True,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> None: ...
    _defer_pp_recv: bool
    _comp_type_to_function_map: dict[_ComputationType, Callable[..., Any]]
    backward_counter: Counter[int]
    bwd_recv_ops: dict[tuple[int, int], list[Work]]
    fwd_recv_ops: dict[tuple[int, int], list[Work]]
    unshard_ops: dict[int, list[UnshardHandle]]
    unsharded_stages: set[Any]
    pipeline_order_with_comms: dict[int, list[_Action]]
class ScheduleLoopedBFS(_PipelineScheduleRuntime):
    def __init__(
        self,
        stages: list[_PipelineStageBase],
        n_microbatches: int,
        loss_fn: Callable[..., Any] | _Loss | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
        backward_requires_autograd: bool = True,
        defer_pp_recv: bool = False,
    ) -> None: ...
    def _calculate_single_rank_operations(self, rank: Any) -> Any: ...
    pipeline_order: dict[int, list[_Action | None]]
def _get_1f1b_rank_ops(
    n_local_stages: Any,
    pp_group_size: Any,
    warmup_ops: Any,
    fwd_bwd_ops: Any,
    cooldown_ops: Any,
    rank: Any,
    forward_stage_index: Any,
    backward_stage_index: Any,
    num_1f1b_microbatches: Any = 0,
    enable_zero_bubble: Any = False,
) -> Any: ...
def _get_warmup_ops(
    rank: int,
    n_local_stages: int,
    microbatches_per_round: int,
    pp_group_size: int,
    n_microbatches: int,
    multiply_factor: int = 2,
) -> int: ...
class ScheduleInterleaved1F1B(_PipelineScheduleRuntime):
    def __init__(
        self,
        stages: list[_PipelineStageBase],
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
        backward_requires_autograd: bool = True,
        defer_pp_recv: bool = False,
    ) -> None: ...
    def _calculate_single_rank_operations(self, rank: Any) -> list[_Action | None]: ...
    n_local_stages: int
    number_of_rounds: int
    microbatches_per_round: int
    pipeline_order: dict[int, list[_Action | None]]
class ScheduleInterleavedZeroBubble(_PipelineScheduleRuntime):
    def __init__(
        self,
        stages: list[_PipelineStageBase],
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
        backward_requires_autograd: bool = True,
        defer_pp_recv: bool = False,
    ) -> None: ...
    def _calculate_single_rank_operations(self, rank: Any) -> list[_Action | None]: ...
    def _add_bubbles_to_actions(self, num_stages_global: Any) -> Any: ...
    n_local_stages: int
    number_of_rounds: int
    microbatches_per_round: int
    pipeline_order: dict[int, list[_Action | None]]
class ScheduleZBVZeroBubble(_PipelineScheduleRuntime):
    def __init__(
        self,
        stages: list[_PipelineStageBase],
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
        backward_requires_autograd: bool = True,
        defer_pp_recv: bool = False,
    ) -> None: ...
    def _calculate_single_rank_operations(self, rank: Any) -> list[_Action | None]: ...
    n_local_stages: int
    num_stages: int
    pipeline_order: dict[int, list[_Action | None]]
class ScheduleDualPipeV(_PipelineScheduleRuntime):
    def __init__(
        self,
        stages: list[_PipelineStageBase],
        n_microbatches: int,
        loss_fn: Callable[..., Any] | None = None,
        args_chunk_spec: tuple[TensorChunkSpec, ...] | None = None,
        kwargs_chunk_spec: dict[str, TensorChunkSpec] | None = None,
        output_merge_spec: dict[str, Any] | tuple[Any] | None = None,
        scale_grads: bool = True,
        backward_requires_autograd: bool = True,
        defer_pp_recv: bool = False,
    ) -> None: ...
    def _calculate_single_rank_operations(self, rank: Any) -> list[_Action | None]: ...
    n_local_stages: int
    num_stages: int
    pipeline_order: dict[int, list[_Action | None]]
def get_schedule_class(schedule_name: str) -> Any: ...
def _simulate_comms_compute(
    pipeline_order: Any,
    stage_to_rank: Callable[[int], int],
    num_stages: int,
) -> Any: ...
def _dump_chrometrace(schedule: Any, filename: Any) -> None: ...
def _check_torch_compile_compatibility(
    stages: list[_PipelineStageBase],
    schedule_name: str,
) -> None: ...
__all__ = [
    'get_schedule_class',
    'PipelineScheduleSingle',
    'PipelineScheduleMulti',
    'Schedule1F1B',
    'ScheduleGPipe',
    'ScheduleInterleaved1F1B',
    'ScheduleLoopedBFS',
    'ScheduleInterleavedZeroBubble',
    'ScheduleZBVZeroBubble',
    'ScheduleDualPipeV',
]
