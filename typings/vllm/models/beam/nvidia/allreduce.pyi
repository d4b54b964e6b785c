# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.distributed as dist  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
_NUM_LAMPORT_BUFFERS: int
_ONESHOT_MAX_BYTES: int
class BeamAllReduceWorkspace:
    @classmethod
    def create(
        cls,
        group: dist.ProcessGroup,
        hidden_size: int,
        max_tokens: int,
        dtype: torch.dtype,
    ) -> BeamAllReduceWorkspace | None: ...
    def __init__(self, group: dist.ProcessGroup, hidden_size: int, max_tokens: int) -> None: ...
    world_size: int
    rank: int
    hidden_size: int
    max_tokens: int
    oneshot_max_tokens: int
    small_batch_max_tokens: int
    separate_norm_min_tokens: int
    buffer: Any
    multicast_ptr: Any
    local_ptr: Any
    buffer_ptrs: Any
    flags: Tensor
def beam_allreduce_norm_residual_norm(
    x: torch.Tensor,
    residual: torch.Tensor,
    post_weight: torch.Tensor,
    post_eps: float,
    next_weight: torch.Tensor | None,
    next_eps: float | None,
    scales: tuple[float, float],
    workspace: BeamAllReduceWorkspace,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
def _cuda_allreduce_norm_residual_norm(
    x: Any,
    residual: Any,
    post_weight: Any,
    post_eps: Any,
    next_weight: Any,
    next_eps: Any,
    scales: Any,
    workspace: Any,
    unfinalized: UnfinalizedMoEOutput | None = None,
    routed_scale: float = 1.0,
) -> tuple[_torch_Tensor, Any]: ...
def beam_finalize_allreduce_norm_residual_norm(
    x: UnfinalizedMoEOutput,
    residual: torch.Tensor,
    post_weight: torch.Tensor,
    post_eps: float,
    next_weight: torch.Tensor | None,
    next_eps: float | None,
    scales: tuple[float, float],
    workspace: BeamAllReduceWorkspace,
    routed_scale: float,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...
