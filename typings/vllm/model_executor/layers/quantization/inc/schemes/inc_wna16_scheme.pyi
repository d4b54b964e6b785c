# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.quantization.inc.schemes.inc_scheme import INCScheme
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.inc.config_parser import INCLayerConfig
from vllm.model_executor.layers.quantization.inc.inc import INCConfig
logger: _VllmLogger
XPU_WNA16_SUPPORTED_BITS: set[int]
CUDA_HUMMING_SUPPORTED_BITS: set[int]
XPU_ONEDNN_BACKENDS: tuple[str, str]
def _check_xpu_w4a8_supported(layer_config: INCLayerConfig, prefix: str) -> None: ...
class INCWna16Scheme(INCScheme):
    @staticmethod
    def can_handle(layer_config: INCLayerConfig) -> bool: ...
    def get_linear_method(
        self,
        config: INCConfig,
        layer: torch.nn.Module,
        prefix: str,
        layer_config: INCLayerConfig,
    ) -> Any: ...
    def get_moe_method(
        self,
        config: INCConfig,
        layer: torch.nn.Module,
        prefix: str,
        layer_config: INCLayerConfig,
    ) -> Any: ...
def _humming_weight_config(layer_config: INCLayerConfig) -> dict[Any, Any]: ...
def _build_humming_quant_config(layer_config: INCLayerConfig) -> Any: ...
def _build_humming_linear_method(layer_config: INCLayerConfig) -> Any: ...
def _build_humming_moe_method(layer: torch.nn.Module, layer_config: INCLayerConfig) -> Any: ...
