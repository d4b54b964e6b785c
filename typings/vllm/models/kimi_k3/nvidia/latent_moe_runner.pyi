# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, RoutedScaleMode
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.fused_moe.router.fused_moe_router import FusedMoERouter
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from vllm.models.kimi_k3.nvidia.ops.latent_moe_tail import KimiK3LatentMoETailOp
from enum import IntEnum
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.layernorm import RMSNorm
logger: _VllmLogger
class LatentTailTier(IntEnum):
    TAIL_FUSION = 0
    ALLREDUCE_OVERLAP = 1
    COLUMN_PARALLEL = 2
class LatentMoERunner(MoERunner):
    def __init__(
        self,
        *args: Any,
        layer_name: str = ...,
        moe_config: FusedMoEConfig = ...,
        router: FusedMoERouter = ...,
        routed_experts: RoutedExperts = ...,
        enable_dbo: bool = ...,
        gate: Module | None = ...,
        shared_experts: Module | None = ...,
        shared_expert_gate: Module | None = ...,
        routed_input_transform: Module | None = ...,
        routed_output_transform: Module | None = ...,
        routed_scaling_factor: float = ...,
        routed_scale_mode: RoutedScaleMode | str = ...,
    ) -> None: ...
    def _get_zero_residual(
        self,
        hidden_states: torch.Tensor,
        max_token_num: int,
    ) -> torch.Tensor: ...
    def _use_fused_path(self) -> bool: ...
    def _select_tail_tier(
        self,
        fused_output: torch.Tensor,
        shared_output: torch.Tensor,
    ) -> LatentTailTier: ...
    def _small_batch_tail(
        self,
        fused_output: torch.Tensor | UnfinalizedMoEOutput,
        shared_output: torch.Tensor,
        trunc_size: int | None,
    ) -> torch.Tensor: ...
    def _overlap_allreduce_tail(
        self,
        fused_output: torch.Tensor,
        shared_output: torch.Tensor,
        trunc_size: int | None,
    ) -> torch.Tensor: ...
    def _shard_up_proj_tail(
        self,
        fused_output: torch.Tensor,
        shared_output: torch.Tensor,
        trunc_size: int | None,
    ) -> torch.Tensor: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        input_ids: torch.Tensor | None = None,
        shared_experts_input: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _fused_forward(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        input_ids: torch.Tensor | None = None,
        shared_experts_input: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def allreduce_norm_latent_out(
        self,
        hidden_states: torch.Tensor,
        norm: RMSNorm,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    enable_k3_latent_moe_tail_fusion: bool
    _shared_ar_events: tuple[Event, Event]
    _k3_latent_moe_tail_op: KimiK3LatentMoETailOp
    _zero_residual: Tensor
