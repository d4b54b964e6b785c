# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.quantization.fp8 import Fp8MoEMethod
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import RoutedExperts
from vllm.model_executor.layers.quantization.online.mxfp4 import Mxfp4OnlineMoEMethod
logger: _VllmLogger
class Fp8BlockExpertsAsMxfp4FusedMoE(Mxfp4OnlineMoEMethod):
    uses_meta_device: bool = ...
    def __init__(self, quant_config: Any, layer: RoutedExperts) -> None: ...
    def get_fused_moe_quant_config(self, layer: Any) -> Any: ...
    def create_weights(  # type: ignore[override]
        self,
        layer: RoutedExperts,  # type: ignore[override]
        num_experts: int,
        hidden_size: int,
        intermediate_size_per_partition: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def _requant(self, weight: torch.Tensor, scale_inv: torch.Tensor) -> tuple[Any, Any]: ...
    def process_weights_after_loading(self, layer: RoutedExperts) -> None: ...  # type: ignore[override]
    fp8_method: Fp8MoEMethod
    fp8_block_size: list[int]
    quant_config: Any
