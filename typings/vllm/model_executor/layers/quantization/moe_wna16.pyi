# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEExperts
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe import (
    FusedMoEConfig,
    FusedMoEMethodBase,
    RoutedExperts,
    SharedExperts,
)
from vllm.model_executor.layers.fused_moe.config import FusedMoEQuantConfig
from vllm.model_executor.layers.fused_moe.oracle.int_wna16 import WNA16MoEBackend
from vllm.model_executor.layers.quantization import QuantizationMethods
from vllm.model_executor.layers.quantization.base_config import (
    QuantizationConfig,
    QuantizeMethodBase,
)
class MoeWNA16Config(QuantizationConfig):
    def __init__(
        self,
        linear_quant_method: str,
        weight_bits: int,
        group_size: int,
        has_zp: bool,
        lm_head_quantized: bool,
        modules_to_not_convert: list[str] | None,
        full_config: dict[str, Any],
    ) -> None: ...
    @classmethod
    def get_name(cls) -> QuantizationMethods: ...
    @classmethod
    def get_supported_act_dtypes(cls) -> list[torch.dtype]: ...
    @classmethod
    def get_min_capability(cls) -> int: ...
    @classmethod
    def get_config_filenames(cls) -> list[str]: ...
    @classmethod
    def from_config(cls, config: dict[str, Any]) -> MoeWNA16Config: ...
    @classmethod
    def override_quantization_method(
        cls,
        hf_quant_cfg: Any,
        user_quant: Any,
        hf_config: Any = None,
    ) -> QuantizationMethods | None: ...
    @classmethod
    def is_moe_wna16_compatible(cls, quant_config: dict[str, Any]) -> Any: ...
    def get_quant_method(
        self,
        layer: torch.nn.Module,
        prefix: str,
    ) -> QuantizeMethodBase | None: ...
    weight_bits: int
    group_size: int
    has_zp: bool
    bit8_pack_factor: int
    lm_head_quantized: bool
    linear_quant_method: str
    full_config: dict[str, Any]
    modules_to_not_convert: list[str]
def is_layer_skipped_quant(prefix: str, modules_to_not_convert: list[str]) -> bool: ...
class MoeWNA16Method(FusedMoEMethodBase):
    def __init__(self, quant_config: MoeWNA16Config, moe: FusedMoEConfig) -> None: ...
    def create_weights(  # type: ignore[override]
        self,
        layer: RoutedExperts,
        num_experts: int,
        hidden_size: int,
        intermediate_size_per_partition: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def get_fused_moe_quant_config(self, layer: RoutedExperts) -> FusedMoEQuantConfig | None: ...
    def _setup_kernel(self, layer: RoutedExperts) -> None: ...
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
    def apply_monolithic(
        self,
        layer: RoutedExperts,
        x: torch.Tensor,
        router_logits: torch.Tensor,
        input_ids: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @staticmethod
    def get_weight_loader(layer: Any, weight_loader: Any): ...
    quant_config: MoeWNA16Config
    wna16_backend: WNA16MoEBackend
    experts_cls: type[FusedMoEExperts]
