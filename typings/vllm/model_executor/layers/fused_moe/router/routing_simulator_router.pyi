# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from abc import ABC, abstractmethod
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_state import EplbLayerState
from vllm.model_executor.layers.fused_moe.config import RoutingMethodType
from vllm.model_executor.layers.fused_moe.router.base_router import BaseRouter
logger: _VllmLogger
class RoutingStrategy(ABC):
    @property
    def supports_monolithic_logits(self) -> bool: ...
    def generate_monolithic_logits(self, router_logits: torch.Tensor) -> torch.Tensor: ...
    @abstractmethod
    def route_tokens(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        top_k: int,
        indices_type: torch.dtype | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
class DistributionBasedRouting(RoutingStrategy):
    def __init__(self, distribution: str = 'uniform', **distribution_params: Any) -> None: ...
    def _validate_distribution_params(self) -> None: ...
    def route_tokens(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        top_k: int,
        indices_type: torch.dtype | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @property
    def supports_monolithic_logits(self) -> bool: ...
    def generate_monolithic_logits(self, router_logits: torch.Tensor) -> torch.Tensor: ...
    def _sample_expert_ids(
        self,
        num_tokens: int,
        num_experts: int,
        top_k: int,
        device: torch.device,
        indices_type: torch.dtype,
    ) -> torch.Tensor: ...
    def _sample_continuous_distribution(
        self,
        num_tokens: int,
        top_k: int,
        device: torch.device,
    ) -> torch.Tensor: ...
    def _normalize_samples(self, samples: torch.Tensor) -> torch.Tensor: ...
    def _generate_weights(
        self,
        num_tokens: int,
        top_k: int,
        device: torch.device,
    ) -> torch.Tensor: ...
    def get_distribution_info(self) -> dict[Any, Any]: ...
    distribution: str
    distribution_params: dict[str, Any]
class RoutingSimulator:
    _routing_strategies: dict[str, RoutingStrategy] = ...
    @classmethod
    def register_strategy(cls, name: str, strategy: RoutingStrategy) -> None: ...
    @classmethod
    def get_available_strategies(cls) -> list[str]: ...
    @classmethod
    def get_strategy(cls, strategy_name: str) -> RoutingStrategy: ...
    @staticmethod
    def simulate_routing(
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        strategy_name: str,
        top_k: int,
        indices_type: torch.dtype | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
class RoutingSimulatorRouter(BaseRouter):
    def __init__(
        self,
        top_k: int,
        global_num_experts: int,
        kernel_routing_method_type: RoutingMethodType,
        eplb_state: EplbLayerState | None = None,
    ) -> None: ...
    @property
    def routing_method_type(self) -> RoutingMethodType: ...
    @property
    def kernel_routing_method_type(self) -> RoutingMethodType: ...
    @property
    def supports_monolithic_kernels(self) -> bool: ...
    def prepare_monolithic_logits(self, router_logits: torch.Tensor) -> torch.Tensor: ...
    def prepare_monolithic_bias(
        self,
        e_score_correction_bias: torch.Tensor | None,
    ) -> torch.Tensor | None: ...
    def _compute_routing(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        indices_type: torch.dtype | None,
        *,
        input_ids: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    _kernel_routing_method_type: RoutingMethodType
    _strategy: RoutingStrategy
