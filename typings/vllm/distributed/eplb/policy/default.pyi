# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.policy.abstract import AbstractEplbPolicy, EplbStats
class DefaultEplbPolicy(AbstractEplbPolicy):
    @classmethod
    def balanced_packing(
        cls,
        weight: np.ndarray,
        num_packs: int,
    ) -> tuple[np.ndarray, np.ndarray]: ...
    @classmethod
    def replicate_experts(
        cls,
        weight: np.ndarray,
        num_phy: int,
    ) -> tuple[np.ndarray, np.ndarray]: ...
    @classmethod
    def rebalance_experts_hierarchical(
        cls,
        weight: np.ndarray,
        num_physical_experts: int,
        num_groups: int,
        num_nodes: int,
        num_gpus: int,
    ) -> np.ndarray: ...
    @classmethod
    def preserve_intragpu_slots(
        cls,
        phy2log: np.ndarray,
        num_ranks: int,
        old_phy2log: np.ndarray,
    ) -> np.ndarray: ...
    def rebalance_experts(
        self,
        stats: EplbStats,
        old_global_expert_indices: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
