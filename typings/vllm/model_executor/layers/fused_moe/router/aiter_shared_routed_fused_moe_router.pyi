# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_state import EplbLayerState
from vllm.model_executor.layers.fused_moe.config import RoutingMethodType
from vllm.model_executor.layers.fused_moe.router.base_router import BaseRouter
class AiterSharedRoutedFusedMoERouter(BaseRouter):
    def __init__(
        self,
        top_k: int,
        global_num_experts: int,
        num_fused_shared_experts: int,
        eplb_state: EplbLayerState | None = None,
        scoring_func: str = 'softmax',
        renormalize: bool = True,
        has_shared_expert_gate: bool = False,
    ) -> None: ...
    @property
    def routing_method_type(self) -> RoutingMethodType: ...
    def _compute_routing(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        indices_type: torch.dtype | None,
        *,
        input_ids: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    renormalize: bool
    scoring_func: str
    num_fused_shared_experts: int
    has_shared_expert_gate: bool
