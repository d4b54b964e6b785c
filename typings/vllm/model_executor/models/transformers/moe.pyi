# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.router.fused_moe_router import FusedMoERouter
from vllm.logger import _VllmLogger
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.fused_moe import MoERunner, RoutedExperts, RoutedScaleMode
from vllm.model_executor.models.interfaces import MixtureOfExperts
from vllm.model_executor.models.transformers.fusers.moe import MoEBlockFuser
from vllm.model_executor.models.transformers.base import Base
from vllm.config import VllmConfig
logger: _VllmLogger
@dataclass(slots=True)
class TransformersMoEState:
    topk_ids: torch.Tensor | None = None
    is_sequence_parallel: bool = False
@PluggableLayer.register('transformers_fused_moe')
class TransformersMoERunner(MoERunner):
    def __init__(
        self,
        *args: Any,
        moe_state: TransformersMoEState,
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
    def forward(  # type: ignore[override]
        self,
        hidden_states: torch.Tensor,
        topk_ids: torch.Tensor,
        topk_weights: torch.Tensor,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def _forward_super(
        self,
        hidden_states: torch.Tensor,
        topk_weights: torch.Tensor,
    ) -> torch.Tensor: ...
    _moe_state: TransformersMoEState
def _transformers_moe_forward(
    hidden_states: torch.Tensor,
    topk_ids: torch.Tensor,
    topk_weights: torch.Tensor,
    layer_name: str,
) -> torch.Tensor: ...
def _transformers_moe_forward_fake(
    hidden_states: torch.Tensor,
    topk_ids: torch.Tensor,
    topk_weights: torch.Tensor,
    layer_name: str,
) -> torch.Tensor: ...
def _hf_topk_router_precomputed(
    hidden_states: torch.Tensor,
    gating_output: torch.Tensor,
    topk: int,
    renormalize: bool,
    moe_state: TransformersMoEState,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _hf_topk_router(
    hidden_states: torch.Tensor,
    gating_output: torch.Tensor,
    topk: int,
    renormalize: bool,
    gate: nn.Module,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _fusable_shared_expert(
    shared: nn.Module,
    intermediate_size: int,
    num_shared_experts: int,
) -> bool: ...
class TransformersRoutedExperts(RoutedExperts):
    _is_mixtral_format: bool | None = None
    def get_expert_mapping(
        self,
        ckpt_gate_proj_name: str | None = None,
        ckpt_down_proj_name: str | None = None,
        ckpt_up_proj_name: str | None = None,
        include_fused: bool = False,
    ) -> list[tuple[str, str, int, str]]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Iterable[str]: ...
    def _detect_mixtral_format(
        self,
        weights: Iterable[tuple[str, torch.Tensor]],
    ) -> Iterable[tuple[str, torch.Tensor]]: ...
class MoEMixin(MixtureOfExperts, Base):  # type: ignore[misc]
    mlp_layers: list[nn.Module]
    num_local_physical_experts: int
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def update_physical_experts_metadata(
        self,
        num_physical_experts: int,
        num_local_physical_experts: int,
    ) -> None: ...
    def _fused_shared_expert_kwargs(
        self,
        fuser: MoEBlockFuser,
        moe_block: nn.Module,
        prefix: str,
        intermediate_size: int,
        fused_layers: dict[tuple[str, str], set[int]],
    ) -> dict[str, Any] | None: ...
    def replace_modules(self) -> None: ...
    num_physical_experts: int
    num_redundant_experts: Any
    moe_layers: list[MoERunner]
    num_expert_groups: int | Any
    num_logical_experts: Any
    num_routed_experts: Any
    num_shared_experts: Any
    num_moe_layers: int
