# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.fx
import torch.nn
from logging import Logger
from torch._C import device as _torch__C_device
from torch._C._distributed_c10d import ProcessGroup
from torch._tensor import Tensor
from torch.nn.modules.module import Module
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any
import torch
import torch.distributed as dist
import torch.fx as fx
import torch.nn as nn
from torch.distributed.pipelining._utils import (
    _MeshCache,
    _StageBackwardMeta,
    _StageForwardMeta,
    _StageMeta,
    GetMeshCallback,
    InferenceMode,
    PipeInfo,
    TensorMeta,
)
logger: Logger
def _normalize_model_output_as_tuple(output: Any) -> tuple[Any]: ...
class _RecvInfo:
    def __init__(
        self,
        input_name: str,
        source: int | None,
        buffer: torch.Tensor | None,
        tensor_meta: TensorMeta | None,
        *,
        is_root_arg: bool = False,
    ) -> None: ...
    def __repr__(self) -> str: ...
    input_name: str
    source: int | None
    buffer: Tensor | None
    tensor_meta: TensorMeta | None
    is_root_arg: bool
_PP_DIRECTION_GROUP_CACHE: weakref.WeakKeyDictionary[dist.ProcessGroup, tuple[dist.ProcessGroup, dist.ProcessGroup]]
def _build_p2p_direction_groups(
    group: dist.ProcessGroup | None,
) -> tuple[dist.ProcessGroup, dist.ProcessGroup]: ...
class _PipelineStageBase(ABC):
    def __init__(
        self,
        submodule: torch.nn.Module,
        stage_index: int,
        num_stages: int,
        device: torch.device,
        group: dist.ProcessGroup | None = None,
        dw_builder: Callable[[], Callable[..., None]] | None = None,
    ) -> None: ...
    @property
    def has_backward(self) -> bool: ...
    @has_backward.setter
    def has_backward(self, has_backward: bool) -> None: ...
    @property
    def is_first(self) -> Any: ...
    @property
    def is_last(self) -> Any: ...
    def _validate_stage_tensors(
        self,
        desc: str,
        expected: tuple[TensorMeta | None, ...] | None,
        actual: tuple[torch.Tensor | None, ...],
    ) -> None: ...
    def _check_chunk_id(self, chunk_id: int) -> None: ...
    def _create_grad_send_info(self, args_recv_info: tuple[Any, ...]) -> list[int | None]: ...
    @abstractmethod
    def _prepare_forward_infra(
        self,
        num_microbatches: int,
        args: tuple[Any, ...] | _StageForwardMeta | None,
        kwargs: dict[str, Any] | None = None,
        has_backward: bool = False,
    ) -> _StageForwardMeta | None: ...
    @abstractmethod
    def _prepare_backward_infra(
        self,
        num_microbatches: int,
        loss_fn: Callable[..., torch.Tensor] | None = None,
        target: torch.Tensor | None = None,
        received_grad_meta: _StageBackwardMeta | None = None,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> _StageBackwardMeta | None: ...
    def _setup_backward_recv_info(self, num_microbatches: int) -> None: ...
    @abstractmethod
    def _create_grad_recv_info(self, act_send_info: dict[Any, Any]) -> tuple[_RecvInfo, ...]: ...
    def _resolve_peer_global_rank(self, stage_idx: int) -> int: ...
    def _get_recv_ops(
        self,
        recv_infos: tuple[_RecvInfo, ...],
        group: dist.ProcessGroup | None,
    ) -> list[dist.P2POp]: ...
    def set_local_fwd_input(self, prev_stage_outputs: Any, mb_index: int) -> None: ...
    def get_local_bwd_output(self, mb_index: Any) -> Any: ...
    def set_local_bwd_input(
        self,
        next_stage_bwd_outputs: tuple[torch.Tensor | None, ...],
        mb_index: int,
    ) -> None: ...
    def get_fwd_recv_ops(self, fwd_chunk_id: int) -> list[dist.P2POp]: ...
    def get_bwd_recv_ops(self, bwd_chunk_id: int) -> list[dist.P2POp]: ...
    def get_fwd_send_ops(self, fwd_chunk_id: int) -> list[dist.P2POp]: ...
    def _get_grad_send_meta(self, input_idx: int) -> TensorMeta | None: ...
    def get_bwd_send_ops(self, bwd_chunk_id: int) -> list[dist.P2POp]: ...
    def clear_runtime_states(self) -> None: ...
    def _map_tensor_from_recv_info(self, recv_infos: tuple[_RecvInfo, ...]) -> Any: ...
    def _retrieve_recv_activations(self, fwd_chunk_id: int) -> Any: ...
    def _retrieve_recv_grads(self, bwd_chunk_id: int) -> Any: ...
    def forward_maybe_with_nosync(self, *args: Any, **kwargs: Any) -> Any: ...
    def scale_grads(self, grad_scale_factor: int) -> None: ...
    def backward_maybe_with_nosync(
        self,
        backward_type: Any,
        bwd_kwargs: dict[Any, Any],
        last_backward: bool = False,
    ) -> tuple[tuple[torch.Tensor | None, ...], list[dict[str, Any]] | None]: ...
    def forward_one_chunk(
        self,
        fwd_chunk_id: int,
        args: tuple[Any, ...],
        kwargs: dict[str, Any] | None = None,
        save_forward_output: bool = True,
    ) -> Any: ...
    def backward_one_chunk(
        self,
        bwd_chunk_id: int,
        loss: Any = None,
        full_backward: bool = True,
        last_backward: Any = False,
    ) -> None: ...
    def backward_weight_one_chunk(self, bwd_chunk_id: int, last_backward: Any = False) -> None: ...
    def _get_init_p2p_neighbors_ops(self) -> list[dist.P2POp]: ...
    def perform_reduce_grad(self, grad_scale_factor: int) -> None: ...
    submod: Module
    stage_index: int
    num_stages: int
    device: _torch__C_device
    group: ProcessGroup | None
    p2p_per_direction: bool
    _downstream_group: ProcessGroup | None
    _upstream_group: ProcessGroup | None
    dw_builder: Callable[[], Callable[..., None]] | None
    backward_state: dict[int, tuple[Any, ...]]
    dw_runner: dict[int, Callable[..., None]]
    group_rank: int
    group_size: int
    fwd_cache: dict[int, tuple[Any, list[Tensor]]]
    bwd_cache: dict[int, tuple[Tensor | None, ...]]
    output_chunks: list[Any]
    log_prefix: str
    args_recv_info: dict[int, tuple[_RecvInfo, ...]]
    act_send_info: dict[int, list[Any]]
    grad_recv_info: dict[Any, Any]
    grad_send_info: list[Any] | None
    chunks: int | None
    stage_index_to_group_rank: dict[int, int]
    _mesh_cache: _MeshCache
    _runtime_validate: bool
    _stage_meta: _StageMeta
    _has_backward: bool
class _PipelineStage(_PipelineStageBase):
    def __init__(
        self,
        stage_module: torch.nn.Module,
        stage_index: int,
        pipe_info: PipeInfo,
        device: torch.device,
        group: dist.ProcessGroup | None = None,
    ) -> None: ...
    def _move_submod_to_device(self) -> None: ...
    def _prepare_forward_infra(
        self,
        num_microbatches: int,
        args: tuple[Any, ...] | _StageForwardMeta | None,
        kwargs: dict[str, Any] | None = None,
        has_backward: bool = False,
    ) -> _StageForwardMeta | None: ...
    def _prepare_backward_infra(
        self,
        num_microbatches: int,
        loss_fn: Callable[..., torch.Tensor] | None = None,
        target: torch.Tensor | None = None,
        received_grad_meta: _StageBackwardMeta | None = None,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> _StageBackwardMeta | None: ...
    def get_stage_index_of_submod(self, submod_name: str) -> Any: ...
    def _create_act_recv_info(self) -> Any: ...
    def find_dst_rank(self, user: fx.Node) -> int | None: ...
    def _create_act_send_info(self) -> Any: ...
    def _get_output_node(self) -> Any: ...
    def _create_grad_recv_info(self, act_send_info: dict[Any, Any]) -> tuple[_RecvInfo, ...]: ...
    pipe_info: PipeInfo
    node: Any
    name: Any
    submod_to_stage_index: dict[str, int]
def build_stage(
    stage_module: torch.nn.Module,
    stage_index: int,
    pipe_info: PipeInfo,
    device: torch.device,
    group: dist.ProcessGroup | None = None,
) -> _PipelineStage: ...
class PipelineStage(_PipelineStageBase):
    def __init__(
        self,
        submodule: nn.Module,
        stage_index: int,
        num_stages: int,
        device: torch.device,
        input_args: torch.Tensor | tuple[torch.Tensor, ...] | None = None,
        output_args: torch.Tensor | tuple[torch.Tensor, ...] | None = None,
        output_grads: torch.Tensor | tuple[torch.Tensor | None, ...] | None = None,
        input_grads: torch.Tensor | tuple[torch.Tensor | None, ...] | None = None,
        group: dist.ProcessGroup | None = None,
        dw_builder: Callable[[], Callable[..., None]] | None = None,
        get_mesh: GetMeshCallback | None = None,
    ) -> None: ...
    def _recv_meta(self, src_stage: int) -> Any: ...
    def _send_meta(self, meta: Any, dst_stage: int) -> None: ...
    def _is_same_rank(self, other_stage: int) -> bool: ...
    def _warmup_forward_vote(
        self,
        has_backward: bool,
        received_acc: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _warmup_backward_result(
        self,
        received_result: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _compute_outputs(
        self,
        *args: torch.Tensor,
        module: torch.nn.Module,
        **kwargs: Any,
    ) -> torch.Tensor | tuple[torch.Tensor, ...] | list[torch.Tensor] | None: ...
    def _compute_input_grads(
        self,
        outputs: list[torch.Tensor],
        all_fwd_inputs: list[torch.Tensor],
        grad_outputs: list[torch.Tensor | None] | None = None,
    ) -> tuple[torch.Tensor | None, ...]: ...
    def _to_tensor(self, arg: torch.Tensor | TensorMeta) -> torch.Tensor: ...
    def _ones_from_metadata(self, meta: TensorMeta) -> torch.Tensor: ...
    def _pre_metadata_inference_backup(self) -> None: ...
    def _forward_metadata_inference(
        self,
        args: tuple[torch.Tensor, ...] | _StageForwardMeta | None,
        kwargs: dict[str, Any] | None = None,
        has_backward: bool = False,
    ) -> _StageForwardMeta | None: ...
    def _backward_metadata_inference(
        self,
        loss_fn: Callable[..., torch.Tensor] | None = None,
        target: torch.Tensor | None = None,
        received_grad_meta: _StageBackwardMeta | None = None,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> _StageBackwardMeta | None: ...
    def _post_metadata_inference_cleanup(self) -> None: ...
    def _prepare_backward_infra(
        self,
        num_microbatches: int,
        loss_fn: Callable[..., torch.Tensor] | None = None,
        target: torch.Tensor | None = None,
        received_grad_meta: _StageBackwardMeta | None = None,
        loss_kwargs: dict[str, Any] | None = None,
    ) -> _StageBackwardMeta | None: ...
    def _validate_inferred_metadata(self) -> None: ...
    def _prepare_forward_infra(
        self,
        num_microbatches: int,
        args: tuple[Any, ...] | _StageForwardMeta | None,
        kwargs: dict[str, Any] | None = None,
        has_backward: bool = False,
    ) -> _StageForwardMeta | None: ...
    def _setup_forward_recv_info(self, num_microbatches: int, has_backward: bool) -> None: ...
    def _setup_forward_send_info(self) -> None: ...
    def _create_grad_recv_info(self, act_send_info: dict[Any, Any]) -> tuple[_RecvInfo, ...]: ...
    _inference_mode: InferenceMode | None
    _fwd_outputs_for_bwd_meta: tuple[Tensor, ...] | None
    _fwd_inputs_for_bwd_meta: tuple[Tensor, ...] | None
    _fwd_kwargs_tensors_for_bwd_meta: tuple[Tensor, ...] | None
    _metadata_inference_buffer_backup: list[tuple[Tensor, Tensor]] | None
    _user_meta: _StageMeta
    act_send_info: dict[int, list[Any]]
__all__ = ['PipelineStage', 'build_stage']
