# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_state import EplbLayerState
from vllm.model_executor.layers.fused_moe.config import RoutingMethodType
from vllm.model_executor.layers.fused_moe.router.base_router import BaseRouter
class CustomRoutingRouter(BaseRouter):
    def __init__(
        self,
        top_k: int,
        global_num_experts: int,
        custom_routing_function: Callable[..., Any],
        eplb_state: EplbLayerState | None = None,
        renormalize: bool = True,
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
    custom_routing_function: Callable[..., Any]
    renormalize: bool
