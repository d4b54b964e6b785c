# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import RoutedExperts
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig, FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.experts.lut_b_moe import (
    LutBEmulationTritonExperts,
    LutBSm107Experts,
)
from vllm.model_executor.layers.quantization.online.moe_base import OnlineMoEMethodBase
logger: _VllmLogger
class LutBOnlineMoEMethod(OnlineMoEMethodBase):
    def __init__(self, *, moe: FusedMoEConfig) -> None: ...
    def get_fused_moe_quant_config(self, layer: torch.nn.Module) -> FusedMoEQuantConfig: ...
    def process_weights_after_loading(self, layer: RoutedExperts) -> None: ...  # type: ignore[override]
    experts_cls: type[LutBSm107Experts] | type[LutBEmulationTritonExperts]
