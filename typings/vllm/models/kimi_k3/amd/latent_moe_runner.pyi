# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, RoutedScaleMode
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.fused_moe.router.fused_moe_router import FusedMoERouter
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.experts.rocm_aiter_moe import AiterMxfp4Experts
from vllm.model_executor.layers.fused_moe.prepare_finalize.no_dp_ep import (
    MoEPrepareAndFinalizeNoDPEPModular,
)
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner, _layer_name_type
from vllm.models.kimi_k3.amd.linear import KimiRoutedInputLinear
logger: _VllmLogger
class ROCmLatentMoERunner(MoERunner):
    merged_front_core: Callable[[torch.Tensor], tuple[torch.Tensor, torch.Tensor]] | None = None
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
        input_ids: torch.Tensor | None,
        shared_experts_input: torch.Tensor | None,
    ) -> torch.Tensor: ...
    def forward_merged_front(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    _up_proj_preshard: bool
    _up_proj_shard_size: int
    _tail_shardable: Any | bool
    _logged_sharded_tail: bool
    _quantized_routed_input: bool | None
class KimiLatentAiterExperts(AiterMxfp4Experts):
    def output_hidden_dim(self, hidden_dim: int) -> int: ...
    def moe_problem_size(
        self,
        a1: Any,
        w1: Any,
        w2: Any,
        topk_ids: Any,
    ) -> tuple[Any, Any, Any, Any, Any]: ...
class KimiLatentPrepare(MoEPrepareAndFinalizeNoDPEPModular):
    def __init__(self, projection: KimiRoutedInputLinear) -> None: ...
    def prepare(
        self,
        a1: Any,
        topk_weights: Any,
        topk_ids: Any,
        num_experts: Any,
        expert_map: Any,
        apply_router_weight_on_input: Any,
        quant_config: Any,
        defer_input_quant: Any = False,
    ) -> Any: ...
    projection: KimiRoutedInputLinear
def enable_quantized_routed_input(runner: Any) -> bool: ...
def _kimi_k3_moe_front(
    hidden_states: torch.Tensor,
    layer_name: _layer_name_type,
    latent_size: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _kimi_k3_moe_front_fake(
    hidden_states: torch.Tensor,
    layer_name: _layer_name_type,
    latent_size: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
