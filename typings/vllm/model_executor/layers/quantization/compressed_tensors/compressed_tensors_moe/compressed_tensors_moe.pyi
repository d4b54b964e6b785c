# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import FusedMoEMethodBase
logger: _VllmLogger
class CompressedTensorsMoEMethod(FusedMoEMethodBase, metaclass=ABCMeta):
    @staticmethod
    def get_moe_method(
        quant_config: CompressedTensorsConfig,  # type: ignore[name-defined]
        layer: torch.nn.Module,
        layer_name: str,
    ) -> FusedMoEMethodBase: ...
