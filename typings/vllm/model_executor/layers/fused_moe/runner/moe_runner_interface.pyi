# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from abc import ABC, abstractmethod
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config.parallel import ExpertPlacementStrategy
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.fused_moe.activation import MoEActivation
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import FusedMoEMethodBase
from vllm.model_executor.layers.fused_moe.runner.shared_experts import SharedExperts
class MoERunnerInterface(PluggableLayer, ABC):
    def __init__(self) -> None: ...
    @abstractmethod
    def forward(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        input_ids: torch.Tensor | None = None,
        shared_experts_input: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @property
    @abstractmethod
    def shared_experts(self) -> SharedExperts | None: ...
    @property
    @abstractmethod
    def _quant_method(self) -> FusedMoEMethodBase: ...
    @abstractmethod
    def _replace_quant_method(self, quant_method: FusedMoEMethodBase) -> Any: ...
    @property
    @abstractmethod
    def layer_id(self) -> Any: ...
    @property
    @abstractmethod
    def is_monolithic(self) -> bool: ...
    @property
    @abstractmethod
    def activation(self) -> MoEActivation: ...
    @property
    @abstractmethod
    def expert_placement_strategy(self) -> ExpertPlacementStrategy: ...
    @property
    @abstractmethod
    def expert_global_to_physical(self) -> torch.Tensor | None: ...
    @property
    @abstractmethod
    def expert_physical_to_global(self) -> torch.Tensor | None: ...
    @property
    @abstractmethod
    def expert_local_to_global(self) -> torch.Tensor | None: ...
    @property
    @abstractmethod
    def expert_map(self) -> torch.Tensor | None: ...
    @abstractmethod
    def _expert_routing_tables(self) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor] | None: ...
    @abstractmethod
    def update_expert_map(self) -> Any: ...
    @abstractmethod
    def _map_global_expert_id_to_local_expert_id(self, expert_id: int) -> int: ...
    @abstractmethod
    def get_expert_weights(self) -> Iterable[torch.Tensor]: ...
    @abstractmethod
    def set_eplb_state(
        self,
        moe_layer_idx: int,
        expert_load_view: torch.Tensor,
        logical_to_physical_map: torch.Tensor,
        logical_replica_count: torch.Tensor,
    ) -> None: ...
    _already_called_process_weights_after_loading: bool
