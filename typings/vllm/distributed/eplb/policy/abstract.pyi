# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from abc import ABC, abstractmethod
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
@dataclass(slots=True)
class EplbStats:
    global_expert_load_window: torch.Tensor
    num_replicas: int
    num_groups: int
    num_nodes: int
    num_gpus: int
class AbstractEplbPolicy(ABC):
    @abstractmethod
    def rebalance_experts(
        self,
        stats: EplbStats,
        old_global_expert_indices: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
