# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEExperts
from vllm.model_executor.layers.fused_moe.oracle.int8 import Int8MoeBackend
import torch  # type: ignore[import-not-found, import-untyped]
from torch.nn import Module  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe import RoutedExperts
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.quantization.online.moe_base import OnlineMoEMethodBase
class Int8OnlineMoEMethod(OnlineMoEMethodBase):
    def __init__(self, *, moe: FusedMoEConfig) -> None: ...
    def process_weights_after_loading(self, layer: Module) -> None: ...
    def _quantize_weights(
        self,
        layer: Module,
        w13_weight: torch.Tensor | None = None,
        w2_weight: torch.Tensor | None = None,
    ) -> None: ...
    def _setup_kernel(self, layer: RoutedExperts) -> None: ...
    def get_fused_moe_quant_config(self, layer: torch.nn.Module) -> FusedMoEQuantConfig | None: ...
    int8_backend: Int8MoeBackend
    experts_cls: type[FusedMoEExperts]
