# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from abc import abstractmethod
from collections.abc import Callable, Iterator
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import FusedMoEMethodBase, RoutedExperts, SharedExperts
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
from vllm.model_executor.layers.quantization.online.requantization import OnlineRequantizationMixin
class OnlineMoEMethodBase(OnlineRequantizationMixin, FusedMoEMethodBase):
    uses_meta_device: bool = True
    def __init__(self, moe: FusedMoEConfig) -> None: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        num_experts: int,
        hidden_size: int,
        intermediate_size_per_partition: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def get_weights_for_quantization(
        self,
        layer: torch.nn.Module,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def iter_weights_for_quantization(
        self,
        layer: torch.nn.Module,
    ) -> Iterator[tuple[slice, torch.Tensor, torch.Tensor]]: ...
    def quantize_weights(
        self,
        layer: torch.nn.Module,
        quantize: Callable[[torch.Tensor, torch.Tensor], tuple[torch.Tensor, ...]],
    ) -> tuple[torch.Tensor, ...]: ...
    def _pad_requantized_weights(
        self,
        layer: torch.nn.Module,
        w13: torch.Tensor,
        w2: torch.Tensor,
        num_experts: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _zero_padding(
        self,
        layer: torch.nn.Module,
        w13_weight: torch.Tensor | None = None,
        w2_weight: torch.Tensor | None = None,
    ) -> None: ...
    @abstractmethod
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    @property
    def supports_eplb(self) -> bool: ...
    def apply_monolithic(
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        router_logits: torch.Tensor,
        input_ids: torch.Tensor | None = None,
    ) -> torch.Tensor | UnfinalizedMoEOutput: ...
    def apply(  # type: ignore[override]
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        shared_experts: SharedExperts | None,
        shared_experts_input: torch.Tensor | None,
    ) -> torch.Tensor | UnfinalizedMoEOutput: ...
