# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from abc import ABC, abstractmethod
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.distributed.eplb.eplb_state import EplbLayerState
from vllm.model_executor.custom_op import PluggableLayer
from vllm.model_executor.layers.fused_moe.config import RoutingMethodType
class FusedMoERouter(PluggableLayer, ABC):
    def __init__(self, eplb_state: EplbLayerState | None = None) -> None: ...
    @abstractmethod
    def set_capture_fn(self, capture_fn: Callable[[torch.Tensor], None] | None) -> None: ...
    @property
    @abstractmethod
    def routing_method_type(self) -> RoutingMethodType: ...
    @property
    def kernel_routing_method_type(self) -> RoutingMethodType: ...
    @property
    def supports_monolithic_kernels(self) -> bool: ...
    @property
    def masks_padding(self) -> bool: ...
    def prepare_monolithic_logits(self, router_logits: torch.Tensor) -> torch.Tensor: ...
    def prepare_monolithic_bias(
        self,
        e_score_correction_bias: torch.Tensor | None,
    ) -> torch.Tensor | None: ...
    @abstractmethod
    def _select_experts(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        topk_indices_dtype: torch.dtype | None = None,
        *,
        input_ids: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def select_experts(
        self,
        hidden_states: torch.Tensor,
        router_logits: torch.Tensor,
        topk_indices_dtype: torch.dtype | None = None,
        *,
        input_ids: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    _routing_replay_out: Tensor | None
    eplb_state: EplbLayerState | None
    bias_vl: Tensor | None
    image_sentinel_lo: int
