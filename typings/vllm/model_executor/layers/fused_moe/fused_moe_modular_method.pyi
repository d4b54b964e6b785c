# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.custom_op import CustomOp
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import FusedMoEMethodBase
from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEKernel
from vllm.model_executor.layers.fused_moe.runner.shared_experts import SharedExperts
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
logger: _VllmLogger
@CustomOp.register('modular_fused_moe')
class FusedMoEModularMethod(FusedMoEMethodBase, CustomOp):
    def __init__(
        self,
        old_quant_method: FusedMoEMethodBase,
        moe_kernel: FusedMoEKernel,
    ) -> None: ...
    @property
    def wraps_legacy_quant_method(self) -> bool: ...
    @property
    def skip_forward_padding(self) -> bool: ...
    @property
    def has_unpadded_output(self) -> bool: ...
    @property
    def supports_eplb(self) -> bool: ...
    @property
    def method_name(self) -> str: ...
    def create_weights(  # type: ignore[override]
        self,
        layer: RoutedExperts,
        num_experts: int,
        hidden_size: int,
        intermediate_size_per_partition: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> Any: ...
    def get_fused_moe_quant_config(self, layer: RoutedExperts) -> FusedMoEQuantConfig | None: ...
    def process_weights_after_loading(self, layer: RoutedExperts) -> None: ...  # type: ignore[override]
    def apply(  # type: ignore[override]
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        shared_experts: SharedExperts | None,
        shared_experts_input: torch.Tensor | None,
    ) -> torch.Tensor: ...
    old_quant_method: FusedMoEMethodBase
